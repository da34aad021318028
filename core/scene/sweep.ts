// Plays a whole film once, for what needs every moment of it: the sound mix and the subtitles.
import type { Film } from '../film/film.js';
import type { Action } from '../film/operations.js';
import { Characters } from './characters/characters.js';
import { perform } from './perform.js';
import { Schedule } from './schedule.js';
import { World } from './world.js';

export interface Moment {
  readonly atMs: number;
  /** When the async loop that it belongs to stops. */
  readonly cutMs: number;
  readonly action: Action;
  /** As the action left it. It is one object throughout, and changes with the next moment. */
  readonly world: World;
}

/** Every operation in the order that it happens, each round of a loop too. Nothing is drawn and no code is run. */
export function* sweep(film: Film, insets: readonly Film[] = film.insets): Generator<Moment> {
  const world = new World(film, insets, undefined, Characters);
  const schedule = new Schedule(film);
  for (let due; (due = schedule.next) && due.atMs <= film.durationMs;) {
    schedule.advance();
    perform(world, schedule, due, () => []);
    if (due.operation) yield { atMs: due.atMs, cutMs: due.cutMs, action: due.operation.action, world };
  }
}
