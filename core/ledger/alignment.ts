// How the states that two characters share fall on one frame grid.
import { gcd } from '../math/numbers.js';
import type { Character } from './ledger.js';

export interface Alignment {
  readonly a: string;
  readonly b: string;
  readonly state: string;
  readonly framesA: number;
  readonly framesB: number;
  /** The longest step that divides both. */
  readonly gcd: number;
  /** How many frames pass until both start again together. */
  readonly lcm: number;
}

export const lcm = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : (a / gcd(a, b)) * b);

export function align(a: Character, b: Character, state: string): Alignment | undefined {
  const [framesA, framesB] = [a.states.get(state)?.measure?.frames, b.states.get(state)?.measure?.frames];
  if (framesA === undefined || framesB === undefined) return undefined;
  return { a: a.id, b: b.id, state, framesA, framesB, gcd: gcd(framesA, framesB), lcm: lcm(framesA, framesB) };
}

/** For each pair of characters in the order written: every state that they share, or only the one named. */
export function alignments(characters: readonly Character[], only?: string): Alignment[] {
  return characters.flatMap((a, i) => {
    const states = only === undefined ? [...a.states.keys()] : [only];
    return characters.slice(i + 1).flatMap((b) => states.flatMap((state) => align(a, b, state) ?? []));
  });
}
