import type { Box } from '../project/catalogue.js';
import { boxAround } from '../scene/bounds.js';
import type { Matrix } from '../scene/matrix.js';
import type { GroupNode, InsetNode, PieceNode, Scene, SceneNode } from '../scene/scene.js';
import { artDrawing, blends } from './art.js';
import type { DrawContext, Drawing } from './context.js';
import { paintAsOne, paintFaded, pixelsReached } from './layer.js';
import type { Means } from './means.js';
import { clipToCluster, outlineOf, clustersOf, type Cluster } from './pieces.js';
import { transformBox, within } from './placing.js';
import { paintShape } from './shape.js';
import { StandIns } from './stand-ins/stand-ins.js';
import { textDrawing } from './text.js';

/** A preview's labels are painted with their actors, or `later`, above an effect that would make them unreadable. */
export type Labelling = 'never' | 'now' | 'later';

/** Paints the nodes that hold whole pictures of their own. */
export interface Holders {
  inset(context: DrawContext, node: InsetNode, labelling: Labelling): void;
  group(context: DrawContext, node: GroupNode, labelling: Labelling): void;
}

/** Paints some nodes, or any choice of them, on a context that is in their coordinates. */
export class NodePainter {
  private readonly standIns: StandIns;

  /** `view` is left out for nodes that do not stand on the stage itself. */
  constructor(
    nodes: readonly SceneNode[],
    private readonly scene: Scene,
    private readonly means: Means,
    private readonly holders: Holders,
    view?: Matrix,
  ) {
    this.standIns = new StandIns(nodes, scene, view);
  }

  paint(context: DrawContext, nodes: readonly SceneNode[], labelling: Labelling): void {
    const clusters = clustersOf(nodes);
    for (const node of nodes) {
      if (node.opacity <= 0) continue;
      if (node.type === 'group') this.holders.group(context, node, labelling);
      else
        within(context, node.matrix, () => {
          const drawing = this.drawingOf(context, node, labelling, clusters.get(node));
          if (drawing) paintFaded(context, drawing, node.opacity, this.means.layers);
        });
    }
  }

  /** Paints the labels that were left for later. */
  paintLabels(context: DrawContext, node: SceneNode): void {
    if (node.type !== 'stand-in') return;
    within(context, node.matrix, () => {
      context.globalAlpha *= node.opacity;
      this.standIns.paintLabels(context, node);
    });
  }

  /** What a node can touch, in the coordinates that it stands in. Undefined if it has no end. */
  reachOf(ruler: DrawContext, node: Exclude<SceneNode, GroupNode>): Box | undefined {
    if (node.type === 'stand-in' && node.look === 'scene') return undefined;
    const cluster = node.type === 'piece' ? { outlines: [outlineOf(node)], abuts: false } : undefined;
    return transformBox(node.matrix, this.drawingOf(ruler, node, 'never', cluster)?.reach ?? node.box);
  }

  private drawingOf(
    context: DrawContext,
    node: Exclude<SceneNode, GroupNode>,
    labelling: Labelling,
    cluster?: Cluster,
  ): Drawing | undefined {
    const { scene, means, holders } = this;
    switch (node.type) {
      case 'shape':
        return { reach: node.box, flat: true, paint: (target) => paintShape(target, node) };
      case 'text':
        return textDrawing(context, node, scene.size, 'centre');
      case 'stand-in':
        return this.standIns.drawingOf(context, node, labelling === 'now', means.layers);
      case 'art':
        return artDrawing(context, node, scene.size, means);
      case 'inset':
        return { reach: node.box, paint: (target) => holders.inset(target, node, labelling) };
      case 'piece':
        return cluster && this.clusterDrawing(node, cluster);
    }
  }

  private clusterDrawing({ content }: PieceNode, cluster: Cluster): Drawing {
    const { scene, means, holders } = this;
    const reach = boxAround(cluster.outlines.flat());
    // Badges are no part of the picture that was cut.
    const paint = (target: DrawContext): void => {
      const clipped = { context: target, area: pixelsReached(target, whole) };
      new NodePainter(content, scene, { ...means, clipped }, holders).paint(target, content, 'never');
    };
    const whole: Drawing = { reach, paint, blends: content.some(blends) };
    return {
      ...whole,
      paint(target: DrawContext): void {
        clipToCluster(target, cluster);
        // A clip's edge is translucent, so hidden strokes would show along a cut.
        if (cluster.abuts) paintAsOne(target, whole, means.layers);
        else paint(target);
      },
    };
  }
}
