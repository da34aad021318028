// Random numbers that are looked up, not drawn: each depends only on a seed, a parameter's name and a birth number.
// So adding a parameter changes no other, and any particle can be made without those before it.
import type { ParticleFile, ParticleSystem, Range } from '../data.js';

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** The key of one parameter's stream. */
export function streamOf(seed: number, parameter: string): number {
  let key = scramble(seed | 0);
  for (let at = 0; at < parameter.length; at++) key = scramble(key + parameter.charCodeAt(at) + 1);
  return key;
}

/** A stream's number for a whole-numbered place, from 0 up to but not including 1. */
export const randomAt = (stream: number, place: number): number =>
  (scramble(scramble(place + 0x3c6ef372) ^ stream) >>> 0) / 0x1_0000_0000;

/** A parameter's value for the particle of an ordinal. */
export type Draw = (ordinal: number) => number;

export const seedOf = (file: ParticleFile, system: ParticleSystem): number => streamOf(file.seed, String(system.seed));

export function drawOf(seed: number, parameter: string, [least, most]: Range = [0, 1]): Draw {
  const stream = streamOf(seed, parameter);
  return (ordinal) => least + (most - least) * randomAt(stream, ordinal);
}

/** The index that a number from 0 to 1 picks. If every weight is 0, they count alike. */
export function pickByWeight(choices: readonly { readonly weight: number }[], random: number): number {
  let left = random * choices.reduce((sum, { weight }) => sum + weight, 0);
  const picked = choices.findIndex(({ weight }) => (left -= weight) < 0);
  return picked < 0 ? Math.floor(random * choices.length) : picked;
}
