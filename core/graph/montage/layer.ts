// One montage under way, as a row of numbers in an animator's state.
import { eased } from '../../math/numbers.js';
import { progressOf } from '../durations.js';

/** Where each field lies in the row. */
export const LINE = 0;
export const SECTION = 1;
export const POSITION = 2;
export const PHASE = 3;
export const HOLDS = 4;
/** Counts up with each start, across slots. */
export const ORDER = 5;
/** The seconds for which it has been fading in, and those that the fade takes. */
export const AGE = 6;
export const FADE_IN = 7;
/** The same for fading out. The age is -1 until that starts. */
export const OUT_AGE = 8;
export const FADE_OUT = 9;
/** The seconds since its line ended. */
export const OVER = 10;
/** The seconds by which a late start is still behind the step. */
export const LAG = 11;
/** The piece that it shows, or -1. */
export const PIECE = 12;
/** The clip and the time at which it last changed clips, the seconds since, and those that the fade from there takes. */
export const FORMER_CLIP = 13;
export const FORMER_TIME = 14;
export const CHANGE_AGE = 15;
export const CHANGE_FADE = 16;
export const LAYER_SIZE = 17;

/** Only a playing layer reports anything. One that is cut short plays on in silence for as long as it is seen. */
export const PLAYING = 0;
export const FINISHED = 1;
export const CUT_SHORT = 2;
/** The same montage goes on in a newer layer, from another section. */
export const LEFT_BEHIND = 3;

/** How much it covers what lies beneath it. */
export function weightOf(state: Float64Array, layer: number, isLinear: boolean): number {
  const outAge = state[layer + OUT_AGE]!;
  const coming = progressOf(state[layer + AGE]!, state[layer + FADE_IN]!);
  const staying = outAge < 0 ? 1 : 1 - progressOf(outAge, state[layer + FADE_OUT]!);
  return isLinear ? coming * staying : eased(coming) * eased(staying);
}

/** How much of its own pose is still that of the clip before. */
export const formerShareOf = (state: Float64Array, layer: number): number =>
  1 - eased(progressOf(state[layer + CHANGE_AGE]!, state[layer + CHANGE_FADE]!));

export const hasFadedOut = (state: Float64Array, layer: number): boolean =>
  state[layer + OUT_AGE]! >= 0 && progressOf(state[layer + OUT_AGE]!, state[layer + FADE_OUT]!) === 1;
