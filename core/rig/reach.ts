// Post-processing: a bone of a solved skeleton reaches for a point. It works on where the joints are in the world, so
// mirrored and unevenly scaled parents need no cases of their own.
import { TO_RADIANS, atan2, lengthOf, shortDegrees, shortRadians, sin } from '../math/portable.js';
import type { Chain } from '../project/catalogue.js';
import { A, B, C, D, MATRIX_SIZE, WORLD_X, WORLD_Y } from './bones.js';
import { Limb, STRAIGHT } from './limb.js';
import { BONE_SIZE, ROTATION, SCALE_X, SCALE_Y, X, Y, perRig, type Rig } from './rig.js';
import type { Skeleton } from './skeleton.js';

const USUAL_LENGTH = 2;
/** In pixels. Turning a bone with the next one on its origin moves nothing that turning the next would not. */
const SHORTEST_SEGMENT = 1e-3;

interface Workspace {
  readonly limb: Limb;
  /** The bones that turn, from the top down, and then the tip. */
  readonly joints: Int32Array;
  /** Each segment's bend before reaching. */
  readonly before: Float64Array;
  readonly local: Float64Array;
}

const workspaceOf = perRig(({ boneCount }): Workspace => ({
  limb: new Limb(boneCount),
  joints: new Int32Array(boneCount),
  before: new Float64Array(boneCount),
  local: new Float64Array(BONE_SIZE),
}));

/** Fills `joints`, and says how many of them turn. A root without a name is the actor itself, and never does. */
function findJoints({ rig, world }: Skeleton, tip: number, length: number, joints: Int32Array): number {
  let count = 0;
  joints[0] = tip;
  for (let bone = rig.parents[tip]!, step = 0; bone >= 0 && step < length; bone = rig.parents[bone]!, step++) {
    if (rig.parents[bone]! < 0 && rig.data.bones[bone]!.name === '') break;
    const from = bone * MATRIX_SIZE;
    const to = joints[0] * MATRIX_SIZE;
    const span = lengthOf(world[to + WORLD_X]! - world[from + WORLD_X]!, world[to + WORLD_Y]! - world[from + WORLD_Y]!);
    if (!(span > SHORTEST_SEGMENT)) continue;
    for (let i = ++count; i > 0; i--) joints[i] = joints[i - 1]!;
    joints[0] = bone;
  }
  return count;
}

/** 1 if a bone turns anticlockwise in the world as its own rotation grows, and -1 under a mirror. Fills `local`. */
function senseOf(skeleton: Skeleton, bone: number, local: Float64Array): number {
  const { world } = skeleton;
  const at = bone * MATRIX_SIZE;
  skeleton.localOf(bone, local);
  const area = world[at + A]! * world[at + D]! - world[at + B]! * world[at + C]!;
  return area * local[SCALE_X]! * local[SCALE_Y]! < 0 ? -1 : 1;
}

/** The side to which the set-up pose bends a joint, or anticlockwise if that is straight too. */
function setupSide({ setup: { numbers } }: Rig, joint: number, next: number): number {
  const at = joint * BONE_SIZE;
  const to = next * BONE_SIZE;
  const arriving = atan2(numbers[at + Y]!, numbers[at + X]!);
  const leaving = atan2(numbers[to + Y]! * numbers[at + SCALE_Y]!, numbers[to + X]! * numbers[at + SCALE_X]!);
  return sin(numbers[at + ROTATION]! * TO_RADIANS + leaving - arriving) < -STRAIGHT ? -1 : 1;
}

function measure({ world }: Skeleton, { limb, joints, before }: Workspace): void {
  let previous = 0;
  for (let i = 0; i < limb.count; i++) {
    const from = joints[i]! * MATRIX_SIZE;
    const to = joints[i + 1]! * MATRIX_SIZE;
    const x = world[to + WORLD_X]! - world[from + WORLD_X]!;
    const y = world[to + WORLD_Y]! - world[from + WORLD_Y]!;
    const angle = atan2(y, x);
    limb.lengths[i] = lengthOf(x, y);
    limb.bends[i] = limb.middles[i] = before[i] = shortRadians(angle - previous);
    limb.leeways[i] = Math.PI;
    previous = angle;
  }
}

function setLimits(skeleton: Skeleton, { limb, joints, local }: Workspace, limits: Chain['limits']): void {
  const setup = skeleton.rig.setup.numbers;
  for (let i = 0; i < limb.count; i++) {
    for (let k = 0; k < limits.length; k++) {
      const { bone, least, most } = limits[k]!;
      if (bone !== joints[i]) continue;
      const sense = senseOf(skeleton, bone, local);
      // Local values that were worked out from a matrix give a mirror on x as one on y and half a turn.
      const flip = setup[bone * BONE_SIZE + SCALE_X]! < 0 && local[SCALE_X]! > 0 ? 180 : 0;
      const middle = setup[bone * BONE_SIZE + ROTATION]! + (least + most) / 2 + flip;
      limb.middles[i] = limb.bends[i]! + sense * shortDegrees(middle - local[ROTATION]!) * TO_RADIANS;
      limb.leeways[i] = (Math.abs(most - least) / 2) * TO_RADIANS;
    }
  }
}

/** Each segment is turned to a direction in the world, as a bone need not inherit its parent's turn. */
function pose(skeleton: Skeleton, { limb, joints, before }: Workspace, weight: number): void {
  const { world } = skeleton;
  let direction = 0;
  for (let i = 0; i < limb.count; i++) {
    direction += before[i]! + (limb.bends[i]! - before[i]!) * Math.min(weight, 1);
    const from = joints[i]! * MATRIX_SIZE;
    const to = joints[i + 1]! * MATRIX_SIZE;
    const now = atan2(world[to + WORLD_Y]! - world[from + WORLD_Y]!, world[to + WORLD_X]! - world[from + WORLD_X]!);
    skeleton.turn(joints[i]!, shortRadians(direction - now));
  }
}

/**
 * Brings a bone's origin to a point of the skeleton's world, or as near as it can, by turning the two bones above it,
 * or those of `chain`. With a weight below 1 each joint makes that share of its turn.
 */
export function reach(skeleton: Skeleton, tip: number, x: number, y: number, weight: number, chain?: Chain): void {
  if (!(weight > 0) || !Number.isFinite(x + y) || !skeleton.active[tip]) return;
  const workspace = workspaceOf(skeleton.rig);
  const { limb, joints, local } = workspace;
  limb.count = findJoints(skeleton, tip, chain?.length ?? USUAL_LENGTH, joints);
  if (limb.count === 0) return;
  limb.goal[0] = x - skeleton.world[joints[0]! * MATRIX_SIZE + WORLD_X]!;
  limb.goal[1] = y - skeleton.world[joints[0]! * MATRIX_SIZE + WORLD_Y]!;
  measure(skeleton, workspace);
  if (limb.count > 1)
    limb.side = senseOf(skeleton, joints[1]!, local) * setupSide(skeleton.rig, joints[1]!, joints[2]!);
  if (chain) setLimits(skeleton, workspace, chain.limits);
  limb.solve();
  pose(skeleton, workspace, weight);
}
