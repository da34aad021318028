import type { Box } from '../../project/catalogue.js';
import type { BlendMode } from '../../rig/data.js';
import { isBuiltIn, type Patch } from '../../rig/patch.js';
import { IDENTITY, type Matrix } from '../../scene/matrix.js';
import { cropped, grown, isEmpty, joined } from '../area.js';
import type { DrawContext, PixelData } from '../context.js';
import { flood, lay, type Layers } from '../layer.js';
import type { Means } from '../means.js';
import { matrixOf, within } from '../placing.js';
import { reachOfPatch } from './extent.js';
import { heap } from './heap.js';
import { textureOf } from './pages.js';
import { textureWithoutImage } from './plain-textures.js';
import { Rasteriser } from './rasteriser.js';
import { Stamper } from './stamp.js';
import { scaled, straightened } from './texel.js';
import type { Texture } from './texture.js';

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

/** Beyond this many changes of blend mode, reading the canvas back costs less than a layer for each. */
const MOST_RUNS = 24;

const rasteriser = new Rasteriser();
const stamper = new Stamper();
/** A browser moves a canvas that is read off the graphics card, so reading has a canvas of its own. */
const readers = new WeakMap<Layers, DrawContext>();
/** Each pooled canvas has its pixels to paint in. */
const buffers = new WeakMap<DrawContext, PixelData>();

function runsOf(patches: readonly Patch[], matrix: Matrix, bounds: Box): Run[] {
  const runs: Run[] = [];
  for (const patch of patches) {
    const reach = reachOfPatch(patch, matrix);
    // A stamp's soft edge lies partly outside it.
    const area = cropped(patch.isStamp && !isEmpty(reach) ? grown(reach, 1) : reach, bounds);
    if (isEmpty(area)) continue;
    const last = runs.at(-1);
    if (last?.blend === patch.blend) {
      last.members.push({ patch, area });
      last.area = joined(last.area, area);
    } else runs.push({ blend: patch.blend, members: [{ patch, area }], area });
  }
  return runs;
}

/** Copies the heap's sheet to the top left of a buffer, as a canvas takes it. */
function handOver({ width, height }: Box, into: PixelData): void {
  const [{ pixels }, target] = [heap.room, pixelsIn(into)];
  for (let row = 0, from = 0; row < height; row++) {
    for (let to = row * into.width, end = from + width; from < end; from++, to++) {
      const texel = pixels[from]!;
      const alpha = texel >>> 24;
      target[to] = alpha === 0 || alpha === 255 ? texel : straightened(texel);
    }
  }
}

const pixelsIn = ({ data, width, height }: PixelData): Int32Array =>
  new Int32Array(data.buffer, data.byteOffset, width * height);

/** Puts what a canvas holds under the heap's sheet into it. */
function readBack(area: Box, context: DrawContext, layers: Layers): void {
  const { x, y, width, height } = area;
  let reader = readers.get(layers);
  if (!reader || reader.canvas.width < width || reader.canvas.height < height)
    readers.set(layers, (reader = layers.create(context.canvas.width, context.canvas.height)));
  reader.clearRect(0, 0, reader.canvas.width, reader.canvas.height);
  reader.drawImage(context.canvas, x, y, width, height, 0, 0, width, height);
  const behind = pixelsIn(reader.getImageData(0, 0, width, height));
  const { pixels } = heap.room;
  for (let at = 0; at < behind.length; at++) {
    const texel = behind[at]!;
    const alpha = texel >>> 24;
    pixels[at] = alpha === 255 ? texel : scaled(texel | (255 << 24), alpha + (alpha >> 7));
  }
}

function fill(members: Run['members'], matrix: Matrix, sheet: Box, means: Means): void {
  rasteriser.begin(sheet, matrix);
  const images = new Map<Patch['image'], unknown>();
  const textureFor = (patch: Patch): Texture => {
    const { image: file } = patch;
    if (!images.has(file)) images.set(file, isBuiltIn(file) ? undefined : means.image?.(file));
    const image = images.get(file);
    return image ? textureOf(image, patch, means.layers) : textureWithoutImage(patch);
  };
  for (const { patch, area } of members) {
    const texture = textureFor(patch);
    if (!(patch.isStamp && stamper.paint(sheet, matrix, patch, texture))) rasteriser.paint(patch, texture, area);
  }
}

const membersOf = (runs: readonly Run[]): Run['members'] => runs.flatMap(({ members }) => members);

const areaOf = (runs: readonly Run[]): Box => runs.map(({ area }) => area).reduce(joined);

/** Pixels whose colours are multiplied by their alpha, row by row. Whatever is painted next writes over them. */
export interface Sheet {
  readonly area: Box;
  readonly pixels: Int32Array;
}

/** What patches cover within some bounds, if anything. */
export function sheetOf(patches: readonly Patch[], matrix: Matrix, bounds: Box, means: Means): Sheet | undefined {
  const runs = runsOf(patches, matrix, bounds);
  if (runs.length === 0) return undefined;
  const area = areaOf(runs);
  heap.begin(area);
  fill(membersOf(runs), matrix, area, means);
  return { area, pixels: heap.room.pixels.subarray(0, area.width * area.height) };
}

/** Fills the top left of a buffer with an area's pixels. */
export function rasterise(patches: readonly Patch[], matrix: Matrix, area: Box, into: PixelData, means: Means): void {
  heap.begin(area);
  fill(membersOf(runsOf(patches, matrix, area)), matrix, area, means);
  handOver(area, into);
}

/** With no blend mode, each member blends with a copy of the canvas, which then takes the place of the original. */
function paintRun(context: DrawContext, run: Omit<Run, 'blend'> & Partial<Run>, matrix: Matrix, means: Means): void {
  const { layers } = means;
  const { blend, area, members } = run;
  const layer = layers.take(area);
  const { width, height } = layer.context.canvas;
  const buffer = buffers.get(layer.context) ?? layer.context.createImageData(width, height);
  buffers.set(layer.context, buffer);
  heap.begin(area);
  if (!blend) readBack(area, context, layers);
  fill(members, matrix, area, means);
  handOver(area, buffer);
  layer.context.putImageData(buffer, 0, 0, 0, 0, area.width, area.height);
  if (!blend) flood({ context, area }, '#000000', 'destination-out');
  lay(context, layer, { blend: OPERATIONS[blend ?? 'additive'] });
  layers.release(layer);
}

/**
 * Paints patches from back to front, under the context's transform, clip and opacity. Each blends with all that the
 * canvas holds. One whose image is not there is a grey shape.
 */
export function paintPatches(context: DrawContext, patches: readonly Patch[], means: Means): void {
  const matrix = matrixOf(context);
  const { width, height } = context.canvas;
  const bounds = means.clipped?.context === context ? means.clipped.area : { x: 0, y: 0, width, height };
  within(context, IDENTITY, () => {
    context.setTransform(...IDENTITY);
    const runs = runsOf(patches, matrix, bounds);
    if (runs.length <= MOST_RUNS) for (const run of runs) paintRun(context, run, matrix, means);
    else paintRun(context, { members: membersOf(runs), area: areaOf(runs) }, matrix, means);
  });
}
