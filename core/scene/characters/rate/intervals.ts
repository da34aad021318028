// How often a character is worked on while a preview plays, in drawn frames.

export interface Rate {
  /** Its picture is renewed once in so many frames, and only carried along in between. */
  readonly update: number;
  /** Its pose is worked out once in so many. It is a multiple of `update`, and the other updates interpolate. */
  readonly evaluate: number;
}

export const FULL_RATE: Rate = { update: 1, evaluate: 1 };

/** By the least size on screen, in pixels, that gets each. */
const TIERS: readonly (readonly [size: number, rate: Rate])[] = [
  [240, FULL_RATE],
  [140, { update: 1, evaluate: 2 }],
  [80, { update: 2, evaluate: 4 }],
  [45, { update: 3, evaluate: 3 }],
  [25, { update: 4, evaluate: 4 }],
  [0, { update: 6, evaluate: 6 }],
];

const SQUEEZE_STEP = 0.85;
const HARDEST_SQUEEZE = 0.05;

export const rateOf = (size: number): Rate => TIERS.find(([least]) => size >= least)?.[1] ?? FULL_RATE;

/** The share of their sizes that a crowd must be taken for, so that a frame renews no more than `budget` pictures. */
export function squeezeFor(sizes: readonly number[], budget: number): number {
  const loadAt = (squeeze: number): number => sizes.reduce((sum, size) => sum + 1 / rateOf(size * squeeze).update, 0);
  let squeeze = 1;
  while (squeeze > HARDEST_SQUEEZE && loadAt(squeeze) > budget) squeeze *= SQUEEZE_STEP;
  return squeeze;
}
