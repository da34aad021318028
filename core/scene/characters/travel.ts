// How a character moves in one step, in its rig's own axes. What carries it along is no movement of its own.
import type { ActorId } from '../../film/film.js';
import { atan2, lengthOf, TO_DEGREES } from '../../math/portable.js';
import type { Vector } from '../../project/catalogue.js';
import { compose, invert, transformDirection, type Matrix } from '../matrix.js';
import type { Walk } from '../physics/grounding-state.js';
import { vectorOf } from '../placement.js';
import { STEP_SECONDS, type Stride } from '../steps.js';
import { storedValue } from '../stored.js';
import type { World } from '../world.js';

export interface Travel {
  /** From the actor's own axes, y pointing down, to its parent's. */
  readonly axes: Matrix;
  readonly facing: number;
  /** What is under way in this step, and that with what the last step did not foresee. */
  readonly pace: Vector;
  readonly covered: Vector;
  /** How far the script means it to go in this step, and how fast it falls, in pixels a second. */
  readonly length: number;
  readonly fall: number;
}

export const positionOf = (world: World, id: ActorId, atMs: number): Vector =>
  vectorOf(storedValue(world, id, '相对位置', atMs));

/** `former` is where the last step expected the actor to be now, and how far it went. */
export function travelOf(
  world: World,
  id: ActorId,
  { fromMs, toMs }: Stride,
  former: { readonly end: Vector; readonly length: number } | undefined,
): Travel {
  const scale = vectorOf(storedValue(world, id, '相对缩放比例', fromMs));
  const axes = compose([0, 0], storedValue(world, id, '相对旋转角度', fromMs)[0] ?? 0, scale);
  const back = invert(axes);
  const between = ([x, y]: Vector, [toX, toY]: Vector): Vector => transformDirection(back, [toX - x, toY - y]);
  const start = positionOf(world, id, fromMs);
  const end = positionOf(world, id, toMs);
  const meant = between(start, end);
  const length = lengthOf(...meant);
  const { walk: last, footing, values } = world.live(id);
  const walk = last?.toMs === fromMs ? last : undefined;
  // What the controller added to the last step was a ride, a climb or a fall, and no walking.
  const [[formerX, formerY], [addedX, addedY]] = [former?.end ?? start, (former && walk?.correction) ?? [0, 0]];
  // A tween that started or stopped within the last step has moved it by less than a step's worth.
  const missed = between([formerX + addedX, formerY + addedY], start);
  const jumped = lengthOf(...missed) > Math.max(length, former?.length ?? 0) + 1e-6;
  const covered: Vector = jumped ? meant : [meant[0] + missed[0], meant[1] + missed[1]];
  const travel = { axes, facing: scale[0] < 0 ? -1 : 1, pace: meant, covered, length, fall: 0 };
  if (walk && values['角色控制器']) return controlled(travel, walk, Math.sign(end[0] - start[0]), scale[1]);
  // Feet that find the ground themselves must not be held at their height by a foot lock too.
  return footing?.feet.some(({ ground }) => ground) ? { ...travel, covered: [covered[0], 0] } : travel;
}

/** The graph steps before the controller, so it learns of a wall one step late, and then takes that step back. */
function controlled(travel: Travel, { walker, way, formerFreedom }: Walk, heading: number, scaleY: number): Travel {
  const { pace, covered } = travel;
  const freedom = heading === way ? walker.freedom : 1;
  const misjudged = heading === -way ? 0 : pace[0] * (freedom - formerFreedom);
  return {
    ...travel,
    pace: [pace[0] * freedom, 0],
    covered: [covered[0] * freedom + misjudged, 0],
    fall: scaleY === 0 ? 0 : walker.velocity[1] / scaleY,
  };
}

/** In the order of `SUPPLIED`. */
export function suppliedBy({ pace: [x, y], fall }: Travel): number[] {
  const speed = lengthOf(x, y) / STEP_SECONDS;
  return [speed, speed < 1e-6 ? 0 : atan2(y + 0, x) * TO_DEGREES, x / STEP_SECONDS, y / STEP_SECONDS + fall];
}
