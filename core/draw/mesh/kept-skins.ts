// A draft shows the same patches for some frames. They are rasterised once, and that picture is carried along.
import type { Patch } from '../../rig/patch.js';
import type { Box } from '../../project/catalogue.js';
import { invert, type Matrix } from '../../scene/matrix.js';
import { cropped, grown } from '../area.js';
import type { DrawContext, PixelData } from '../context.js';
import { lay } from '../layer.js';
import type { Means } from '../means.js';
import { matrixOf, transformBox } from '../placing.js';
import { rasterise } from './paint-patches.js';

/** In pixels. Anything larger is better cut to the canvas and painted afresh. */
const LONGEST = 512;
/** Canvases grow by so much, so that a swinging arm does not need a new one. */
const STEP = 32;
const EVERYWHERE: Box = { x: -1e6, y: -1e6, width: 2e6, height: 2e6 };

interface Kept {
  readonly context: DrawContext;
  readonly buffer: PixelData;
  readonly patches: readonly Patch[];
  readonly area: Box;
  /** From the pixels back to the patches' coordinates. */
  readonly back: Matrix;
}

const kept = new WeakMap<object, Kept>();

function renewed(former: Kept | undefined, patches: readonly Patch[], area: Box, matrix: Matrix, means: Means): Kept {
  const { width = 0, height = 0 } = former?.buffer ?? {};
  let canvas: Pick<Kept, 'context' | 'buffer'> | undefined = former;
  if (!canvas || width < area.width || height < area.height) {
    const roomFor = (had: number, length: number): number => Math.max(had, Math.ceil(length / STEP) * STEP);
    const context = means.layers.create(roomFor(width, area.width), roomFor(height, area.height));
    canvas = { context, buffer: context.createImageData(context.canvas.width, context.canvas.height) };
  }
  const { context, buffer } = canvas;
  rasterise(patches, matrix, area, buffer, means);
  context.putImageData(buffer, 0, 0, 0, 0, area.width, area.height);
  return { context, buffer, patches, area, back: invert(matrix) };
}

/** Paints patches of the normal blend mode that cover `reach`, unless their picture is not one to keep. */
export function paintKept(
  context: DrawContext,
  keeper: object,
  patches: readonly Patch[],
  reach: Box,
  means: Means,
): boolean {
  let picture = kept.get(keeper);
  if (picture?.patches !== patches) {
    const matrix = matrixOf(context);
    // A clear rim keeps the edge soft when the picture is moved by a part of a pixel.
    const area = cropped(grown(transformBox(matrix, reach), 1), EVERYWHERE);
    const fits = area.width > 0 && area.height > 0 && Math.max(area.width, area.height) <= LONGEST;
    if (!fits || !patches.every(({ image }) => means.image?.(image))) return false;
    kept.set(keeper, (picture = renewed(picture, patches, area, matrix, means)));
  }
  lay(context, picture, { matrix: picture.back });
  return true;
}
