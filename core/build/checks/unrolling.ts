// A film's operations of some kind in time order, with the rounds of its async loops written out.
import type { Film } from '../../film/film.js';
import type { Action, Operation } from '../../film/operations.js';

/** Loops are unrolled only so far: a clash between two of them shows early if at all. */
const MOST_UNROLLED = 20_000;

export interface Occurrence<Kind extends Action> {
  readonly action: Kind;
  readonly order: number;
  readonly startMs: number;
  /** When the loops around it stop. */
  readonly cutMs: number;
}

export function occurrencesIn<Kind extends Action>(
  film: Film,
  isWanted: (action: Action) => action is Kind,
): Occurrence<Kind>[] {
  const found: Occurrence<Kind>[] = [];
  let unrolled = 0;
  const holdsAny = (operations: readonly Operation[]): boolean =>
    operations.some(({ action }) => (action.do === 'loop' ? holdsAny(action.loop.operations) : isWanted(action)));
  const collect = (operations: readonly Operation[], baseMs: number, cutMs: number): void => {
    for (const { atMs, order, action } of operations) {
      const startMs = baseMs + atMs;
      if (action.do !== 'loop') {
        if (startMs <= cutMs && isWanted(action)) found.push({ action, order, startMs, cutMs });
      } else if (holdsAny(action.loop.operations)) {
        const { leadMs, periodMs, stopMs = Infinity, lastsMs = Infinity } = action.loop;
        const untilMs = Math.min(cutMs, stopMs, startMs + leadMs + lastsMs);
        for (
          let round = startMs + leadMs;
          round < Math.min(untilMs, film.durationMs) && unrolled < MOST_UNROLLED;
          round += periodMs
        ) {
          unrolled += action.loop.operations.length;
          collect(action.loop.operations, round, untilMs);
        }
      }
    }
  };
  collect(film.operations, 0, Infinity);
  return unrolled > 0 ? found.sort((a, b) => a.startMs - b.startMs || a.order - b.order) : found;
}
