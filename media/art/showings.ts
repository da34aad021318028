// Where a scene shows its images, and how large.
import type { Matrix } from '../../core/scene/matrix.js';
import type { ArtLayer, Effect, ImageRef, Scene, SceneNode } from '../../core/scene/scene.js';
import { pagesOf } from '../../core/scene/traversal.js';

export interface Showing {
  /** The same from frame to frame while an actor's layer changes its image. */
  readonly slot: string;
  readonly ref: ImageRef;
  /** The longer side of the image on the canvas, in pixels. */
  readonly pixels: number;
}

const stretchOf = ([a, b, c, d]: Matrix): number => Math.max(Math.hypot(a, b), Math.hypot(c, d));

function* inEffects(
  content: readonly SceneNode[],
  effects: readonly Effect[],
  scale: number,
  at: string,
): Generator<Showing> {
  const shapes = effects.flatMap((effect) => (effect.form === '遮罩' ? effect.shape : []));
  yield* inNodes([...content, ...shapes], scale, at);
}

function* inNodes(nodes: readonly (SceneNode | ArtLayer)[], outer: number, at: string): Generator<Showing> {
  for (const node of nodes) {
    const [scale, slot, { box }] = [outer * stretchOf(node.matrix), `${at}\n${node.name}`, node];
    if (node.type === 'picture') yield { slot, ref: node.image, pixels: scale * Math.max(box.width, box.height) };
    // One page of an atlas cannot stand in for another, so each has its own slot.
    else if (node.type === 'skin')
      for (const ref of pagesOf(node)) yield { slot: `${slot}\n${ref.path}`, ref, pixels: Infinity };
    else if (node.type === 'art') yield* inNodes(node.layers, scale, slot);
    else if (node.type === 'piece') yield* inNodes(node.content, scale, slot);
    else if (node.type === 'group') yield* inEffects(node.content, node.effects, scale, at);
    else if (node.type === 'inset' && node.scene) {
      const [width, height] = node.scene.size;
      yield* showingsOf(node.scene, scale * Math.max(box.width / width, box.height / height), slot);
    }
  }
}

/** `scale` is the canvas's pixels to one of the frame's. */
export const showingsOf = ({ nodes, effects, view }: Scene, scale: number, at = ''): Showing[] => [
  ...inEffects(nodes, effects, scale * stretchOf(view), at),
];
