// Atlas pages and patches made by hand.
import { loadImage } from '@napi-rs/canvas';
import { encode } from 'fast-png';
import { keepSource } from '../../../core/images/stored-pixels.js';
import type { Patch } from '../../../core/rig/patch.js';
import type { ArtNode, ImageRef, SceneNode } from '../../../core/scene/scene.js';
import { draw, PLACED, scene } from './canvas.js';

const pages = new Map<string, unknown>();
export const image = ({ path }: ImageRef) => pages.get(path);

export function pngOf(width: number, height: number, colourAt: (x: number, y: number) => number[]) {
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let i = 0; i < width * height; i++) data.set(colourAt(i % width, Math.floor(i / width)), 4 * i);
  return Buffer.from(encode({ width, height, data }));
}

export async function page(width: number, height: number, colourAt: (x: number, y: number) => number[]) {
  const bytes = pngOf(width, height, colourAt);
  const [path, loaded] = [`${pages.size}.png`, await loadImage(bytes)];
  keepSource(loaded, bytes);
  pages.set(path, loaded);
  return { path, stamp: '1' };
}

export const plain = (colour: number[]) => page(2, 2, () => colour);

/** A square around the origin. */
export const quad = (file: ImageRef, half = 50, more: Partial<Patch> = {}): Patch => ({
  image: file, premultiplied: false, points: [-half, -half, half, -half, half, half, -half, half],
  uvs: [0, 0, 1, 0, 1, 1, 0, 1], triangles: [0, 1, 2, 2, 3, 0], light: [1, 1, 1, 1], blend: 'normal', ...more,
}); // prettier-ignore

export const skinned = (patches: Patch[], more: Partial<ArtNode> = {}): ArtNode => ({
  ...PLACED, type: 'art', layers: [{ ...PLACED, type: 'skin', patches }], ...more,
}); // prettier-ignore

export const shown = (nodes: SceneNode[], transparent = false) =>
  draw(scene(nodes, { size: [160, 160] }), { image, transparent });
