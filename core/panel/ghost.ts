// The picture while an actor is being dragged.
import type { ActorId } from '../film/film.js';
import type { Vector } from '../project/catalogue.js';
import { multiply } from '../scene/matrix.js';
import type { Player } from '../scene/player.js';
import type { Scene, SceneNode } from '../scene/scene.js';
import { actorNodes } from './picking.js';

const LEFT_BEHIND = 0.25;

/** An actor, and all in the picture that is attached to it or to its children. */
export function carriedBy(player: Player, scene: Scene, actor: ActorId): Set<ActorId> {
  const { actors } = player.stateAt(scene.atMs);
  const hangs = (id: ActorId): boolean => {
    const parent = actors[actors[player.film.actors[id]?.name ?? '']?.parent?.split('/')[0] ?? ''];
    return id === actor || (parent !== undefined && parent.id !== id && hangs(parent.id));
  };
  return new Set(actorNodes(scene.nodes).flatMap((node) => (hangs(node.actor) ? node.actor : [])));
}

/** The actors show where they would go, and faintly where they are. */
export function withGhost(scene: Scene, actors: ReadonlySet<ActorId>, by: Vector): Scene {
  const haunted = (nodes: readonly SceneNode[]): SceneNode[] =>
    nodes.flatMap((node): SceneNode[] => {
      if (node.type === 'group') return [{ ...node, content: haunted(node.content) }];
      if (!actors.has(node.actor)) return [node];
      return [
        { ...node, opacity: node.opacity * LEFT_BEHIND },
        { ...node, matrix: multiply([1, 0, 0, 1, ...by], node.matrix) },
      ];
    });
  return { ...scene, nodes: haunted(scene.nodes) };
}
