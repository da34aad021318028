// What is left of a sudden change of height. It dies away like a critically damped spring, so that nothing snaps.
import { exp } from '../math/portable.js';

export type Lag = readonly [left: number, speed: number];

export const NO_LAG: Lag = [0, 0];

/** In pixels, and pixels a second. */
const NEGLIGIBLE = 1e-3;

/** Takes in a new jump, and moves on. About 5 / `rate` seconds later it is over. */
export function easedOff([before, speed]: Lag, jump: number, rate: number, seconds: number): Lag {
  const left = before + jump;
  if (Math.abs(left) + Math.abs(speed) < NEGLIGIBLE) return NO_LAG;
  const [push, kept] = [(speed + rate * left) * seconds, exp(-rate * seconds)];
  return [(left + push) * kept, (speed - rate * push) * kept];
}
