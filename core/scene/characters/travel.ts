// How a character moves in one step, in its rig's own axes. What carries it along is no movement of its own.
import type { ActorId } from '../../film/film.js';
import { atan2, lengthOf, TO_DEGREES } from '../../math/portable.js';
import type { Vector } from '../../project/catalogue.js';
import { compose, invert, transformDirection, type Matrix } from '../matrix.js';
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
  readonly jumped: boolean;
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
  const pace = between(start, positionOf(world, id, toMs));
  // A tween that started or stopped within the last step has moved it by less than a step's worth.
  const missed = between(former?.end ?? start, start);
  const jumped = lengthOf(...missed) > Math.max(lengthOf(...pace), former?.length ?? 0) + 1e-6;
  const covered: Vector = jumped ? pace : [pace[0] + missed[0], pace[1] + missed[1]];
  return { axes, facing: scale[0] < 0 ? -1 : 1, pace, covered, jumped };
}

/** In the order of `SUPPLIED`. */
export function suppliedBy({ pace: [x, y] }: Travel): number[] {
  const speed = lengthOf(x, y) / STEP_SECONDS;
  return [speed, speed < 1e-6 ? 0 : atan2(y + 0, x) * TO_DEGREES, x / STEP_SECONDS, y / STEP_SECONDS];
}
