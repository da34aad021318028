import type { Box } from '../project/catalogue.js';
import { IDENTITY, type Matrix } from '../scene/matrix.js';
import { cropped, isEmpty } from './area.js';
import type { CreateLayer, DrawContext, Drawing, PixelData } from './context.js';
import { Pen } from './pen.js';
import { matrixOf, transformBox, within } from './placing.js';

/** A picture that covers some whole pixels. Its context is clipped to them, and paints in their coordinates. */
export interface Layer {
  readonly context: DrawContext;
  readonly area: Box;
}

export interface Laying {
  readonly matrix?: Matrix;
  readonly opacity?: number;
  /** A `globalCompositeOperation`. */
  readonly blend?: string;
  readonly filter?: string;
  /** Whether pixels that are moved or scaled run into each other. They do unless this says no. */
  readonly smooth?: boolean;
}

const SMALLEST_STEP = 64;
const MOST_IDLE = 96;
const MOST_IDLE_PIXELS = 32_000_000;

/** Canvases come in few sizes, so that a moving actor finds last frame's canvas again. */
function stepped(length: number): number {
  const step = Math.max(SMALLEST_STEP, 2 ** (Math.floor(Math.log2(length)) - 2));
  return Math.max(1, Math.ceil(length / step)) * step;
}

const pixelsOf = ({ canvas }: DrawContext): number => canvas.width * canvas.height;

/** Lends out layers, and keeps their canvases from frame to frame. */
export class Layers {
  private static readonly pools = new WeakMap<CreateLayer, Layers>();
  /** The one that has waited longest comes first. */
  private readonly idle: DrawContext[] = [];
  private idlePixels = 0;

  private constructor(readonly create: CreateLayer) {}

  static of(create: CreateLayer): Layers {
    const pool = Layers.pools.get(create) ?? new Layers(create);
    Layers.pools.set(create, pool);
    return pool;
  }

  /** A clear layer. */
  take(area: Box): Layer {
    const [width, height] = [stepped(area.width), stepped(area.height)];
    const index = this.idle.findLastIndex(({ canvas }) => canvas.width === width && canvas.height === height);
    const context = index < 0 ? this.create(width, height) : this.remove(index);
    context.clearRect(0, 0, width, height);
    context.save();
    context.translate(-area.x, -area.y);
    new Pen(context).box(area).clip();
    return { context, area };
  }

  /** A new layer with another laid on it. */
  copy(layer: Layer, area = layer.area, laying?: Laying): Layer {
    const copy = this.take(area);
    lay(copy.context, layer, laying);
    return copy;
  }

  /** An image's pixels. A browser moves a canvas that is read off the graphics card, so no pooled one is used. */
  read(image: unknown, width: number, height: number): PixelData {
    const context = this.create(width, height);
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  }

  release(...layers: readonly Layer[]): void {
    for (const { context } of layers) {
      context.restore();
      this.idle.push(context);
      this.idlePixels += pixelsOf(context);
    }
    while (this.idle.length > MOST_IDLE || this.idlePixels > MOST_IDLE_PIXELS) this.remove(0);
  }

  /** Releases a layer that has served to make the next one, unless it is the next one. */
  replace(old: Layer, next: Layer): Layer {
    if (next !== old) this.release(old);
    return next;
  }

  private remove(index: number): DrawContext {
    const [context] = this.idle.splice(index, 1) as [DrawContext];
    this.idlePixels -= pixelsOf(context);
    return context;
  }
}

/** Paints a layer at its area. */
export function lay(context: DrawContext, layer: Layer, laying: Laying = {}): void {
  const { matrix = IDENTITY, opacity = 1, blend = 'source-over', filter, smooth = true } = laying;
  if (isEmpty(layer.area)) return;
  within(context, matrix, () => {
    const [a, b, c, d, e, f] = matrixOf(context);
    const pixelForPixel = a === 1 && b === 0 && c === 0 && d === 1 && Number.isInteger(e) && Number.isInteger(f);
    // A canvas would interpolate even where that changes nothing, and take five times as long.
    context.imageSmoothingEnabled = smooth && !pixelForPixel;
    context.imageSmoothingQuality = 'low';
    context.globalAlpha *= opacity;
    context.globalCompositeOperation = blend;
    if (filter) context.filter = filter;
    const { x, y, width, height } = layer.area;
    context.drawImage(layer.context.canvas, 0, 0, width, height, x, y, width, height);
  });
}

/** A new layer that is `share` of one picture and the rest of another, in its transparency too. */
export function mixed(layers: Layers, area: Box, rest: Layer, part: Layer, share: number, matrix?: Matrix): Layer {
  // Shares that a byte can hold add up to a picture that is as opaque as it was.
  const opacity = Math.round(share * 255) / 255;
  const mix = layers.copy(rest, area, { opacity: 1 - opacity });
  lay(mix.context, part, { opacity, blend: 'lighter', matrix });
  return mix;
}

/** Fills a layer's whole area. */
export function flood({ context, area }: Layer, colour: string, blend = 'source-over'): void {
  within(context, IDENTITY, () => {
    context.globalCompositeOperation = blend;
    context.fillStyle = colour;
    context.fillRect(area.x, area.y, area.width, area.height);
  });
}

export function pixelsReached(context: DrawContext, { reach }: Drawing): Box {
  const { width, height } = context.canvas;
  return cropped(transformBox(matrixOf(context), reach), { x: 0, y: 0, width, height });
}

/**
 * Paints a drawing as one picture. Stroke by stroke, its hidden parts would show through where it is translucent.
 * Only the pixels that it can reach are worked on, so that a crowd which is fading or out of view stays cheap.
 */
export function paintAsOne(
  context: DrawContext,
  drawing: Drawing,
  layers: Layers,
  retouch?: (layer: Layer) => void,
): void {
  const area = pixelsReached(context, drawing);
  if (isEmpty(area)) return;
  const layer = layers.take(area);
  const { x, y, width, height } = area;
  if (drawing.blends) {
    layer.context.imageSmoothingEnabled = false;
    layer.context.drawImage(context.canvas, x, y, width, height, x, y, width, height);
    layer.context.imageSmoothingEnabled = true;
  }
  within(layer.context, matrixOf(context), () => drawing.paint(layer.context));
  retouch?.(layer);
  context.setTransform(...IDENTITY);
  if (drawing.blends) {
    // The layer holds what was behind the drawing too, so it takes the place of its share of the canvas.
    context.globalAlpha = Math.round(context.globalAlpha * 255) / 255;
    flood({ context, area }, '#000000', 'destination-out');
  }
  lay(context, layer, { blend: drawing.blends ? 'lighter' : 'source-over' });
  layers.release(layer);
}

export function paintFaded(context: DrawContext, drawing: Drawing, opacity: number, layers: Layers): void {
  if (isEmpty(pixelsReached(context, drawing))) return;
  context.globalAlpha *= opacity;
  if (opacity >= 1 || drawing.flat) drawing.paint(context);
  else paintAsOne(context, drawing, layers);
}
