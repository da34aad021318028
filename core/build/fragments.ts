// Divides the unit square by straight lines.
import { EPSILON, halfOf } from '../math/polygon.js';
import { cos, sin } from '../math/portable.js';
import type { Vector } from '../project/catalogue.js';

export interface Fragment {
  readonly outline: readonly Vector[];
  readonly centre: Vector;
}

const SQUARE: readonly Vector[] = [[0, 0], [1, 0], [1, 1], [0, 1]]; // prettier-ignore

/** Each cut is a point and an angle. The pieces come from top to bottom, then from left to right. */
export function fragmentsOf(cuts: readonly (readonly number[])[]): Fragment[] {
  let outlines = [SQUARE];
  for (const [x = 0, y = 0, angle = 0] of cuts) {
    const [dx, dy] = [cos((angle * Math.PI) / 180), sin((angle * Math.PI) / 180)];
    const side = ([px, py]: Vector): number => (py - y) * dx - (px - x) * dy;
    outlines = outlines.flatMap((outline) => {
      const crosses =
        outline.some((corner) => side(corner) > EPSILON) && outline.some((corner) => side(corner) < -EPSILON);
      return crosses ? [halfOf(outline, side), halfOf(outline, (corner) => -side(corner))] : [outline];
    });
  }
  const level = ({ centre }: Fragment): number => Math.round(centre[1] * 1e6);
  return outlines
    .map((outline) => ({ outline, centre: centroidOf(outline) }))
    .sort((a, b) => level(a) - level(b) || a.centre[0] - b.centre[0]);
}

function centroidOf(outline: readonly Vector[]): Vector {
  const [originX, originY] = outline[0] as Vector;
  let [area, x, y] = [0, 0, 0];
  outline.forEach((from, i) => {
    const to = outline[(i + 1) % outline.length] as Vector;
    const [ax, ay, bx, by] = [from[0] - originX, from[1] - originY, to[0] - originX, to[1] - originY];
    const cross = ax * by - bx * ay;
    [area, x, y] = [area + cross, x + (ax + bx) * cross, y + (ay + by) * cross];
  });
  return area === 0 ? [originX, originY] : [originX + x / (3 * area), originY + y / (3 * area)];
}
