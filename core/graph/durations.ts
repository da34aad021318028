import { measure } from '../ledger/frames.js';

/** The whole frames in a duration that is written as milliseconds or as "6f". */
export const framesOf = (written: number | string, fps: number): number =>
  typeof written === 'number' ? measure(written, fps).frames : parseInt(written, 10);

/** Sums of steps miss a whole number of frames by rounding, and by less than this many seconds. */
export const SLACK = 1e-9;

/** How far a fade has come, from 0 to 1. One that takes no time is over at once. */
export const progressOf = (elapsed: number, duration: number): number =>
  elapsed >= duration - SLACK ? 1 : elapsed / duration;
