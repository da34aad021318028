// Keeps the picture of the backmost nodes while they stand still, as a set does behind people who talk.
import { pictureKeyOf } from '../export/frames.js';
import { IDENTITY } from '../scene/matrix.js';
import type { Scene, SceneNode } from '../scene/scene.js';
import type { DrawContext } from './context.js';
import { lay, type Layer, type Layers } from './layer.js';
import { Stillness } from './stillness.js';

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
  private readonly stillness = new Stillness();
  private kept?: { readonly layer: Layer; readonly count: number };

  /** Gives the very pixels that `paintNodes` would for all of the scene's nodes. */
  paint(context: DrawContext, scene: Scene, layers: Layers, paintNodes: (nodes: readonly SceneNode[]) => void): void {
    const count = this.stillness.count(keysOf(scene));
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
}
