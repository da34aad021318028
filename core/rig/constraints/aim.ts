// An IK constraint with one bone: it points at the target, and may change its length to touch it.
import { TO_DEGREES, atan2, cos, lengthOf, sin } from '../../math/portable.js';
import { A, MATRIX_SIZE, NORMAL, NO_ROTATION, NO_SCALE, WORLD_X, WORLD_Y, type Bones } from '../bones.js';
import { BONE_SIZE, ROTATION, SCALE_X, SCALE_Y, SHEAR_X, X, Y, type Pose } from '../rig.js';
import { IK, IK_SWITCH, type Constraint } from './fields.js';
import { degreesToGo } from './turns.js';

const SHORTEST = 1e-4;

export function aimBone(bones: Bones, ik: Constraint<'ik'>, pose: Pose, at: number, switches: number): void {
  const mix = pose.numbers[at + IK.mix]!;
  const bone = ik.bones[0];
  if (mix === 0 || bone === undefined || !bones.active[bone]) return;
  const compress = pose.choices[switches + IK_SWITCH.compress] === 1;
  const stretch = pose.choices[switches + IK_SWITCH.stretch] === 1;
  aim(bones, bone, ik.target, mix, compress, stretch, ik.uniform);
}

export function aim(
  bones: Bones,
  bone: number,
  target: number,
  mix: number,
  compress: boolean,
  stretch: boolean,
  uniform: boolean,
): void {
  const { world, local } = bones;
  if (bones.inexact[bone]) bones.compose(bone);
  const from = bones.at(bone);
  const to = bones.at(target);
  const dx = world[to + WORLD_X]! - world[from + WORLD_X]!;
  const dy = world[to + WORLD_Y]! - world[from + WORLD_Y]!;
  const inherit = bones.inherits[bone]!;
  const unscaled = inherit >= NO_SCALE;
  bones.findFrame(bone, unscaled ? NORMAL : inherit);
  let x = bones.frameX(dx, dy);
  let y = bones.frameY(dx, dy);
  const own = bone * BONE_SIZE;
  const parent = bones.rig.parents[bone]!;
  if (inherit === NO_ROTATION && parent >= 0) {
    // Spine aims from where the bone would stand if its parent had neither shear nor mirror.
    const above = parent * MATRIX_SIZE;
    const angle = bones.axisAngle(above + A);
    const farX = world[to + WORLD_X]! - world[above + WORLD_X]!;
    const farY = world[to + WORLD_Y]! - world[above + WORLD_Y]!;
    x = bones.frameX(farX, farY) - (cos(angle) * local[own + X]! - sin(angle) * local[own + Y]!);
    y = bones.frameY(farX, farY) - (sin(angle) * local[own + X]! + cos(angle) * local[own + Y]!);
  }

  const scale = local[own + SCALE_X]!;
  const heading = local[own + ROTATION]! + local[own + SHEAR_X]! - (scale < 0 ? 180 : 0);
  local[own + ROTATION]! += degreesToGo(atan2(y, x) * TO_DEGREES - heading) * mix;

  const length = bones.rig.data.bones[bone]!.length * scale;
  const distance = unscaled ? lengthOf(dx, dy) : lengthOf(x, y);
  if (length > SHORTEST && (distance < length ? compress : stretch)) {
    const factor = 1 + (distance / length - 1) * mix;
    local[own + SCALE_X]! *= factor;
    if (uniform) local[own + SCALE_Y]! *= factor;
  }
  bones.compose(bone);
}
