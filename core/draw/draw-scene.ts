import type { Box } from '../project/catalogue.js';
import { IDENTITY } from '../scene/matrix.js';
import type { ImageRef, Scene } from '../scene/scene.js';
import type { CreateLayer, DrawContext } from './context.js';
import { BLACK, FramePainter } from './frame-painter.js';
import { Layers } from './layer.js';
import { Pen } from './pen.js';
import type { StillNodes } from './still-nodes.js';

export type { CreateLayer, DrawContext } from './context.js';

export interface DrawOptions {
  /** The canvas's size in pixels. The frame is fitted inside it, on black. */
  readonly width: number;
  readonly height: number;
  /** Whether to draw what only a preview shows: anchors, and the badges of forms, actions and sounds. */
  readonly labels: boolean;
  /** Its canvases are used again in later frames, as long as the same function is given. */
  readonly createLayer: CreateLayer;
  /** A loaded image of any size, for `drawImage`. Where there is none, a placeholder with the actor's name is drawn. */
  readonly image?: (ref: ImageRef) => unknown;
  /** Leaves the empty stage clear instead of black. */
  readonly transparent?: boolean;
  /** For a run of frames: saves painting again what has not changed. */
  readonly still?: StillNodes;
}

/** A 画中画 with effects stays sharp until it is this many times as large as the frame. */
const LARGEST_INSET = 2;

/** Paints over the whole canvas. The picture depends on nothing but the scene and the options. */
export function drawScene(context: DrawContext, scene: Scene, options: DrawOptions): void {
  const { x, y, width, height } = fittedFrame(scene, options);
  const layers = Layers.of(options.createLayer);
  const means = { layers, image: options.image, longestInset: LARGEST_INSET * Math.max(width, height) };
  context.save();
  try {
    context.setTransform(...IDENTITY);
    context.globalAlpha = 1;
    context.clearRect(0, 0, options.width, options.height);
    if (!options.transparent && (x > 0 || y > 0))
      new Pen(context).box({ x: 0, y: 0, width: options.width, height: options.height }).fill(BLACK);
    context.translate(x, y);
    new FramePainter(context, scene, [width, height], means).paint(
      options.labels ? 'now' : 'never',
      !options.transparent,
      options.still,
    );
  } finally {
    context.restore();
  }
}

export function fittedFrame({ size }: Scene, canvas: Pick<DrawOptions, 'width' | 'height'>): Box {
  const scale = Math.min(canvas.width / size[0], canvas.height / size[1]);
  // A canvas that is off by a rounding is filled, which leaves no black sliver at its edge.
  const x = Math.floor((canvas.width - size[0] * scale) / 2 + 1e-6);
  const y = Math.floor((canvas.height - size[1] * scale) / 2 + 1e-6);
  return { x, y, width: canvas.width - 2 * x, height: canvas.height - 2 * y };
}
