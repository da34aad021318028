import type { Film } from '../core/film/film.js';
import { reasonOf } from '../core/panel/messages.js';
import type { PlayOptions } from '../core/scene/progress.js';
import { physicsFor } from '../server/physics.js';
import { WrongCall } from './wrong-call.js';

/** Without the engine a film would play as if nothing fell, so a failure to load it ends the command. */
export async function playOptionsFor(film: Film): Promise<PlayOptions> {
  try {
    return { physics: await physicsFor(film) };
  } catch (error) {
    throw new WrongCall(`物理引擎没能载入（${reasonOf(error).split('\n')[0] ?? ''}）。请重新安装 juben。`);
  }
}
