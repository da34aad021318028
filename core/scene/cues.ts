// Plays a film's graphs and montages once, for what they report. No pose is evaluated on the way.
import type { Sandbox } from '../code/runner.js';
import type { Film } from '../film/film.js';
import type { FilmCue } from './characters/animating.js';
import { Progress, timeOf, type PlayOptions } from './progress.js';

export type { FilmCue };

/** Equal for the beginning and the end of one lasting notify. */
export const keyOfCue = ({ actor, name, source }: FilmCue): string => JSON.stringify([actor, name, source]);

/** In the order of the steps. Once a second, or at each step of physics, it gives undefined, so that a caller can take a breath. */
export function* cuesOf(film: Film, sandbox?: Sandbox, options: PlayOptions = {}): Generator<FilmCue | undefined> {
  if (!film.assets.some(({ rigging }) => rigging?.animation)) return;
  const progress = new Progress(film, sandbox, options, 'logic');
  const heard: FilmCue[] = [];
  const open = new Map<string, FilmCue>();
  progress.world.posing.animating.listener = (cue): void => {
    if (cue.atMs > film.durationMs) return;
    heard.push(cue);
    if (cue.is === 'begin') open.set(keyOfCue(cue), cue);
    else if (cue.is === 'end') open.delete(keyOfCue(cue));
  };
  let breathMs = 1000;
  for (let next; (next = progress.next) !== undefined && timeOf(next) <= film.durationMs;) {
    progress.take(next);
    yield* heard.splice(0);
    // A character that leaves takes no more steps, in which its lasting notifies could end.
    for (const [key, begun] of typeof next === 'number' ? [] : open) {
      if (progress.world.live(begun.actor).stage !== undefined) continue;
      open.delete(key);
      yield { ...begun, is: 'end', atMs: Math.max(begun.atMs, progress.lastMs) };
    }
    if (progress.lastMs < breathMs && !progress.simulating) continue;
    breathMs = progress.lastMs + 1000;
    yield undefined;
  }
}
