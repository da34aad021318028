// Finds 变更为 that start while another of the same property is still under way.
import { overlappingChange } from '../../diagnostics/timing.js';
import type { Action, Place } from '../../film/operations.js';
import { inFile } from '../../syntax/script.js';
import { isNumeric, PROPERTY_NAMES } from '../../vocabulary/properties.js';
import type { Production } from '../production.js';
import { occurrencesIn } from './unrolling.js';

interface Change {
  readonly place: Place;
  readonly order: number;
  readonly startMs: number;
  readonly endMs: number;
}

/** A property that the vocabulary lacks is a graph's parameter. */
const canTween = ({ property }: Place): boolean => isNumeric(PROPERTY_NAMES.find(property)?.type ?? 'number');

const isChange = (action: Action): action is Action & { do: 'set' } => action.do === 'set' && canTween(action.place);

export function checkOverlaps({ film, reel, build }: Production): void {
  const changes = occurrencesIn(film, isChange).map(({ action, order, startMs, cutMs }): Change => ({
    place: action.place,
    order,
    startMs,
    endMs: Math.min(cutMs, startMs + action.pace.durationMs),
  }));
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
