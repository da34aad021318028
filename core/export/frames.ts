// Which frames an export holds, how large they are, and what their files are called.
import { isBlinking } from '../draw/stand-ins/features.js';
import type { Vector } from '../project/catalogue.js';
import type { Patch } from '../rig/patch.js';
import type { ArtLayer, Scene, SceneNode } from '../scene/scene.js';

/** Frames count from 0, and both ends are included. */
export interface FrameRange {
  readonly first: number;
  readonly last: number;
}

export const countOf = ({ first, last }: FrameRange): number => last - first + 1;

/** The sample at which a frame begins. One part's sound ends exactly where the next one's starts. */
export const sampleOfFrame = (frame: number, fps: number, sampleRate: number): number =>
  Math.round((frame * sampleRate) / fps);

/** yuv420p needs even sides. The longer one follows the shorter, so that the picture fills them with no black sliver. */
export function evenSize([width, height]: Vector, scale = 1): Vector {
  const even = (length: number): number => 2 * Math.round(length / 2);
  const shorter = Math.min(width, height);
  const fitted = even(shorter * scale) / shorter;
  return [even(width * fitted), even(height * fitted)];
}

export const frameFileName = (frame: number): string => `${`${frame}`.padStart(6, '0')}.png`;

const bits = new Float64Array(1);
const halves = new Int32Array(bits.buffer);

/** 64 bits that stand for a list of numbers. Writing a mesh out would take a good part of the time that drawing it does. */
function fingerprintOf(numbers: ArrayLike<number>): string {
  let [one, other] = [numbers.length, 0];
  for (let i = 0; i < numbers.length; i++) {
    bits[0] = numbers[i] ?? 0;
    one = Math.imul(one ^ (halves[0] ?? 0) ^ (other >>> 15), 0x9e3779b1);
    other = Math.imul(other ^ (halves[1] ?? 0) ^ (one >>> 13), 0x85ebca6b);
  }
  return `${one} ${other}`;
}

const keyOfPatch = ({ points, uvs, triangles, clip = [], ...rest }: Patch): unknown[] => [
  rest,
  [points, uvs, triangles, clip].map(fingerprintOf),
];

/** Scenes with the same key draw the same pixels. Only a stand-in looks at the clock, to blink and to act. */
export function pictureKeyOf({ atMs, sounds, ...drawn }: Scene): string {
  return JSON.stringify(drawn, (_, value: unknown) => {
    const node = value as SceneNode | ArtLayer | null | undefined;
    // Particles are hardly ever still, and writing out thousands would take as long as drawing them.
    if (node?.type === 'skin')
      return { ...node, patches: node.isLoose ? atMs : JSON.stringify(node.patches.map(keyOfPatch)) };
    if (node?.type !== 'stand-in') return value;
    return { ...node, clock: node.action ? atMs : isBlinking(node.name, atMs) };
  });
}
