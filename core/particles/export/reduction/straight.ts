import type { Samples } from './samples.js';

/** Whether a straight line between the keys of two samples passes near enough to every sample between them. */
export function isStraight({ times, groups }: Samples, from: number, to: number): boolean {
  const start = times[from]!;
  const span = times[to]! - start;
  for (const group of groups) {
    for (let i = from + 1; i < to; i++) {
      const share = (times[i]! - start) / span;
      let error = 0;
      for (const channel of group) {
        const first = channel.written(from);
        const miss = (first + (channel.written(to) - first) * share - channel.values[i]!) / channel.allowed;
        error += miss * miss;
      }
      if (!(error <= 1)) return false;
    }
  }
  return true;
}
