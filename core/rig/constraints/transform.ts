// A transform constraint: bones take on a target's transform, or add it to their own, in world or in local terms.
import { TO_RADIANS, cos, sin } from '../../math/portable.js';
import { A, B, C, D, TINY, WORLD_X, WORLD_Y, type Bones } from '../bones.js';
import { FIELDS } from '../data.js';
import { BONE_SIZE, ROTATION, SCALE_X, SCALE_Y, SHEAR_Y, X, Y, type Pose } from '../rig.js';
import { TRANSFORM, type Constraint } from './fields.js';
import { readBack } from './readback.js';
import { radiansToGo } from './turns.js';

type Transform = Constraint<'transform'>;

export function followBone(bones: Bones, transform: Transform, pose: Pose, at: number): void {
  const { numbers } = pose;
  for (let i = 0; transform.local && i < transform.bones.length; i++) {
    const parent = bones.rig.parents[transform.bones[i]!]!;
    if (parent >= 0) bones.at(parent);
  }
  let mixed = false;
  for (let i = 0; i < FIELDS.transform.length; i++) mixed ||= numbers[at + i] !== 0;
  if (!mixed) return;
  for (let i = 0; i < transform.bones.length; i++) {
    const bone = transform.bones[i]!;
    if (!bones.active[bone]) continue;
    if (transform.local) followLocally(bones, transform, bone, numbers, at);
    else {
      followInWorld(bones, transform, bone, numbers, at);
      readBack(bones, bone, pose);
    }
  }
}

function followInWorld(bones: Bones, transform: Transform, bone: number, mixes: Float64Array, at: number): void {
  const { world } = bones;
  const { offset, relative } = transform;
  const own = bones.at(bone);
  const target = bones.at(transform.target);
  // An offset turns the way that the target does, which is backwards in a mirror.
  const toRadians = TO_RADIANS * bones.handedness(target);

  const mixRotate = mixes[at + TRANSFORM.mixRotate]!;
  if (mixRotate !== 0) {
    const wanted = bones.axisAngle(target + A) + offset.rotation * toRadians;
    bones.turn(own, radiansToGo(wanted - (relative ? 0 : bones.axisAngle(own + A))) * mixRotate);
  }

  const x = world[target + A]! * offset.x + world[target + B]! * offset.y + world[target + WORLD_X]!;
  const y = world[target + C]! * offset.x + world[target + D]! * offset.y + world[target + WORLD_Y]!;
  world[own + WORLD_X]! += (relative ? x : x - world[own + WORLD_X]!) * mixes[at + TRANSFORM.mixX]!;
  world[own + WORLD_Y]! += (relative ? y : y - world[own + WORLD_Y]!) * mixes[at + TRANSFORM.mixY]!;

  resize(bones, own + A, bones.axisLength(target + A) + offset.scaleX, mixes[at + TRANSFORM.mixScaleX]!, relative);
  resize(bones, own + B, bones.axisLength(target + B) + offset.scaleY, mixes[at + TRANSFORM.mixScaleY]!, relative);

  const mixShear = mixes[at + TRANSFORM.mixShearY]!;
  if (mixShear > 0) {
    const corner = cornerOf(bones, target);
    const gap = relative ? radiansToGo(corner) - Math.PI / 2 : radiansToGo(corner - cornerOf(bones, own));
    const shear = (gap + offset.shearY * toRadians) * mixShear;
    bones.turnAxis(own + B, cos(shear), sin(shear));
  }
}

/** The angle from a matrix's x axis to its y axis. */
function cornerOf(bones: Bones, at: number): number {
  return bones.axisAngle(at + B) - bones.axisAngle(at + A);
}

function resize(bones: Bones, axis: number, wanted: number, mix: number, relative: boolean): void {
  if (mix === 0) return;
  const length = relative ? 1 : bones.axisLength(axis);
  if (length > TINY) bones.scaleAxis(axis, 1 + (wanted / length - 1) * mix);
}

function followLocally(bones: Bones, transform: Transform, bone: number, mixes: Float64Array, at: number): void {
  const { offset } = transform;
  mixField(bones, transform, bone, ROTATION, offset.rotation, mixes[at + TRANSFORM.mixRotate]!);
  mixField(bones, transform, bone, X, offset.x, mixes[at + TRANSFORM.mixX]!);
  mixField(bones, transform, bone, Y, offset.y, mixes[at + TRANSFORM.mixY]!);
  mixField(bones, transform, bone, SCALE_X, offset.scaleX, mixes[at + TRANSFORM.mixScaleX]!);
  mixField(bones, transform, bone, SCALE_Y, offset.scaleY, mixes[at + TRANSFORM.mixScaleY]!);
  mixField(bones, transform, bone, SHEAR_Y, offset.shearY, mixes[at + TRANSFORM.mixShearY]!);
  bones.compose(bone);
  // Another of the constraint's bones may lie above this one, and move after it.
  if (transform.bones.length > 1) bones.inexact[bone] = 1;
}

function mixField(bones: Bones, transform: Transform, bone: number, field: number, offset: number, mix: number): void {
  const { local } = bones;
  const at = bone * BONE_SIZE + field;
  const wanted = local[transform.target * BONE_SIZE + field]! + offset;
  const own = local[at]!;
  if (field !== SCALE_X && field !== SCALE_Y) local[at] = own + (transform.relative ? wanted : wanted - own) * mix;
  else if (transform.relative) local[at] = own * (1 + (wanted - 1) * mix);
  // Spine 4.2 shows the ratio of the mixed scale to the bone's own here, and rigs are made to look right in it.
  else if (mix !== 0 && own !== 0) local[at] = (own + (wanted - own) * mix) / own;
}
