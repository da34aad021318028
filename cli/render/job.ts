import type { Canvas } from '@napi-rs/canvas';
import { countOf, pictureKeyOf, type FrameRange } from '../../core/export/frames.js';
import { timeOfFrame } from '../../core/film/film.js';
import type { Vector } from '../../core/project/catalogue.js';
import type { Player } from '../../core/scene/player.js';
import type { Scene } from '../../core/scene/scene.js';
import type { Draft } from '../output-file.js';
import type { ProgressReport } from '../progress.js';
import type { Renderer } from './renderer.js';

/** An export of a run of frames. */
export interface Job {
  readonly player: Player;
  readonly renderer: Renderer;
  /** The project's folder. */
  readonly root: string;
  /** The folder of the bundles. */
  readonly dist: string;
  readonly range: FrameRange;
  readonly size: Vector;
  readonly transparent: boolean;
  readonly draft: Draft;
  readonly progress: ProgressReport;
  readonly signal: AbortSignal;
}

/** What `take` makes of each frame, in order. A frame whose scene has not changed is not drawn again. */
export async function* picturesOf<Picture>(
  { player, range, progress, signal }: Job,
  take: (scene: Scene) => Promise<Picture>,
): AsyncGenerator<Picture> {
  const advance = progress.begin('picture', countOf(range));
  let last: { key: string; picture: Picture } | undefined;
  for (let frame = range.first; frame <= range.last; frame++) {
    const scene = player.sceneAt(timeOfFrame(frame, player.film.fps));
    const key = pictureKeyOf(scene);
    if (last?.key !== key) last = { key, picture: await take(scene) };
    // A signal is heard only between turns of the event loop.
    else await new Promise(setImmediate);
    signal.throwIfAborted();
    yield last.picture;
    advance(frame - range.first + 1);
  }
}

/** RGBA, not multiplied by its alpha. */
export function pixelsOf(canvas: Canvas): Uint8Array {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Uint8Array(data.buffer, data.byteOffset, data.length);
}
