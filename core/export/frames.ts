// Which frames an export holds, how large they are, and what their files are called.
import type { Vector } from '../project/catalogue.js';
import type { Scene } from '../scene/scene.js';

/** Frames count from 0, and both ends are included. */
export interface FrameRange {
  readonly first: number;
  readonly last: number;
}

export const countOf = ({ first, last }: FrameRange): number => last - first + 1;

/** The sample at which a frame begins. One part's sound ends exactly where the next one's starts. */
export const sampleOfFrame = (frame: number, fps: number, sampleRate: number): number =>
  Math.round((frame * sampleRate) / fps);

/** yuv420p needs even sides. */
export const evenSize = ([width, height]: Vector, scale = 1): Vector => [
  2 * Math.round((width * scale) / 2),
  2 * Math.round((height * scale) / 2),
];

export const frameFileName = (frame: number): string => `${`${frame}`.padStart(6, '0')}.png`;

/** Scenes with the same key draw the same pixels. */
export const pictureKeyOf = (scene: Scene): string => JSON.stringify({ ...scene, atMs: 0, sounds: [] });
