import type { Box } from '../../project/catalogue.js';
import type { BlendMode } from '../../rig/data.js';
import type { Patch } from '../../rig/patch.js';
import { IDENTITY, type Matrix } from '../../scene/matrix.js';
import { cropped, isEmpty, joined } from '../area.js';
import type { DrawContext, PixelData } from '../context.js';
import { lay } from '../layer.js';
import type { Means } from '../means.js';
import { matrixOf, within } from '../placing.js';
import { reachOfPatch } from './extent.js';
import { PLACEHOLDER, textureOf } from './pages.js';
import { Rasteriser, type Sheet } from './rasteriser.js';
import { straightened } from './texel.js';

const OPERATIONS: Readonly<Record<BlendMode, string>> = {
  normal: 'source-over',
  additive: 'lighter',
  multiply: 'multiply',
  screen: 'screen',
};

/** Patches of one blend mode that follow each other. Blending them together first, and then as one, gives the same. */
interface Run {
  readonly blend: BlendMode;
  readonly members: { readonly patch: Patch; readonly area: Box }[];
  area: Box;
}

const rasteriser = new Rasteriser();
/** Each pooled canvas has its pixels to paint in. */
const buffers = new WeakMap<DrawContext, PixelData>();

function runsOf(patches: readonly Patch[], matrix: Matrix, bounds: Box): Run[] {
  const runs: Run[] = [];
  for (const patch of patches) {
    const area = cropped(reachOfPatch(patch, matrix), bounds);
    if (isEmpty(area)) continue;
    const last = runs.at(-1);
    if (last?.blend === patch.blend) {
      last.members.push({ patch, area });
      last.area = joined(last.area, area);
    } else runs.push({ blend: patch.blend, members: [{ patch, area }], area });
  }
  return runs;
}

function straighten({ pixels, stride, area }: Sheet): void {
  for (let row = 0; row < area.height; row++) {
    for (let at = row * stride, end = at + area.width; at < end; at++) {
      const alpha = pixels[at]! >>> 24;
      if (alpha !== 0 && alpha !== 255) pixels[at] = straightened(pixels[at]!);
    }
  }
}

function fill(
  { members, area }: Omit<Run, 'blend'>,
  matrix: Matrix,
  { data, width, height }: PixelData,
  means: Means,
): void {
  const sheet = { pixels: new Int32Array(data.buffer, data.byteOffset, width * height), stride: width, area };
  sheet.pixels.fill(0, 0, width * area.height);
  rasteriser.begin(sheet, matrix);
  let file: Patch['image'] | undefined;
  let image: unknown;
  for (const { patch, area: reach } of members) {
    if (patch.image !== file) image = means.image?.((file = patch.image));
    rasteriser.paint(patch, image ? textureOf(image, patch, means.layers) : PLACEHOLDER, reach);
  }
  straighten(sheet);
}

/** Fills the top left of a buffer with an area's pixels. */
export function rasterise(patches: readonly Patch[], matrix: Matrix, area: Box, into: PixelData, means: Means): void {
  fill({ members: runsOf(patches, matrix, area).flatMap(({ members }) => members), area }, matrix, into, means);
}

function paintRun(context: DrawContext, run: Run, matrix: Matrix, means: Means): void {
  const { layers } = means;
  const { blend, area } = run;
  const layer = layers.take(area);
  const { width, height } = layer.context.canvas;
  const buffer = buffers.get(layer.context) ?? layer.context.createImageData(width, height);
  buffers.set(layer.context, buffer);
  fill(run, matrix, buffer, means);
  layer.context.putImageData(buffer, 0, 0, 0, 0, area.width, area.height);
  lay(context, layer, { blend: OPERATIONS[blend] });
  layers.release(layer);
}

/**
 * Paints patches from back to front, under the context's transform, clip and opacity. Each blends with all that the
 * canvas holds. One whose image is not there is a grey shape. A change of blend mode costs a layer.
 */
export function paintPatches(context: DrawContext, patches: readonly Patch[], means: Means): void {
  const matrix = matrixOf(context);
  const { width, height } = context.canvas;
  const bounds = means.clipped?.context === context ? means.clipped.area : { x: 0, y: 0, width, height };
  within(context, IDENTITY, () => {
    context.setTransform(...IDENTITY);
    for (const run of runsOf(patches, matrix, bounds)) paintRun(context, run, matrix, means);
  });
}
