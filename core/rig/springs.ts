// All that physics constraints remember from step to step, in one array, so that a checkpoint is `slice()`.
import { TO_RADIANS, cos, sin } from '../math/portable.js';
import type { Rig } from './rig.js';

export type Springs = Float64Array;

/** How far the bone is from its pose on x, on y, in radians and in scale. Each is followed by its speed. */
export const [LAG_X, LAG_Y, LAG_TURN, LAG_SCALE] = [0, 2, 4, 6];
export const SPEED = 1;
/** x and y after the last step: of the bone as posed, of the bone as shown, and of the way from there to its tip. */
export const [POSED, SHOWN, TIP] = [8, 10, 12];
/** The time that was too short for a whole tick, and whether there has been a step since the last rest. */
export const [SPARE_SECONDS, AWAKE] = [14, 15];
const SPRING_SIZE = 16;

/** Where a physics constraint's state starts. Past the last constraint, it is the length of them all. */
export function springAt(rig: Rig, constraint: number): number {
  let at = 0;
  for (let i = 0; i < constraint; i++) if (rig.data.constraints[i]!.is === 'physics') at += SPRING_SIZE;
  return at;
}

export function newSprings(rig: Rig): Springs {
  return new Float64Array(springAt(rig, rig.data.constraints.length));
}

/** Brings one physics constraint to rest, or all of them. */
export function restSprings(rig: Rig, springs: Springs, constraint?: number): void {
  if (constraint === undefined) springs.fill(0);
  else springs.fill(0, springAt(rig, constraint), springAt(rig, constraint + 1));
}

function turnPair(springs: Springs, xAt: number, yAt: number, cosine: number, sine: number): void {
  const x = springs[xAt]!;
  const y = springs[yAt]!;
  springs[xAt] = cosine * x - sine * y;
  springs[yAt] = sine * x + cosine * y;
}

/**
 * Says that the whole actor has moved, in the axes that it had, and then turned anticlockwise about its origin.
 * What the springs remember stays behind, so the next step finds them lagging.
 */
export function carrySprings(_rig: Rig, springs: Springs, dx: number, dy: number, degrees: number): void {
  const cosine = cos(-degrees * TO_RADIANS);
  const sine = sin(-degrees * TO_RADIANS);
  for (let at = 0; at < springs.length; at += SPRING_SIZE) {
    if (!springs[at + AWAKE]) continue;
    springs[at + POSED]! -= dx;
    springs[at + POSED + 1]! -= dy;
    springs[at + SHOWN]! -= dx;
    springs[at + SHOWN + 1]! -= dy;
    if (degrees === 0) continue;
    turnPair(springs, at + POSED, at + POSED + 1, cosine, sine);
    turnPair(springs, at + SHOWN, at + SHOWN + 1, cosine, sine);
    turnPair(springs, at + TIP, at + TIP + 1, cosine, sine);
  }
}

/** The state to show at a time between two steps. */
export function mixSprings(from: Springs, to: Springs, share: number, into: Springs): void {
  for (let at = 0; at < into.length; at += SPRING_SIZE) {
    // A spring at rest remembers no place to mix with.
    const mixed = at + (from[at + AWAKE] && to[at + AWAKE] ? AWAKE : POSED);
    const nearer = share < 0.5 ? from : to;
    for (let i = at; i < mixed; i++) into[i] = from[i]! + (to[i]! - from[i]!) * share;
    for (let i = mixed; i < at + SPRING_SIZE; i++) into[i] = nearer[i]!;
  }
}
