// Matches what a writer typed against a name: by its characters, their pinyin, their initials, or any mix of these.
// A match has a cost, which is 0 for the name itself and grows the more of a guess it is.
import { readingsOf } from '../../../../core/text/likeness.js';
import { fold } from '../../../../core/text/spelling.js';

const COSTS = {
  pinyin: 0.05,
  initial: 0.3,
  rareReading: 0.6,
  homophone: 2,
  lateStart: 4,
  gap: 30,
  characterLeftOut: 0.2,
} as const;

/** A match that costs this much more than the best has skipped characters where the best did not, and is noise. */
export const FAR_WORSE = 20;

/** The characters that were typed, without the marks that input methods put between syllables. */
export type Query = readonly string[];

export const queryOf = (typed: string): Query => [...fold(typed).replace(/['’]/g, '')];

type Step = readonly [length: number, cost: number];

const foldedCharacters = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) foldedCharacters.set(character, (folded = fold(character)));
  return folded;
}

const charactersOf = (name: string): string[] => [...name].map(foldCharacter).filter(Boolean);

/** The ways in which the query, from a place on, can stand for one character. */
function stepsFor(character: string, query: Query, from: number): Step[] {
  const typed = query[from];
  if (typed === undefined) return [];
  if (typed === character) return [[1, 0]];
  const readings = readingsOf(character);
  if (typed > 'z') {
    // One character alone has too many homophones to mean any of them.
    const alike = query.length > 1 && readingsOf(typed).some((reading) => readings.includes(reading));
    return alike ? [[1, COSTS.homophone]] : [];
  }
  const steps: Step[] = [];
  for (const [rarity, reading] of readings.entries()) {
    for (let length = 1; length <= reading.length && spells(query[from + length - 1], reading[length - 1]); length++) {
      const whole = length === reading.length;
      const isInitial = length === 1 || (length === 2 && reading[1] === 'h');
      if (!whole && !isInitial && from + length < query.length) continue;
      steps.push([length, (whole ? COSTS.pinyin : COSTS.initial) + (rarity ? COSTS.rareReading : 0)]);
    }
  }
  return steps;
}

// Input methods take both lve and lue for lüe.
const spells = (typed?: string, letter?: string): boolean => typed === letter || (typed === 'u' && letter === 'v');

/** Carries the cheapest cost of reaching each place in the query over one more character of the name. */
function advance(costs: ReadonlyMap<number, number>, character: string, query: Query): Map<number, number> {
  const next = new Map<number, number>();
  for (const [from, cost] of costs) {
    for (const [length, price] of stepsFor(character, query, from)) keepLeast(next, from + length, cost + price);
  }
  return next;
}

function keepLeast(costs: Map<number, number>, place: number, cost: number): void {
  if (cost < (costs.get(place) ?? Infinity)) costs.set(place, cost);
}

/** The cost of the whole query standing for any part of the name, or Infinity if it does not. */
export function matchCost(query: Query, name: string): number {
  if (query.length === 0) return 0;
  const characters = charactersOf(name);
  if (!characters.some((character) => stepsFor(character, query, 0).length > 0)) return Infinity;
  const afterGap = new Map<number, number>();
  let running = new Map<number, number>();
  let best = Infinity;
  for (const [index, character] of characters.entries()) {
    const entries = new Map(afterGap).set(0, index ? COSTS.lateStart + index * COSTS.characterLeftOut : 0);
    for (const [place, cost] of running) {
      keepLeast(entries, place, cost);
      keepLeast(afterGap, place, cost + COSTS.gap);
    }
    running = advance(entries, character, query);
    const leftOut = characters.length - index - 1;
    best = Math.min(best, (running.get(query.length) ?? Infinity) + leftOut * COSTS.characterLeftOut);
  }
  return best;
}

/** The ways in which the start of the query stands for the whole name: how much of it that takes, and at what cost. */
export function leadingMatches(query: Query, name: string): Map<number, number> {
  let costs = new Map([[0, 0]]);
  for (const character of name) {
    const folded = foldCharacter(character);
    if (folded) costs = advance(costs, folded, query);
    if (costs.size === 0) break;
  }
  return costs;
}
