// Between a rig's bones, whose y points up, and the children that scripts know them as, whose y points down.
import type { ActorId } from '../../film/film.js';
import type { Vector } from '../../project/catalogue.js';
import type { BoneData } from '../../rig/data.js';
import { ROTATION, SCALE_X, SCALE_Y, SHEAR_Y, X, Y } from '../../rig/rig.js';
import type { Matrix } from '../matrix.js';
import { storedValue } from '../stored.js';
import type { World } from '../world.js';

export function matrixOfBone(matrices: Float64Array, bone: number): Matrix {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = matrices.subarray(bone * 6, bone * 6 + 6);
  return [a, -c, -b, d, x, -y];
}

/** One of a child's relative transform properties, from its bone's local values. */
export function propertyOfBone(local: Float64Array, property: string): readonly number[] {
  const at = (field: number): number => local[field] ?? 0;
  if (property === '相对位置') return [at(X), 0 - at(Y)];
  if (property === '相对缩放比例') return [at(SCALE_X), at(SCALE_Y)];
  return [0 - at(property === '相对旋转角度' ? ROTATION : SHEAR_Y)];
}

/** Whether a script, or a form's pose, has moved the bone from its set-up pose. */
export function isMoved(world: World, id: ActorId): boolean {
  const { tracks, runs } = world.live(id);
  return runs.length > 0 || Object.keys(tracks).length > 0 || world.assetOf(id)?.forms[0]?.poses !== undefined;
}

/** Adds how far a child's own values lie from its bone's set-up pose to the local values at `start`. */
export function addMoves(
  world: World,
  id: ActorId,
  setup: BoneData,
  atMs: number,
  into: Float64Array,
  start: number,
): void {
  const pair = (property: string): Vector => {
    const [first = 0, second = 0] = storedValue(world, id, property, atMs);
    return [first, second];
  };
  const add = (field: number, amount: number): void => {
    into[start + field] = (into[start + field] ?? 0) + amount;
  };
  const scale = (field: number, own: number, rest: number): void => {
    into[start + field] = rest === 0 ? (into[start + field] ?? 0) + own : ((into[start + field] ?? 1) / rest) * own;
  };
  const [[x, y], [scaleX, scaleY]] = [pair('相对位置'), pair('相对缩放比例')];
  add(X, x - setup.x);
  add(Y, -y - setup.y);
  add(ROTATION, -pair('相对旋转角度')[0] - setup.rotation);
  add(SHEAR_Y, -pair('相对倾斜角度')[0]);
  scale(SCALE_X, scaleX, setup.scaleX);
  scale(SCALE_Y, scaleY, setup.scaleY);
}
