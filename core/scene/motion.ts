// How things move around a scene's time, for 运动模糊.
import type { ActorId } from '../film/film.js';
import { invert, multiply, type Matrix } from './matrix.js';
import { placementOf } from './placement.js';
import type { Effect, Motion, Scene, SceneNode } from './scene.js';
import { viewOf } from './view.js';
import type { World } from './world.js';

const blurs = (effects: readonly Effect[]): boolean => effects.some(({ form }) => form === '运动模糊');
const groupBlurs = (node: SceneNode): boolean =>
  node.type === 'group' && (blurs(node.effects) || node.content.some(groupBlurs));

export const needsMotion = ({ effects, nodes }: Scene): boolean => blurs(effects) || nodes.some(groupBlurs);

function actorsOf(node: SceneNode): ActorId[] {
  if (node.type === 'group') return node.content.flatMap(actorsOf);
  return node.type === 'art' ? [node.actor, ...node.layers.map(({ actor }) => actor)] : [node.actor];
}

function skinnedOf(node: SceneNode): ActorId[] {
  if (node.type === 'group') return node.content.flatMap(skinnedOf);
  return node.type === 'art'
    ? node.layers.flatMap((layer) => (layer.type === 'skin' && !layer.isLoose ? layer.actor : []))
    : [];
}

/**
 * Each half of the frame is measured with no operation performed on the way, by carrying on what was under way at
 * its start. So a jump smears nothing. The world must stand at the scene's time, and is left there.
 */
export function motionsIn(scene: Scene, world: World, seek: (atMs: number) => number): Record<ActorId, Motion> {
  const { atMs } = scene;
  const { stage } = world;
  const actors = [...new Set(scene.nodes.flatMap(actorsOf))];
  const inFrame = (ms: number): Matrix[] => {
    const view = viewOf(world, stage, ms);
    return actors.map((id) => multiply(view, placementOf(world, id, ms).matrix));
  };
  const halfMs = 500 / world.film.fps;
  const [now, after] = [inFrame(atMs), inFrame(atMs + halfMs)];
  const skinned = new Set(scene.nodes.flatMap(skinnedOf));
  const patches = actors.map((id) =>
    skinned.has(id) ? world.posing.patchesOf(id, atMs + halfMs, () => 1) : undefined,
  );
  const earlier = inFrame(seek(atMs - halfMs));
  const carriedOn = inFrame(atMs);
  seek(atMs);
  const at = (matrices: readonly Matrix[], i: number): Matrix => matrices[i] as Matrix;
  return Object.fromEntries(
    actors.map((id, i) => [
      id,
      {
        before: multiply(at(now, i), multiply(invert(at(carriedOn, i)), at(earlier, i))),
        after: at(after, i),
        patches: patches[i],
      },
    ]),
  );
}
