// Goes through a scene's tree.
import { isBuiltIn } from '../rig/patch.js';
import type { ArtLayer, Effect, ImageRef, Scene, SceneNode, SkinNode } from './scene.js';

const shapesOf = (effects: readonly Effect[]): SceneNode[] =>
  effects.flatMap((effect) => (effect.form === '遮罩' ? effect.shape : []));

/** Every node that drawing the scene can reach: in groups, pieces, masks and 画中画 too. */
function* nodesOf(nodes: readonly (SceneNode | ArtLayer)[]): Generator<SceneNode | ArtLayer> {
  for (const node of nodes) {
    yield node;
    if (node.type === 'art') yield* nodesOf(node.layers);
    else if (node.type === 'piece') yield* nodesOf(node.content);
    else if (node.type === 'group') yield* nodesOf([...node.content, ...shapesOf(node.effects)]);
    else if (node.type === 'inset' && node.scene)
      yield* nodesOf([...node.scene.nodes, ...shapesOf(node.scene.effects)]);
  }
}

/** Equal for two references to the same picture. */
export const keyOfImage = ({ path, stamp, frame, atMs }: ImageRef): string =>
  JSON.stringify([path, stamp, frame, atMs]);

export const pagesOf = ({ patches }: SkinNode): ImageRef[] =>
  [...new Set(patches.map(({ image }) => image))].filter((image) => !isBuiltIn(image));

/** The images and video frames that a host must load before it draws the scene, each once. */
export function imagesOf({ nodes, effects }: Scene): ImageRef[] {
  const images = new Map<string, ImageRef>();
  for (const node of nodesOf([...nodes, ...shapesOf(effects)]))
    if (node.type === 'picture') images.set(keyOfImage(node.image), node.image);
    else if (node.type === 'skin') for (const page of pagesOf(node)) images.set(keyOfImage(page), page);
  return [...images.values()];
}
