// Which image of a moving picture shows at a time.
import type { ActorId } from '../film/film.js';
import type { Art } from '../project/catalogue.js';
import { clockAt } from './clock.js';
import type { ImageRef } from './scene.js';
import type { Clock, World } from './world.js';

/** Sequences and GIFs loop, and a video holds its last picture. All of an actor's layers run on its one clock. */
export function imageAt(world: World, root: ActorId, art: Art, atMs: number): ImageRef | undefined {
  return art.is === 'still' ? art.file : imageOfArt(art, clockAt(world, root, atMs), !!world.live(root).tracks['帧率']);
}

export function imageOfArt(
  art: Art,
  { elapsedMs, frames }: Pick<Clock, 'elapsedMs' | 'frames'>,
  hasRate = false,
): ImageRef | undefined {
  if (art.is === 'still') return art.file;
  // The margin keeps a count such as 12 × (1 / 12) from falling just short of a whole frame.
  const turn = (count: number): number => Math.floor(frames + 1e-6) % count;
  if (art.is === 'sequence') return art.files[turn(art.files.length)];
  if (art.is === 'video') return { ...art.file, atMs: Math.max(0, Math.min(elapsedMs, art.durationMs - 1)) };
  // A GIF keeps its own pace until the script gives it a 帧率.
  if (hasRate) return { ...art.file, frame: turn(art.delaysMs.length) };
  let left = (elapsedMs + 1e-6) % art.delaysMs.reduce((sum, delay) => sum + delay, 0);
  return {
    ...art.file,
    frame: Math.max(
      0,
      art.delaysMs.findIndex((delay) => (left -= delay) < 0),
    ),
  };
}
