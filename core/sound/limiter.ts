// Turns the mix down where sounds add up to more than a file can hold. It keeps no state, so parts of a film agree.
import type { Stereo } from './pcm.js';

/** A little room is left for the overshoot of a lossy encoder. */
export const CEILING = 0.97;

const BLOCK = 128;
/** In blocks: the gain falls for 11 ms ahead of a peak, and takes 85 ms to come back. */
const ATTACK = 4;
const RELEASE = 32;

/** The stretch that must be mixed to limit a shorter one. Its blocks lie on one grid for the whole film. */
export function limiterReach(from: number, to: number): [from: number, to: number] {
  return [(Math.floor(from / BLOCK) - RELEASE - 1) * BLOCK, (Math.ceil(to / BLOCK) + ATTACK + 1) * BLOCK];
}

/** Works in place, on a stretch given by `limiterReach`. */
export function limit([left, right]: Stereo): void {
  const blocks = left.length / BLOCK;
  const edges = new Float64Array(blocks + 1).fill(1);
  for (let block = 0; block < blocks; block++) {
    let peak = 0;
    for (let i = block * BLOCK; i < (block + 1) * BLOCK; i++)
      peak = Math.max(peak, Math.abs(left[i] ?? 0), Math.abs(right[i] ?? 0));
    if (peak <= CEILING) continue;
    const needed = CEILING / peak;
    for (let edge = Math.max(0, block - ATTACK); edge <= Math.min(blocks, block + RELEASE); edge++) {
      const distance = edge <= block ? (block - edge) / ATTACK : (edge - block - 1) / RELEASE;
      edges[edge] = Math.min(edges[edge] ?? 1, needed + (1 - needed) * distance ** 2);
    }
  }
  for (let block = 0; block < blocks; block++) {
    const [first = 1, last = 1] = [edges[block], edges[block + 1]];
    if (first === 1 && last === 1) continue;
    for (let step = 0, i = block * BLOCK; step < BLOCK; step++, i++) {
      const gain = first + ((last - first) * step) / BLOCK;
      left[i] = (left[i] ?? 0) * gain;
      right[i] = (right[i] ?? 0) * gain;
    }
  }
}
