// The clips that decide where an actor stands.
import type { ActorId, Clip, Film } from '../film/film.js';
import { commandNumbered, type CommandId } from '../vocabulary/commands.js';

/** A clip's newest run. */
export interface Placing {
  readonly clip: Clip;
  readonly command: CommandId;
  readonly startMs: number;
  readonly endMs: number;
}

const WRITES: readonly CommandId[] = ['set', 'increase', 'decrease'];
const STAGINGS: readonly CommandId[] = ['enter', 'attach', 'detach'];

export const isWrite = ({ command }: Placing): boolean => WRITES.includes(command);

function newestStart({ startMs, repeat }: Clip, atMs: number): number {
  if (!repeat) return startMs;
  const rounds = Math.floor((Math.min(atMs, repeat.untilMs - 1) - startMs) / repeat.periodMs);
  return startMs + Math.max(0, rounds) * repeat.periodMs;
}

/** What has placed an actor up to a time, the newest first. */
export function placingsOf({ clips }: Film, actor: ActorId, atMs: number): Placing[] {
  const placings: Placing[] = [];
  for (const clip of clips) {
    if (clip.startMs > atMs || !clip.actors.includes(actor)) continue;
    const command = commandNumbered(clip.command)?.id;
    if (!command) continue;
    const writes = WRITES.includes(command) && (clip.label === '位置' || clip.label === '相对位置');
    if (!writes && !STAGINGS.includes(command)) continue;
    const startMs = newestStart(clip, atMs);
    placings.push({ clip, command, startMs, endMs: startMs + clip.endMs - clip.startMs });
  }
  return placings.sort((a, b) => a.startMs - b.startMs).reverse();
}

/** The clip that best stands for an actor at a time. A 碎片 never enters, and is stood for by its 碎片源. */
export function clipOfActor(film: Film, actor: ActorId, atMs: number): Clip | undefined {
  const ids = [actor, film.actors[actor]?.piece?.cutter];
  const concerns = ({ actors }: Clip): boolean => actors.some((id) => ids.includes(id));
  return (
    placingsOf(film, actor, atMs)[0]?.clip ??
    film.clips.findLast((clip) => clip.startMs <= atMs && concerns(clip)) ??
    film.clips.find(concerns)
  );
}
