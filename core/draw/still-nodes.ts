// Keeps the picture of the backmost nodes while they stand still, as a set does behind people who talk.
import { pictureKeyOf } from '../export/frames.js';
import { IDENTITY } from '../scene/matrix.js';
import type { Scene, SceneNode } from '../scene/scene.js';
import type { DrawContext } from './context.js';
import { lay, type Layer, type Layers } from './layer.js';

/** Keeping costs a copy of the frame, so a node must first have been still for this many. */
const PATIENCE = 4;

/** A figure is drawn with a face that lies in front of it, a piece with its neighbours, and skins are seldom still. */
function canBeKept(node: SceneNode): boolean {
  if (node.type === 'art') return node.layers.every(({ type }) => type !== 'skin');
  if (node.type === 'stand-in') return node.look === 'scene' || node.look === 'prop';
  return node.type === 'shape' || node.type === 'text';
}

function keysOf({ atMs, size, view, nodes }: Scene): string[] {
  const keys: string[] = [];
  for (const node of nodes) {
    if (!canBeKept(node)) break;
    keys.push(pictureKeyOf({ atMs, size, view, nodes: [node], effects: [], sounds: [] }));
  }
  return keys;
}

function onPixels(context: DrawContext, paint: () => void): void {
  context.save();
  context.setTransform(...IDENTITY);
  paint();
  context.restore();
}

/** It serves one canvas, whose options stay the same and whose images are loaded before they are drawn. */
export class StillNodes {
  /** From back to front: the last frame's nodes, and for how many frames each had been the same. */
  private seen: readonly { readonly key: string; readonly frames: number }[] = [];
  private kept?: { readonly layer: Layer; readonly count: number };

  /** Gives the very pixels that `paintNodes` would for all of the scene's nodes. */
  paint(context: DrawContext, scene: Scene, layers: Layers, paintNodes: (nodes: readonly SceneNode[]) => void): void {
    const count = this.countStill(scene);
    if (this.kept && this.kept.count !== count) {
      layers.release(this.kept.layer);
      this.kept = undefined;
    }
    const { kept } = this;
    if (kept) onPixels(context, () => lay(context, kept.layer));
    else if (count > 0) {
      paintNodes(scene.nodes.slice(0, count));
      const area = { x: 0, y: 0, width: context.canvas.width, height: context.canvas.height };
      this.kept = { layer: layers.copy({ context, area }), count };
    }
    paintNodes(scene.nodes.slice(count));
  }

  /** A node that changes starts again from 0, so the same count as in the last frame means the same nodes. */
  private countStill(scene: Scene): number {
    const former = this.seen;
    this.seen = keysOf(scene).map((key, i) => ({ key, frames: former[i]?.key === key ? former[i].frames + 1 : 0 }));
    const moving = this.seen.findIndex(({ frames }) => frames < PATIENCE);
    return moving < 0 ? this.seen.length : moving;
  }
}
