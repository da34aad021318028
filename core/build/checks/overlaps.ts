// Finds 变更为 that start while another of the same property is still under way.
import { overlappingChange } from '../../diagnostics/timing.js';
import type { Operation, Place } from '../../film/operations.js';
import { inFile } from '../../syntax/script.js';
import { isNumeric, PROPERTY_NAMES } from '../../vocabulary/properties.js';
import type { Production } from '../production.js';

/** Loops are unrolled only so far: a clash between two of them shows early if at all. */
const MOST_UNROLLED = 20_000;

interface Change {
  readonly place: Place;
  readonly order: number;
  readonly startMs: number;
  readonly endMs: number;
}

/** A property that the vocabulary lacks is a graph's parameter. */
const canTween = ({ property }: Place): boolean => isNumeric(PROPERTY_NAMES.find(property)?.type ?? 'number');

const setsIn = (operations: readonly Operation[]): boolean =>
  operations.some(({ action }) => action.do === 'set' || (action.do === 'loop' && setsIn(action.loop.operations)));

export function checkOverlaps({ film, reel, build }: Production): void {
  const changes: Change[] = [];
  let unrolled = 0;
  const collect = (operations: readonly Operation[], baseMs: number, cutMs: number): void => {
    for (const { atMs, order, action } of operations) {
      const startMs = baseMs + atMs;
      if (action.do === 'set' && startMs <= cutMs && canTween(action.place)) {
        changes.push({ place: action.place, order, startMs, endMs: Math.min(cutMs, startMs + action.pace.durationMs) });
      } else if (action.do === 'loop' && setsIn(action.loop.operations)) {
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
  if (unrolled > 0) changes.sort((a, b) => a.startMs - b.startMs || a.order - b.order);

  const running = new Map<string, Change[]>();
  for (const change of changes) {
    const { actor, property, component } = change.place;
    const key = `${actor} ${PROPERTY_NAMES.find(property)?.storedAs ?? property}`;
    const others = (running.get(key) ?? []).filter(({ endMs }) => endMs > change.startMs);
    const clashes = ({ place }: Change): boolean =>
      component === undefined || place.component === undefined || place.component === component;
    const [earlier, clause] = [reel.sources[others.find(clashes)?.order ?? -1], reel.sources[change.order]];
    if (earlier && clause && !build.findings.isFlawed(earlier)) {
      const details = { actor: film.actors[actor]?.name ?? '', property, row: earlier.line.row };
      build.findings.report(clause, overlappingChange.at(inFile(clause, clause.read), details));
    }
    running.set(key, [...others.filter((other) => !clashes(other)), change]);
  }
}
