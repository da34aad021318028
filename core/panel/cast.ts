// What the inspector lists.
import type { Player } from '../scene/player.js';
import type { ActorState, ShownValue } from '../scene/state.js';

/** The actors on the current stage from front to back, then the stage's own camera and subtitle. */
export function castOf(player: Player, atMs: number): ActorState[] {
  const { order, actors } = player.stateAt(atMs);
  const isOwn = ({ id }: ActorState): number => Number(player.film.actors[id]?.defaultOf !== undefined);
  return order
    .flatMap((name) => actors[name] ?? [])
    .reverse()
    .sort((a, b) => isOwn(a) - isOwn(b));
}

/** A value as a script would write it. */
export function shownAs(value: ShownValue, decimals = 2): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(Number(value.toFixed(decimals)) + 0);
  if (typeof value === 'boolean') return value ? '是' : '否';
  return value?.length ? value.map((part) => shownAs(part, decimals)).join(', ') : '–';
}
