// What patches can touch.
import type { Box } from '../../project/catalogue.js';
import type { Patch } from '../../rig/patch.js';
import type { Matrix } from '../../scene/matrix.js';
import { between, NOWHERE, shared } from '../area.js';

/** Further out, a number has too few digits left to tell one pixel from the next. */
const FURTHEST = 1e9;

/** The box around a list of x and y once they are mapped. It is empty if any of them is out of all range. */
export function extentOf(points: ArrayLike<number>, matrix: Matrix): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let index = 0; index + 1 < points.length; index += 2) {
    const x = matrix[0] * points[index]! + matrix[2] * points[index + 1]! + matrix[4];
    const y = matrix[1] * points[index]! + matrix[3] * points[index + 1]! + matrix[5];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return Math.max(-left, -top, right, bottom) < FURTHEST ? between(left, top, right, bottom) : NOWHERE;
}

export function reachOfPatch({ points, clip, light }: Patch, matrix: Matrix): Box {
  if (!(light[3] > 0)) return NOWHERE;
  const reach = extentOf(points, matrix);
  return clip ? shared(reach, extentOf(clip, matrix)) : reach;
}
