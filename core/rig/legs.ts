// Which bones of a rig are its feet, and the measures of the legs above them.
import { lengthOf } from '../math/portable.js';
import { A, C, MATRIX_SIZE, WORLD_X, WORLD_Y } from './bones.js';
import { perRig, type Rig } from './rig.js';
import { Skeleton } from './skeleton.js';

const FOOT_NAME = /foot|ankle|paw|hoof|脚|腳|足|蹄/i;
/** A foot that has no telling name lies in this lowest share of the skeleton's height. */
const LOWEST = 0.25;

export interface Leg {
  /** Its origin is the ankle. */
  readonly foot: number;
  readonly knee: number;
  readonly hip: number;
  readonly length: number;
  /** Where the middle of the sole is in the set-up pose, and where it would be with the ankle under the hip. */
  readonly restX: number;
  readonly plumbX: number;
  /** The curve that is 1 while the foot is on the ground, in the clips that key it. */
  readonly curve?: number;
}

/** The world matrices of the set-up pose. */
export const restOf = perRig((rig): Float64Array => {
  const skeleton = new Skeleton(rig);
  skeleton.solve(rig.setup);
  return skeleton.world;
});

export const isWithin = (rig: Rig, bone: number, above: number): boolean => above <= bone && bone < rig.ends[above]!;

export function spanOf(world: Float64Array, from: number, to: number): number {
  return lengthOf(
    world[to * MATRIX_SIZE + WORLD_X]! - world[from * MATRIX_SIZE + WORLD_X]!,
    world[to * MATRIX_SIZE + WORLD_Y]! - world[from * MATRIX_SIZE + WORLD_Y]!,
  );
}

/** The mean of both ends of the foot and of each bone on it, along `WORLD_X` or `WORLD_Y`. */
export function middleOfSole(rig: Rig, foot: number, world: Float64Array, axis: number): number {
  let [sum, count] = [0, 0];
  for (let bone = foot; bone < rig.ends[foot]!; bone++) {
    const { length, skinOnly } = rig.data.bones[bone]!;
    if (skinOnly && bone > foot) continue;
    sum += world[bone * MATRIX_SIZE + axis]! + (world[bone * MATRIX_SIZE + (axis === WORLD_X ? A : C)]! * length) / 2;
    count++;
  }
  return sum / count;
}

/** A bone has a leg if two bones lie above it, besides the root. */
export function legOf(rig: Rig, foot: number): Leg | undefined {
  const knee = rig.parents[foot] ?? -1;
  const hip = rig.parents[knee] ?? -1;
  if ((rig.parents[hip] ?? -1) < 0) return undefined;
  const rest = restOf(rig);
  const length = spanOf(rest, hip, knee) + spanOf(rest, knee, foot);
  const xOf = (bone: number): number => rest[bone * MATRIX_SIZE + WORLD_X]!;
  const restX = middleOfSole(rig, foot, rest, WORLD_X);
  return length > 0 ? { foot, knee, hip, length, restX, plumbX: restX + xOf(hip) - xOf(foot) } : undefined;
}

/** The feet go by their names, or else by hanging on an IK limb near the ground, or else by ending a chain there. */
export const legsOf = perRig((rig): readonly Leg[] => {
  const { bones, constraints } = rig.data;
  const rest = restOf(rig);
  const heights = bones.map((_, bone) => rest[bone * MATRIX_SIZE + WORLD_Y]!);
  const all = bones
    .flatMap((_, bone) => legOf(rig, bone) ?? [])
    .filter(({ foot }) => !constraints.some((each) => each.is === 'ik' && isWithin(rig, each.target, foot)));
  const [bottom, top] = [Math.min(...all.map(({ foot }) => heights[foot]!)), Math.max(...heights)];
  const low = all.filter(
    ({ foot, hip, length }) =>
      heights[foot]! <= bottom + (top - bottom) * LOWEST && heights[hip]! - heights[foot]! > length / 2,
  );
  const guesses = [
    all.filter(({ foot }) => FOOT_NAME.test(bones[foot]!.name)),
    low.filter(({ knee }) => constraints.some(({ is, bones: moved }) => is === 'ik' && moved[1] === knee)),
    low.filter(({ foot }) => !low.some((other) => other.knee === foot)),
  ];
  const found = guesses.find((legs) => legs.length > 0) ?? [];
  return found.filter((leg, i) => !found.slice(0, i).some(({ knee }) => isWithin(rig, leg.foot, knee)));
});
