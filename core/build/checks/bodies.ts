// Finds tweens that start on an actor while physics is moving it.
import { tweenedBody } from '../../diagnostics/timing.js';
import type { ActorId } from '../../film/film.js';
import type { Action } from '../../film/operations.js';
import { inFile } from '../../syntax/script.js';
import type { Production } from '../production.js';
import { occurrencesIn } from './unrolling.js';

const SIMULATED: ReadonlySet<string> = new Set(['位置', '相对位置', '旋转角度', '相对旋转角度']);

/** The values that hand an actor over to physics. */
const RELEASING = new Map<string, unknown>([
  ['刚体', '动态'],
  ['布娃娃', true],
]);

type Relevant = Action & { do: 'set' | 'add' | 'orbit' | 'code' | 'renew' };

function tweenedBy(action: Action): readonly ActorId[] {
  if (action.do === 'code') return action.durationMs > 0 ? action.actors : [];
  if (action.do === 'orbit') return action.pace.durationMs > 0 ? [action.actor] : [];
  const isTween = (action.do === 'set' || action.do === 'add') && action.pace.durationMs > 0;
  return isTween && SIMULATED.has(action.place.property) ? [action.place.actor] : [];
}

const isRelevant = (action: Action): action is Relevant =>
  action.do === 'renew' ||
  (action.do === 'set' && RELEASING.has(action.place.property)) ||
  tweenedBy(action).length > 0;

export function checkBodies({ film, reel, build }: Production): void {
  if (!reel.simulates) return;
  /** The dynamic bodies, each with the line and the property that made it one. */
  const dynamic = new Map<ActorId, { row: number; property: string }>();
  for (const { action, order } of occurrencesIn(film, isRelevant)) {
    const clause = reel.sources[order];
    if (!clause) continue;
    if (action.do === 'renew') dynamic.delete(action.actor);
    else if (action.do === 'set' && RELEASING.has(action.place.property)) {
      const { actor, property } = action.place;
      if (action.value.is === 'literal' && action.value.value === RELEASING.get(property))
        dynamic.set(actor, { row: clause.line.row, property });
      else if (dynamic.get(actor)?.property === property) dynamic.delete(actor);
    }
    const actor = tweenedBy(action).find((id) => dynamic.has(id)) ?? -1;
    const since = dynamic.get(actor);
    if (since)
      build.findings.report(
        clause,
        tweenedBody.at(inFile(clause, clause.read), {
          actor: film.actors[actor]?.name ?? '',
          row: since.row,
          isRagdoll: since.property === '布娃娃',
        }),
      );
  }
}
