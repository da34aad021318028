// Plays a film's graphs and montages once, for what they report. No pose is evaluated on the way.
import type { Sandbox } from '../code/runner.js';
import type { Film } from '../film/film.js';
import type { FilmCue } from './characters/animating.js';
import { Progress, timeOf, type PlayOptions } from './progress.js';

export type { FilmCue };

/** In the order of the steps. Once a second of the film it gives undefined, so that a caller can take a breath. */
export function* cuesOf(film: Film, sandbox?: Sandbox, options: PlayOptions = {}): Generator<FilmCue | undefined> {
  if (!film.assets.some(({ rigging }) => rigging?.animation)) return;
  const progress = new Progress(film, sandbox, options, 'logic');
  const heard: FilmCue[] = [];
  progress.world.posing.animating.listener = (cue): void => {
    if (cue.atMs <= film.durationMs) heard.push(cue);
  };
  let breathMs = 1000;
  for (let next; (next = progress.next) !== undefined && timeOf(next) <= film.durationMs;) {
    progress.take(next);
    yield* heard.splice(0);
    if (progress.lastMs < breathMs) continue;
    breathMs = progress.lastMs + 1000;
    yield undefined;
  }
}
