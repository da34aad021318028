import type { Box, Vector } from '../project/catalogue.js';
import { invert, multiply, type Matrix } from '../scene/matrix.js';
import type { Effect, GroupNode, InsetNode, Scene, SceneNode } from '../scene/scene.js';
import { grown, joined, NOWHERE } from './area.js';
import type { DrawContext } from './context.js';
import { pictureOf, reachAfter } from './effects/chain.js';
import { boundsBefore, displacementOf } from './effects/stretch.js';
import { longestOf, type Workspace } from './effects/workspace.js';
import { lay, paintFaded } from './layer.js';
import type { Means } from './means.js';
import { NodePainter, type Holders, type Labelling } from './node-painter.js';
import { Pen } from './pen.js';
import { frameToPixels, matrixOf, movedTo, transformBox, within } from './placing.js';
import { paintEmptyScreen, paintSoundBadges } from './stand-ins/badges.js';
import type { StillNodes } from './still-nodes.js';
import { textDrawing } from './text.js';

export const BLACK = '#000000';
/** The gap under 舞台字幕, as a share of the frame's height. */
const SUBTITLE_MARGIN = 0.05;

export interface FrameMeans extends Means {
  /** The most pixels that the longer side of a 画中画 with effects is given, however far it is enlarged. */
  readonly longestInset: number;
}

const hasEffects = ({ effects, nodes }: Scene): boolean =>
  effects.length > 0 || nodes.some(({ type }) => type === 'group');

const postponed = (labelling: Labelling): Labelling => (labelling === 'never' ? 'never' : 'later');

/** Paints one scene's frame from the origin to `size`. If the scene has effects, those must be the canvas's pixels. */
export class FramePainter {
  private readonly nodes: NodePainter;
  private readonly holders: Holders;
  private readonly frame: Box;
  private readonly toPixels: Matrix;
  /** From stage coordinates to the pixels. */
  private readonly view: Matrix;

  constructor(
    private readonly context: DrawContext,
    private readonly scene: Scene,
    [width, height]: Vector,
    private readonly means: FrameMeans,
  ) {
    this.frame = { x: 0, y: 0, width, height };
    this.toPixels = frameToPixels(scene.size, [width, height]);
    this.view = multiply(this.toPixels, scene.view);
    this.holders = { inset: this.paintInset.bind(this), group: this.paintGroup.bind(this) };
    this.nodes = new NodePainter(scene.nodes, scene, means, this.holders, scene.view);
  }

  paint(labelling: Labelling, grounded: boolean, still?: StillNodes): void {
    const { context, scene, frame } = this;
    const { size, subtitle, nodes, effects } = scene;
    within(context, movedTo([0, 0]), () => {
      const pen = new Pen(context).box(frame);
      if (grounded) pen.fill(BLACK);
      pen.clip();
      const paintNodes = (some: readonly SceneNode[]): void =>
        within(context, this.view, () => this.nodes.paint(context, some, labelling));
      if (effects.length > 0)
        this.paintThrough(context, nodes, effects, { ...this.workspace(labelling), grounded }, labelling);
      else if (still) still.paint(context, scene, this.means.layers, paintNodes);
      else paintNodes(nodes);

      context.transform(...this.toPixels);
      if (subtitle) {
        within(context, multiply(movedTo([0, size[1] * (0.5 - SUBTITLE_MARGIN)]), subtitle.matrix), () =>
          paintFaded(context, textDrawing(context, subtitle, size, 'bottom'), subtitle.opacity, this.means.layers),
        );
      }
      if (labelling === 'now') paintSoundBadges(context, scene);
    });
  }

  private workspace(labelling: Labelling): Workspace {
    const { scene, frame, toPixels, view, means } = this;
    const space: Workspace = {
      scene,
      frame,
      toPixels,
      layers: means.layers,
      scale: [toPixels[0], toPixels[3]],
      bounds: frame,
      grounded: false,
      paint: (context, nodes) => within(context, view, () => this.nodes.paint(context, nodes, postponed(labelling))),
      paintShape: (context, nodes) =>
        within(context, view, () => new NodePainter(nodes, scene, means, this.holders).paint(context, nodes, 'never')),
      reachOf: (nodes) => nodes.map((node) => this.reachOf(node, space)).reduce(joined, NOWHERE),
    };
    return space;
  }

  private reachOf(node: SceneNode, space: Workspace): Box {
    if (node.type === 'group') return reachAfter(space.reachOf(node.content), node.effects, space);
    const reach = this.nodes.reachOf(this.context, node);
    return reach ? grown(transformBox(this.view, reach), 1) : grown(this.frame, longestOf(space));
  }

  private paintThrough(
    context: DrawContext,
    nodes: readonly SceneNode[],
    effects: readonly Effect[],
    space: Workspace,
    labelling: Labelling,
  ): void {
    const picture = pictureOf(nodes, effects, space);
    lay(context, picture);
    space.layers.release(picture);
    if (labelling === 'now') this.paintLabels(context, nodes, effects, space);
  }

  private paintLabels(
    context: DrawContext,
    nodes: readonly SceneNode[],
    effects: readonly Effect[],
    space: Workspace,
  ): void {
    within(context, displacementOf(effects, space), () => {
      for (const node of nodes) {
        if (node.type === 'group') this.paintLabels(context, node.content, node.effects, space);
        else within(context, this.view, () => this.nodes.paintLabels(context, node));
      }
    });
  }

  /** The context is in stage coordinates. */
  private paintGroup(context: DrawContext, { content, effects }: GroupNode, labelling: Labelling): void {
    const space = this.workspace(labelling);
    const [, , , , x, y] = multiply(matrixOf(context), invert(this.view));
    within(context, movedTo([0, 0]), () => {
      // Undoing the view by its inverse would leave the pixels a hair out of line, and blur them.
      context.setTransform(...movedTo([Math.round(x), Math.round(y)]));
      this.paintThrough(context, content, effects, { ...space, bounds: boundsBefore(effects, space) }, labelling);
    });
  }

  private paintInset(context: DrawContext, node: InsetNode, labelling: Labelling): void {
    const { scene, box } = node;
    const { means } = this;
    if (!scene) {
      new Pen(context).box(box).fill(BLACK);
      if (labelling !== 'never') paintEmptyScreen(context, node);
      return;
    }
    context.translate(box.x, box.y);
    if (!hasEffects(scene)) {
      new FramePainter(context, scene, [box.width, box.height], means).paint(labelling, true);
      return;
    }
    // Effects need upright pixels, however the screen is turned.
    const [a, b, c, d] = matrixOf(context);
    const scale = Math.min(
      Math.max(Math.hypot(a, b), Math.hypot(c, d)),
      means.longestInset / Math.max(box.width, box.height),
    );
    const [width, height] = [Math.max(1, Math.round(box.width * scale)), Math.max(1, Math.round(box.height * scale))];
    const layer = means.layers.take({ x: 0, y: 0, width, height });
    new FramePainter(layer.context, scene, [width, height], means).paint(labelling, true);
    lay(context, layer, { matrix: [box.width / width, 0, 0, box.height / height, 0, 0] });
    means.layers.release(layer);
  }
}
