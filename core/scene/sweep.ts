// Plays a whole film once, for what needs every moment of it: the sound mix and the subtitles.
import type { Film } from '../film/film.js';
import type { Action } from '../film/operations.js';
import { Progress } from './progress.js';
import type { World } from './world.js';

export interface Moment {
  readonly atMs: number;
  /** When the async loop that it belongs to stops. */
  readonly cutMs: number;
  readonly action: Action;
  /** As the action left it. It is one object throughout, and changes with the next moment. */
  readonly world: World;
}

/** Every operation in the order that it happens, each round of a loop too. Nothing is drawn or simulated, and no code is run. */
export function* sweep(film: Film, insets: readonly Film[] = film.insets): Generator<Moment> {
  const progress = new Progress(film, undefined, { insets }, 'script');
  for (let due; typeof (due = progress.next) === 'object' && due.atMs <= film.durationMs;) {
    progress.take(due);
    if (due.operation) yield { atMs: due.atMs, cutMs: due.cutMs, action: due.operation.action, world: progress.world };
  }
}
