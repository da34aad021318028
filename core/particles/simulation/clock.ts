// Time is counted in whole ticks, so that an age one loop later is the very same number.

/** Every common frame rate divides it, and so does a millisecond. */
export const TICKS_A_SECOND = 705_600_000;

/** Each particle takes steps of this length from its own birth, whatever the fps. */
export const STEP_SECONDS = 1 / 60;
export const STEP_TICKS = TICKS_A_SECOND / 60;

export const ticksOf = (seconds: number): number => Math.round(seconds * TICKS_A_SECOND);

export const secondsOf = (ticks: number): number => ticks / TICKS_A_SECOND;
