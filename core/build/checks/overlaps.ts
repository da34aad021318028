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
  readonly endMs: number;
}

/** A property that the vocabulary lacks is a graph's parameter. */
const canTween = ({ property }: Place): boolean => isNumeric(PROPERTY_NAMES.find(property)?.type ?? 'number');

const isChange = (action: Action): action is Action & { do: 'set' } => action.do === 'set' && canTween(action.place);

const clash = ({ component: ours }: Place, { component: theirs }: Place): boolean =>
  ours === undefined || theirs === undefined || ours === theirs;

export function checkOverlaps({ film, reel, build }: Production): void {
  /** By stored property and actor. */
  const running = new Map<string, Change[][]>();
  for (const { action, order, startMs, cutMs } of occurrencesIn(film, isChange)) {
    const { place } = action;
    const { actor, property } = place;
    const stored = PROPERTY_NAMES.find(property)?.storedAs ?? property;
    let byActor = running.get(stored);
    if (!byActor) running.set(stored, (byActor = []));
    const changes = (byActor[actor] ??= []);
    let interrupted: Change | undefined;
    let kept = 0;
    for (const other of changes) {
      if (other.endMs <= startMs) continue;
      if (clash(place, other.place)) interrupted ??= other;
      else changes[kept++] = other;
    }
    changes[kept] = { place, order, endMs: Math.min(cutMs, startMs + action.pace.durationMs) };
    changes.length = kept + 1;
    const earlier = interrupted && reel.sources[interrupted.order];
    const clause = reel.sources[order];
    if (earlier && clause && !build.findings.isFlawed(earlier)) {
      const details = { actor: film.actors[actor]?.name ?? '', property, row: earlier.line.row };
      build.findings.report(clause, overlappingChange.at(inFile(clause, clause.read), details));
    }
  }
}
