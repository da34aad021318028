// Finds the ground under a foot, and bends a solved skeleton to it. All of it is in the rig's axes, with y pointing up.
import { atan2, clamp, cos, lengthOf, sin } from '../math/portable.js';
import { A, B, C, D, MATRIX_SIZE, WORLD_X, WORLD_Y } from '../rig/bones.js';
import { legOf, restOf, spanOf, type Leg } from '../rig/legs.js';
import { reach } from '../rig/reach.js';
import type { Rig } from '../rig/rig.js';
import type { Skeleton } from '../rig/skeleton.js';

/** In leg lengths: how far above or below level ground a foot still finds a stair, and the least size of a foot. */
const RANGE = 0.6;
const [SHORTEST_HEEL, SHORTEST_TOE] = [0.1, 0.2];
/** A knee snaps as it comes straight, so a leg is stretched only to this share of its length. */
const STRETCHED = 0.99;
/** In leg lengths: how much further the hips sink for a foot that is still out of reach. */
const DEEPEST_DIP = 0.25;
/** Slopes that differ by less are those of one flight of stairs. */
const ALIKE = 0.05;
/** In pixels. */
const NEGLIGIBLE = 1e-3;

export interface Sole extends Leg {
  /** Its ends along x, from the ankle, and how high the ankle is above it. */
  readonly back: number;
  readonly front: number;
  readonly ankleHeight: number;
}

/** The ground at one x: how high it is, and how much it rises in one pixel. */
export interface Spot {
  readonly height: number;
  readonly slope: number;
  readonly owner: number;
}

/** Looks straight down, and finds nothing where the ground is too steep to stand on. */
export type Probe = (x: number, top: number, bottom: number) => Spot | undefined;

export interface Placing {
  /** What is added to the height that the clip gives the foot, and what that asks of the hips. */
  readonly rise: number;
  readonly hips: number;
  readonly slope: number;
  /** How far along x its ground has gone without the actor. */
  readonly shift: number;
}

export const strengthOf = ({ rise, hips, slope, shift }: Placing): number =>
  Math.abs(rise) + Math.abs(hips) + Math.abs(slope) + Math.abs(shift);

export function solesOf(rig: Rig, feet: readonly number[]): Sole[] {
  const rest = restOf(rig);
  return feet.flatMap((foot) => {
    const leg = legOf(rig, foot);
    if (!leg) return [];
    const ankle = foot * MATRIX_SIZE;
    const tips = rig.data.bones.slice(foot, rig.ends[foot]).map(({ length, skinOnly }, i) => {
      const at = ankle + i * MATRIX_SIZE;
      return skinOnly ? 0 : rest[at + WORLD_X]! + rest[at + A]! * length - rest[ankle + WORLD_X]!;
    });
    const facesLeft = -Math.min(...tips) > Math.max(1, ...tips);
    const [behind, ahead] = facesLeft ? [SHORTEST_TOE, SHORTEST_HEEL] : [SHORTEST_HEEL, SHORTEST_TOE];
    const [back, front] = [Math.min(-behind * leg.length, ...tips), Math.max(ahead * leg.length, ...tips)];
    return [{ ...leg, back, front, ankleHeight: clamp(rest[ankle + WORLD_Y]!, 0, leg.length / 2) }];
  });
}

/**
 * The line that a sole rests on, at its ankle. It bridges a bend in the ground, and takes the higher side of a stair.
 * A foot that is on its way looks `ahead` too, so that it is up before it gets to a stair.
 */
export function spotUnder({ back, front, length }: Sole, x: number, ahead: number, probe: Probe): Spot | undefined {
  const look = (offset: number): (Spot & { readonly offset: number })[] => {
    const [near, far] = [RANGE * length, RANGE * length + Math.abs(x + offset)];
    // The higher ray is for slopes. It comes second, as it could also start inside something overhead.
    const spot = probe(x + offset, near, -far) ?? probe(x + offset, far, near);
    return spot && Math.abs(spot.height) <= near + Math.abs((x + offset) * spot.slope) ? [{ ...spot, offset }] : [];
  };
  const under = [back, (back + front) / 2, front].flatMap(look);
  const [first, last] = [under[0], under.at(-1)];
  if (!first || !last) return undefined;
  const chord = first === last ? first.slope : (last.height - first.height) / (last.offset - first.offset);
  const slope = clamp(chord, Math.min(first.slope, last.slope), Math.max(first.slope, last.slope));
  const coming = Math.abs(ahead) < 1 ? [] : look(ahead + (ahead < 0 ? back : front));
  return [
    ...under.map(({ height, offset, owner }) => ({ height: height - offset * slope, slope, owner })),
    // A slope further on is followed when the foot gets there.
    ...coming
      .filter((spot) => Math.abs(spot.slope - slope) < ALIKE)
      .map(({ height, offset, owner }) => ({ height: height - offset * slope, slope, owner })),
  ].reduce((highest, spot) => (spot.height > highest.height + 0.01 ? spot : highest));
}

/** How far the ground drops where a foot's heel is about to be. The hips start down early, or the leg would pull them. */
export function dropAhead({ back, front, length }: Sole, x: number, ahead: number, from: Spot, probe: Probe): number {
  if (Math.abs(ahead) < 1) return 0;
  const offset = ahead + (ahead < 0 ? front : back);
  const level = from.height + offset * from.slope;
  const spot = probe(x + offset, level + RANGE * length, level - RANGE * length);
  return spot && Math.abs(spot.slope - from.slope) < ALIKE ? Math.min(0, spot.height - level) : 0;
}

/** How far the hips have to sink for a leg to reach a point. */
function dipFor(world: Float64Array, { foot, knee, hip, length }: Sole, x: number, y: number, moved: number): number {
  const longest = Math.max(
    spanOf(world, hip, foot),
    STRETCHED * (spanOf(world, hip, knee) + spanOf(world, knee, foot)),
  );
  const across = x - world[hip * MATRIX_SIZE + WORLD_X]!;
  const down = world[hip * MATRIX_SIZE + WORLD_Y]! + moved - y;
  return clamp(down - Math.sqrt(Math.max(0, longest * longest - across * across)), 0, DEEPEST_DIP * length);
}

/** Each foot keeps the lift and the roll that its clip gives it, but above its own ground. The lowest sets the hips. */
export function plant(skeleton: Skeleton, hips: number, soles: readonly Sole[], placings: readonly Placing[]): void {
  if (placings.every((placing) => strengthOf(placing) < NEGLIGIBLE)) return;
  const { world } = skeleton;
  const goals = soles.map(({ foot, ankleHeight }, i) => {
    const goal = world.slice(foot * MATRIX_SIZE, (foot + 1) * MATRIX_SIZE);
    const { rise, slope, shift } = placings[i]!;
    goal[WORLD_X]! += shift;
    goal[WORLD_Y]! += rise + ankleHeight * (lengthOf(1, slope) - 1);
    return goal;
  });
  const moved = Math.min(...placings.map((placing) => placing.hips));
  const dip = Math.max(...soles.map((sole, i) => dipFor(world, sole, goals[i]![WORLD_X]!, goals[i]![WORLD_Y]!, moved)));
  const at = hips * MATRIX_SIZE;
  const x = world[at + WORLD_X]! + placings.reduce((sum, { shift }) => sum + shift, 0) / placings.length;
  const y = world[at + WORLD_Y]! + moved - dip;
  skeleton.place(hips, world[at + A]!, world[at + B]!, world[at + C]!, world[at + D]!, x, y);
  soles.forEach(({ foot }, i) => {
    const goal = goals[i]!;
    reach(skeleton, foot, goal[WORLD_X]!, goal[WORLD_Y]!, 1);
    const tilt = atan2(placings[i]!.slope, 1);
    const [cosine, sine] = [cos(tilt), sin(tilt)];
    skeleton.place(
      foot,
      cosine * goal[A]! - sine * goal[C]!,
      cosine * goal[B]! - sine * goal[D]!,
      sine * goal[A]! + cosine * goal[C]!,
      sine * goal[B]! + cosine * goal[D]!,
      world[foot * MATRIX_SIZE + WORLD_X]!,
      world[foot * MATRIX_SIZE + WORLD_Y]!,
    );
  });
}
