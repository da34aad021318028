// The local values that Spine gives a bone after a constraint has set its world matrix. They reproduce the matrix only
// for a bone with no shear or mirror that inherits normally. That shows when a later constraint moves the bone or its
// parent again, and a rig is made to look right in Spine, so the differences are kept.
import { TO_DEGREES, TO_RADIANS, atan2, lengthOf } from '../../math/portable.js';
import { A, B, C, D, MATRIX_SIZE, NO_ROTATION, NO_SCALE, type Bones } from '../bones.js';
import { BONE_SIZE, ROTATION, SCALE_X, SCALE_Y, SHEAR_X, SHEAR_Y, type Pose } from '../rig.js';

const NARROWEST = 1e-4;

export function readBack(bones: Bones, bone: number, pose: Pose): void {
  const { world, local } = bones;
  bones.inexact[bone] = 1;
  if (!bones.findPlace(bone)) return;
  const own = bone * BONE_SIZE;
  const inherit = bones.inherits[bone]!;
  const parent = bones.rig.parents[bone]!;
  local[own + ROTATION] = pose.numbers[own + ROTATION]!;
  bones.findFrame(bone, inherit);
  if (inherit >= NO_SCALE) bones.turnFrame(local[own + ROTATION]! * TO_RADIANS, 1);
  else if (inherit === NO_ROTATION && parent >= 0)
    bones.turnFrame(bones.axisAngle(parent * MATRIX_SIZE + A), bones.handedness(parent * MATRIX_SIZE));

  const at = bones.at(bone);
  const a = bones.frameX(world[at + A]!, world[at + C]!);
  const c = bones.frameY(world[at + A]!, world[at + C]!);
  const b = bones.frameX(world[at + B]!, world[at + D]!);
  const d = bones.frameY(world[at + B]!, world[at + D]!);
  const width = lengthOf(a, c);
  const narrow = width <= NARROWEST;
  const area = a * d - b * c;
  local[own + ROTATION] = (narrow ? Math.PI / 2 - atan2(d, b) : atan2(c, a)) * TO_DEGREES;
  local[own + SCALE_X] = narrow ? 0 : width;
  local[own + SCALE_Y] = narrow ? lengthOf(b, d) : area / width;
  local[own + SHEAR_X] = 0;
  local[own + SHEAR_Y] = narrow ? 0 : -atan2(a * b + c * d, area) * TO_DEGREES;
}
