// An IK constraint with two bones. The joint is opened until the tip is as far away as the target, and then the whole
// limb is swung onto it. Lengths are measured in the axes of the upper bone's parent.
import { TO_DEGREES, acos, atan2, clamp, cos, lengthOf, shortRadians, sin } from '../../math/portable.js';
import { A, B, C, D, NORMAL, WORLD_X, WORLD_Y, type Bones } from '../bones.js';
import { BONE_SIZE, ROTATION, SCALE_X, SCALE_Y, SHEAR_X, SHEAR_Y, X, Y, type Pose } from '../rig.js';
import { aim } from './aim.js';
import { IK, IK_SWITCH, type Constraint } from './fields.js';
import { degreesToGo } from './turns.js';

/** Lengths and scales that differ by less are equal. */
const SLIGHT = 1e-4;

/** How far to reach for a target, so that the limb slows down on a parabola rather than snapping straight. */
function softened(distance: number, reach: number, softness: number): number {
  const into = distance - (reach - softness);
  if (softness === 0 || into <= 0) return distance;
  return into >= 2 * softness ? reach : distance - (into * into) / (4 * softness);
}

/**
 * Under an unevenly scaled upper bone the tip runs on an ellipse, at (upper + wide·cos, tall·sin) of the joint's
 * angle. Its squared distance is a quadratic in that cosine, which is given for the point nearest to `distance`.
 */
function openingOnEllipse(upper: number, wide: number, tall: number, distance: number): number {
  const square = wide * wide - tall * tall;
  const linear = 2 * upper * wide;
  const constant = upper * upper + tall * tall - distance * distance;
  const discriminant = linear * linear - 4 * square * constant;
  if (discriminant >= 0) {
    const root = (-2 * constant) / (linear + Math.sqrt(discriminant));
    if (Math.abs(root) <= 1) return root;
  }
  const turning = clamp(-linear / (2 * square), -1, 1);
  const straightMiss = Math.abs(square + linear + constant);
  const foldedMiss = Math.abs(square - linear + constant);
  const turningMiss = Math.abs((square * turning + linear) * turning + constant);
  if (turningMiss < Math.min(straightMiss, foldedMiss)) return turning;
  return foldedMiss < straightMiss ? -1 : 1;
}

export function bendLimb(bones: Bones, ik: Constraint<'ik'>, pose: Pose, at: number, switches: number): void {
  const { world, local, inherits, active } = bones;
  const mix = pose.numbers[at + IK.mix]!;
  const upperBone = ik.bones[0]!;
  const lowerBone = ik.bones[1]!;
  if (mix === 0 || !active[upperBone]) return;
  // Spine bends no limb whose bones do not inherit everything.
  if (inherits[upperBone] !== NORMAL || inherits[lowerBone] !== NORMAL) return;
  const upper = upperBone * BONE_SIZE;
  const lower = lowerBone * BONE_SIZE;
  const stretch = pose.choices[switches + IK_SWITCH.stretch] === 1;
  const scaleX = local[upper + SCALE_X]!;
  const scaleY = local[upper + SCALE_Y]!;
  const even = Math.abs(Math.abs(scaleX) - Math.abs(scaleY)) <= SLIGHT;
  if (!even || stretch) local[lower + Y] = 0;
  const jointX = local[lower + X]!;
  const jointY = local[lower + Y]!;

  const root = bones.at(upperBone);
  const target = bones.at(ik.target);
  const kneeX = world[root + A]! * jointX + world[root + B]! * jointY + world[root + WORLD_X]!;
  const kneeY = world[root + C]! * jointX + world[root + D]! * jointY + world[root + WORLD_Y]!;
  if (bones.inexact[upperBone]) bones.compose(upperBone);
  bones.findFrame(upperBone, NORMAL);
  const linkX = kneeX - world[root + WORLD_X]!;
  const linkY = kneeY - world[root + WORLD_Y]!;
  const upperLength = lengthOf(bones.frameX(linkX, linkY), bones.frameY(linkX, linkY));
  if (upperLength < SLIGHT) {
    aim(bones, upperBone, ik.target, mix, false, stretch, false);
    local[lower + ROTATION] = 0;
    if (active[lowerBone]) bones.compose(lowerBone);
    return;
  }
  const dx = world[target + WORLD_X]! - world[root + WORLD_X]!;
  const dy = world[target + WORLD_Y]! - world[root + WORLD_Y]!;
  const goalX = bones.frameX(dx, dy);
  const goalY = bones.frameY(dx, dy);

  const lowerScale = local[lower + SCALE_X]!;
  const lowerLength = bones.rig.data.bones[lowerBone]!.length * Math.abs(lowerScale);
  const wide = lowerLength * Math.abs(scaleX);
  const tall = even ? wide : lowerLength * Math.abs(scaleY);
  const softness = (pose.numbers[at + IK.softness]! * Math.abs(scaleX) * (Math.abs(lowerScale) + 1)) / 2;
  const reach = upperLength + wide;
  const distance = softened(lengthOf(goalX, goalY), reach, softness);

  let opening: number;
  if (wide === 0) opening = distance <= upperLength ? -1 : 1;
  else if (!even) opening = openingOnEllipse(upperLength, wide, tall, distance);
  else opening = (distance * distance - upperLength * upperLength - wide * wide) / (2 * upperLength * wide);
  if (even && stretch && distance > reach) {
    const factor = 1 + (distance / reach - 1) * mix;
    local[upper + SCALE_X]! *= factor;
    if (ik.uniform) local[upper + SCALE_Y]! *= factor;
  }

  const bend = acos(clamp(opening, -1, 1)) * pose.choices[switches + IK_SWITCH.bend]!;
  const side = scaleX * scaleY < 0 ? -1 : 1;
  const jointAngle = atan2(jointY, jointX);
  const turn = atan2(goalY, goalX) - atan2(tall * sin(bend), upperLength + wide * cos(bend));
  const swing = even ? shortRadians(turn) : turn;
  const upperRotation = (swing - jointAngle * side) * TO_DEGREES + (scaleX < 0 ? 180 : 0);
  const lowerRotation =
    (bend * side + jointAngle) * TO_DEGREES - local[lower + SHEAR_X]! * side + (lowerScale < 0 ? 180 : 0);
  local[upper + ROTATION]! += degreesToGo(upperRotation - local[upper + ROTATION]!) * mix;
  local[upper + SHEAR_X] = 0;
  local[upper + SHEAR_Y] = 0;
  local[lower + ROTATION]! += degreesToGo(lowerRotation - local[lower + ROTATION]!) * mix;
  bones.compose(upperBone);
  if (active[lowerBone]) bones.compose(lowerBone);
}
