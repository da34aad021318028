import type { ActorId } from '../../film/film.js';
import type { Point } from '../../physics/interfaces.js';
import { invert, transformPoint } from '../matrix.js';
import { lineageOf, placementOf } from '../placement.js';
import type { World } from '../world.js';
import type { Anchor } from './grounding-state.js';

/** Feet are placed while bones are solved, so they cannot ask where something that hangs on a bone is. */
const hangsOnBone = (world: World, id: ActorId): boolean =>
  lineageOf(world, id).some((above) => world.childOf(above)?.bone !== undefined);

export function anchorAt(world: World, owner: ActorId, point: Point, atMs: number): Anchor {
  if (owner < 0 || hangsOnBone(world, owner)) return { point };
  return { on: owner, point: transformPoint(invert(placementOf(world, owner, atMs).matrix), point) };
}

/** On the stage. It is nowhere once its actor has left. */
export function placeOf(world: World, { on, point }: Anchor, atMs: number): Point | undefined {
  if (on === undefined) return point;
  if (world.live(world.rootOf(on)).stage === undefined || hangsOnBone(world, on)) return undefined;
  return transformPoint(placementOf(world, on, atMs).matrix, point);
}
