// How long two builds of a script play alike, so that what was simulated before an edit need not be simulated again.
import isEqual from 'fast-deep-equal';
import type { ActorId, Film } from '../film/film.js';
import type { Action, Expression } from '../film/operations.js';
import { PROPERTIES } from '../vocabulary/properties.js';
import { Schedule, type Due } from './schedule.js';
import type { World } from './world.js';

type Setting = Pick<World, 'film' | 'insets'>;

export interface CommonPast {
  /** All that happens before this time is the same in both. */
  readonly untilMs: number;
  /** The actors that differ. None of them has a part in that past. */
  readonly recast: ReadonlySet<ActorId>;
}

const HOLDS_ACTORS = new Set(PROPERTIES.filter(({ type }) => type.startsWith('actor')).map(({ name }) => name));

function actorsRead(value: Expression): ActorId[] {
  if (value.is === 'pair') return [...actorsRead(value.x), ...actorsRead(value.y)];
  return value.is === 'offset' ? actorsRead(value.from) : value.is === 'read' ? [value.place.actor] : [];
}

function actorsIn(action: Action): readonly ActorId[] {
  switch (action.do) {
    case 'set':
    case 'add': {
      const { place, value } = action;
      const held = value.is === 'literal' && HOLDS_ACTORS.has(place.property) ? (value.value as ActorId[]) : [];
      return [place.actor, ...actorsRead(value), ...held];
    }
    case 'orbit':
      return [action.actor, action.around, ...actorsRead(action.degrees)];
    case 'remove':
      return [action.place.actor];
    case 'enter':
      return [action.actor, action.stage];
    case 'clear':
      return [action.stage, action.camera, action.subtitle, ...action.keep];
    case 'reorder':
      return [action.actor, action.beside];
    case 'attach':
      return [action.actor, action.parent];
    case 'say':
      return [action.stage, ...action.actors];
    case 'code':
      return action.actors;
    case 'cut':
      return [action.cutter, action.stage, ...action.sources, ...action.pieces];
    case 'camera':
      return [action.stage, action.camera];
    case 'stage':
      return [action.stage];
    case 'loop':
      return [];
    default:
      return [action.actor];
  }
}

function recastIn(one: Film, other: Film): Set<ActorId> {
  const isKept = one.assets.map((asset, i) => isEqual(asset, other.assets[i]));
  const recast = new Set<ActorId>();
  for (let id = 0; id < Math.max(one.actors.length, other.actors.length); id++) {
    const actor = one.actors[id];
    if (!isEqual(actor, other.actors[id]) || isKept[actor?.asset ?? -1] === false) recast.add(id);
  }
  // A child comes and goes with its root, without being named.
  for (const id of recast)
    for (const { part } of [one, other].flatMap(({ actors }) => actors[id] ?? [])) if (part) recast.add(part.root);
  return recast;
}

/** What the loops around an operation make of it. The film's length cuts loops too, and nearly every edit changes that. */
function cutOf({ atMs, cutMs }: Due, action: Action, film: Film): number {
  if (action.do === 'perform' && cutMs < film.durationMs) return -cutMs;
  const lastsMs = 'pace' in action ? action.pace.durationMs : 'durationMs' in action ? action.durationMs : 0;
  return Math.min(cutMs, atMs + lastsMs);
}

/** Clips point into the text, which an edit shifts, and play no part. */
const playedIn = (insets: readonly Film[]): Film[] => insets.map((inset) => ({ ...inset, clips: [] }));

/** It looks no further than `horizonMs`. */
export function commonPastOf(former: Setting, present: Setting, horizonMs: number): CommonPast {
  const [one, other] = [former.film, present.film];
  const groundOf = (film: Film): unknown[] => [film.fps, film.size, film.simulates, film.solverIterations];
  if (!isEqual(groundOf(one), groundOf(other))) return { untilMs: 0, recast: new Set() };
  const recast = recastIn(one, other);
  let untilMs = Math.min(one.durationMs, other.durationMs);
  for (const id of recast)
    for (const { actors } of [one, other]) untilMs = Math.min(untilMs, actors[id]?.bornMs ?? Infinity);

  let hasSameInsets: boolean | undefined;
  const isAlike = (due: Due, twin: Due): boolean => {
    const [action, echo] = [due.operation?.action, twin.operation?.action];
    if (!action || !echo || due.atMs !== twin.atMs) return false;
    // A loop's operations are compared as they come.
    if (action.do === 'loop') return echo.do === 'loop';
    if (!isEqual(action, echo) || cutOf(due, action, one) !== cutOf(twin, echo, other)) return false;
    // 秒前 can take an operation back to before its actor was made.
    if (recast.size > 0 && actorsIn(action).some((id) => recast.has(id))) return false;
    if (action.do === 'show') return (hasSameInsets ??= isEqual(playedIn(former.insets), playedIn(present.insets)));
    // The end of a run of code waits in a checkpoint with its rank.
    return (
      action.do !== 'code' || (one.codes[action.code] === other.codes[action.code] && isEqual(due.rank, twin.rank))
    );
  };

  const [old, fresh] = [new Schedule(one), new Schedule(other)];
  for (;;) {
    const [due, twin] = [old.next, fresh.next];
    const atMs = Math.min(due?.atMs ?? Infinity, twin?.atMs ?? Infinity);
    if (atMs >= untilMs || atMs > horizonMs || !due || !twin || !isAlike(due, twin))
      return { untilMs: Math.min(untilMs, atMs), recast };
    old.advance();
    fresh.advance();
  }
}
