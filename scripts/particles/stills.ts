// Pictures of the presets as they play.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import type { CreateLayer } from '../../core/draw/context.js';
import { Layers } from '../../core/draw/layer.js';
import { paintPatches } from '../../core/draw/mesh/paint-patches.js';
import { Effect } from '../../core/particles/effect.js';
import { fileOf } from '../../core/particles/file.js';
import { patchesOfFrame } from '../../core/particles/patches.js';
import { folderOf, POSES, type Preset } from './presets.js';

const NIGHT = '#141A33';
const createLayer: CreateLayer = (width, height) => createCanvas(width, height).getContext('2d');

export async function stillOf(
  preset: Preset,
  width: number,
  height: number,
  seconds: number = POSES[preset].seconds,
): Promise<Canvas> {
  const folder = folderOf(preset);
  const images = new Map<string, Image>();
  for (const name of readdirSync(path.join(folder, 'images')))
    images.set(`images/${name}`, await loadImage(path.join(folder, 'images', name)));
  const file = fileOf(JSON.parse(readFileSync(path.join(folder, `${preset}.particles.json`), 'utf8')), (name) => {
    const image = images.get(name);
    return image && { width: image.width, height: image.height, file: { path: name, stamp: preset } };
  });

  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, width, height);
  const [[x, y], scale] = [POSES[preset].middle, height / POSES[preset].height];
  context.setTransform(scale, 0, 0, scale, width / 2 - x * scale, height / 2 - y * scale);
  const patches = patchesOfFrame(file, new Effect(file).playAt(seconds));
  paintPatches(context, patches, { layers: Layers.of(createLayer), image: (ref) => images.get(ref.path) });
  return canvas;
}
