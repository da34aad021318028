import { centredBox } from '../film/stand-in-layout.js';
import type { Box } from '../project/catalogue.js';
import { multiply, type Matrix } from '../scene/matrix.js';
import type { ImageRef, InsetNode, PieceNode, Scene, SceneNode } from '../scene/scene.js';
import { artDrawing } from './art.js';
import type { CreateLayer, DrawContext, Drawing } from './context.js';
import { paintFaded } from './layer.js';
import { Pen } from './pen.js';
import { boxAround, movedTo, within } from './placing.js';
import { paintShape } from './shape.js';
import { paintEmptyScreen, paintSoundBadges } from './stand-ins/badges.js';
import { StandIns } from './stand-ins/stand-ins.js';
import { textDrawing } from './text.js';

export type { CreateLayer, DrawContext } from './context.js';

export interface DrawOptions {
  /** The canvas's size in pixels. The frame is fitted inside it, on black. */
  readonly width: number;
  readonly height: number;
  /** Whether to draw what only a preview shows: anchors, and the badges of forms, actions and sounds. */
  readonly labels: boolean;
  /** With this an actor fades as one picture. Without it each stroke fades alone, and those behind show through. */
  readonly createLayer?: CreateLayer;
  /** A loaded image of any size, for `drawImage`. Where there is none, a placeholder with the actor's name is drawn. */
  readonly image?: (ref: ImageRef) => unknown;
  /** Leaves the empty stage clear instead of black. */
  readonly transparent?: boolean;
}

const BLACK = '#000000';
/** The gap under 舞台字幕, as a share of the frame's height. */
const SUBTITLE_MARGIN = 0.05;

/** Paints over the whole canvas. The picture depends on nothing but the scene and the options. */
export function drawScene(context: DrawContext, scene: Scene, options: DrawOptions): void {
  context.save();
  try {
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.globalAlpha = 1;
    context.clearRect(0, 0, options.width, options.height);
    if (!options.transparent)
      new Pen(context).box({ x: 0, y: 0, width: options.width, height: options.height }).fill(BLACK);
    paintFrame(context, scene, fittedFrame(scene, options), options);
  } finally {
    context.restore();
  }
}

function fittedFrame({ size }: Scene, canvas: DrawOptions): Box {
  const scale = Math.min(canvas.width / size[0], canvas.height / size[1]);
  // A canvas that is off by a rounding is filled, which leaves no black sliver at its edge.
  const x = Math.floor((canvas.width - size[0] * scale) / 2 + 1e-6);
  const y = Math.floor((canvas.height - size[1] * scale) / 2 + 1e-6);
  return { x, y, width: canvas.width - 2 * x, height: canvas.height - 2 * y };
}

function paintFrame(context: DrawContext, scene: Scene, { x, y, width, height }: Box, options: DrawOptions): void {
  const { size, subtitle } = scene;
  const toBox: Matrix = [width / size[0], 0, 0, height / size[1], x + width / 2, y + height / 2];
  within(context, toBox, () => {
    new Pen(context)
      .box(centredBox(...size))
      .fill(options.transparent ? '#00000000' : BLACK)
      .clip();
    within(context, scene.view, () => paintNodes(context, scene.nodes, scene, options, scene.view));
    if (subtitle) {
      within(context, multiply(movedTo([0, size[1] * (0.5 - SUBTITLE_MARGIN)]), subtitle.matrix), () =>
        paintFaded(context, textDrawing(context, subtitle, size, 'bottom'), subtitle.opacity, options.createLayer),
      );
    }
    if (options.labels) paintSoundBadges(context, scene);
  });
}

function paintNodes(
  context: DrawContext,
  nodes: readonly SceneNode[],
  scene: Scene,
  options: DrawOptions,
  view?: Matrix,
): void {
  const standIns = new StandIns(nodes, scene, options.labels, view);
  for (const node of nodes) {
    if (node.opacity <= 0) continue;
    within(context, node.matrix, () => {
      const drawing = drawingOf(context, node, scene, standIns, options);
      // A shape is a single fill, which needs no layer to fade.
      if (drawing) paintFaded(context, drawing, node.opacity, node.type === 'shape' ? undefined : options.createLayer);
    });
  }
}

function drawingOf(
  context: DrawContext,
  node: SceneNode,
  scene: Scene,
  standIns: StandIns,
  options: DrawOptions,
): Drawing | undefined {
  switch (node.type) {
    case 'shape':
      return { reach: node.box, paint: (target) => paintShape(target, node) };
    case 'text':
      return textDrawing(context, node, scene.size, 'centre');
    case 'stand-in':
      return standIns.drawingOf(context, node);
    case 'art':
      return artDrawing(context, node, scene.size, options);
    case 'group':
      return { reach: node.box, paint: (target) => paintNodes(target, node.content, scene, options) };
    case 'inset':
      return { reach: node.box, paint: (target) => paintInset(target, node, options) };
    case 'piece':
      return { reach: boxAround(node.outline), paint: (target) => paintPiece(target, node, scene, options) };
  }
}

function paintInset(context: DrawContext, node: InsetNode, options: DrawOptions): void {
  if (node.scene) {
    paintFrame(context, node.scene, node.box, { ...options, transparent: false });
    return;
  }
  new Pen(context).box(node.box).fill(BLACK);
  if (options.labels) paintEmptyScreen(context, node);
}

function paintPiece(context: DrawContext, node: PieceNode, scene: Scene, options: DrawOptions): void {
  new Pen(context).shape(...node.outline).clip();
  // Badges are no part of the picture that was cut.
  paintNodes(context, node.content, scene, { ...options, labels: false });
}
