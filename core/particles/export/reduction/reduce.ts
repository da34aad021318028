// The few keys from which a Spine runtime gives back a timeline's samples, within tolerances.
import { BEZIER_SEGMENTS } from '../../../rig/tracks.js';
import type { Interpolation } from '../../data.js';
import { BezierFitter } from './bezier.js';
import { keyTime, type Precision, Samples } from './samples.js';
import { isStraight } from './straight.js';

export { keyTime };

/** Its numbers are rounded already, and the tolerances hold only if they are written as they are. */
export interface Key {
  /** Of its sample. */
  readonly index: number;
  readonly time: number;
  readonly values: number[];
  /** The way to the next key, straight if left out. A Bézier curve is its two handles' time and value for each channel. */
  readonly curve?: 'stepped' | number[];
}

export interface Reduction extends Precision {
  readonly mode: Interpolation;
  /** The samples that start a new run. Each keeps its key, and so does the one before it, whose value is held. */
  readonly breaks?: Iterable<number>;
}

interface Stretch {
  readonly to: number;
  readonly curve?: number[];
}

/** The furthest sample up to `last` that fits, given that `known` does: by doubling the stride, then halving it. */
function furthest(known: number, last: number, fits: (to: number) => boolean, stride = 1): number {
  if (known === last || fits(last)) return last;
  let [good, bad] = [known, last];
  for (let step = stride; good + step < bad; step *= 2) {
    if (fits(good + step)) good += step;
    else bad = good + step;
  }
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** The longest curve from a sample that gets further than `beaten`. */
function longestCurve(fitter: BezierFitter, from: number, beaten: number, last: number): Stretch | undefined {
  let best: Stretch | undefined;
  const fits = (to: number): boolean => {
    const curve = fitter.fit(from, to);
    if (curve) best = { to, curve };
    return curve !== undefined;
  };
  // Over ten frames every corner of the segments lies on a sample, so that length often fits where shorter ones do not.
  const aligned = Math.min(from + BEZIER_SEGMENTS, last);
  if (beaten >= aligned) furthest(beaten, last, fits, BEZIER_SEGMENTS / 2);
  else if (fits(aligned)) furthest(aligned, last, fits, BEZIER_SEGMENTS / 2);
  else for (let to = aligned - 1; to > beaten; to--) if (fits(to)) break;
  return best;
}

/** `times` rise, and each channel has a value for each of them. */
export function reduce(times: ArrayLike<number>, channels: readonly ArrayLike<number>[], options: Reduction): Key[] {
  const samples = new Samples(times, channels, options);
  const count = times.length;
  const keys: Key[] = [];
  const keep = (index: number, curve: Key['curve']): void => {
    const key = { index, time: keyTime(times[index]!), values: samples.channels.map((one) => one.written(index)) };
    keys.push(curve ? { ...key, curve } : key);
  };
  let fitter: BezierFitter | undefined;
  const stretchFrom = (from: number, last: number): Stretch => {
    const to = furthest(from + 1, last, (end) => isStraight(samples, from, end));
    if (to === last || options.mode === 'linear') return { to };
    fitter ??= new BezierFitter(samples);
    return longestCurve(fitter, from, to, last) ?? { to };
  };
  const runEnds = [...new Set([...(options.breaks ?? []), count])].filter((end) => end > 0 && end <= count);
  let from = 0;
  for (const end of runEnds.sort((a, b) => a - b)) {
    while (from < end - 1) {
      const { to, curve } = stretchFrom(from, end - 1);
      keep(from, curve);
      from = to;
    }
    keep(from, end < count ? 'stepped' : undefined);
    from = end;
  }
  return keys;
}
