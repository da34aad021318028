// An IK constraint with one bone: it points at the target, and may change its length to touch it.
import { TO_DEGREES, atan2, lengthOf } from '../../math/portable.js';
import {
  A,
  MATRIX_SIZE,
  NORMAL,
  NO_ROTATION,
  NO_SCALE,
  ONLY_TRANSLATION,
  WORLD_X,
  WORLD_Y,
  type Bones,
} from '../bones.js';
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
  const from = bones.at(bone);
  const to = bones.at(target);
  const inherit = bones.inherits[bone]!;
  const worldDistance = lengthOf(
    world[to + WORLD_X]! - world[from + WORLD_X]!,
    world[to + WORLD_Y]! - world[from + WORLD_Y]!,
  );
  // A bone that an earlier constraint left off its local place aims from that place, to which it is about to return.
  if (bones.inexact[bone] && inherit !== ONLY_TRANSLATION) bones.compose(bone);
  const dx = world[to + WORLD_X]! - world[from + WORLD_X]!;
  const dy = world[to + WORLD_Y]! - world[from + WORLD_Y]!;
  const unscaled = inherit >= NO_SCALE;
  bones.findFrame(bone, unscaled ? NORMAL : inherit);
  let x = bones.frameX(dx, dy);
  let y = bones.frameY(dx, dy);
  let turned = 0;
  const own = bone * BONE_SIZE;
  const above = bones.rig.parents[bone]! * MATRIX_SIZE;
  if (inherit === NO_ROTATION && above >= 0) {
    // Spine aims from where the bone would stand if its parent had neither shear nor mirror.
    turned = bones.axisAngle(above + A);
    bones.turnFrame(turned, 1);
    const farX = world[to + WORLD_X]! - world[above + WORLD_X]!;
    const farY = world[to + WORLD_Y]! - world[above + WORLD_Y]!;
    x = bones.frameX(farX, farY) - local[own + X]!;
    y = bones.frameY(farX, farY) - local[own + Y]!;
  }

  const scale = local[own + SCALE_X]!;
  const heading = local[own + ROTATION]! + local[own + SHEAR_X]! - (scale < 0 ? 180 : 0);
  local[own + ROTATION]! += degreesToGo((atan2(y, x) + turned) * TO_DEGREES - heading) * mix;

  const length = bones.rig.data.bones[bone]!.length * scale;
  const distance = unscaled ? worldDistance : lengthOf(x, y);
  if (length > SHORTEST && (distance < length ? compress : stretch)) {
    const factor = 1 + (distance / length - 1) * mix;
    local[own + SCALE_X]! *= factor;
    if (uniform) local[own + SCALE_Y]! *= factor;
  }
  bones.compose(bone);
}
