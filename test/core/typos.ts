// Slips of one character, as a writer's fingers and input method make them.
import fc from 'fast-check';
import { readingsOf } from '../../core/text/likeness.js';

const COMMON = Array.from({ length: 3755 }, (_, i) =>
  new TextDecoder('gb18030').decode(Uint8Array.of(0xb0 + Math.floor(i / 94), 0xa1 + (i % 94))),
);
const KEYS = Array.from('【】，。；：“”、 aex1');

const homophonesOf = (character: string) =>
  COMMON.filter((other) => other !== character && readingsOf(character).includes(readingsOf(other)[0] ?? ''));

export interface Typo {
  readonly text: string;
  /** The line that it is on, from 0. */
  readonly line: number;
}

/** A character is dropped, doubled, swapped for a homophone or for any other, or a stray one is typed before it. */
export function typosOf(text: string, count: number, seed: number): Typo[] {
  const places = [...text.matchAll(/[^\n]/gu)];
  const slip = fc.tuple(fc.nat(places.length - 1), fc.nat(4), fc.nat(1 << 20));
  return fc.sample(fc.noBias(slip), { numRuns: count, seed }).map(([place, kind, pick]) => {
    const { 0: character = '', index = 0 } = places[place] ?? {};
    const among = (choices: string[]) => choices[(pick >> 1) % choices.length] ?? '';
    const stray = among(pick % 2 ? KEYS : COMMON);
    const typed =
      ['', character.repeat(2), kind === 2 ? among(homophonesOf(character)) || stray : '', stray, stray + character][
        kind
      ] ?? '';
    return {
      text: text.slice(0, index) + typed + text.slice(index + character.length),
      line: text.slice(0, index).split('\n').length - 1,
    };
  });
}
