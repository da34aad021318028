// Round shapes as lists of points, which stay true under a camera that stretches.
import type { Shape } from '../../physics/data.js';
import type { Vector } from '../../project/catalogue.js';

/** Enough for an arc to stray less than a third of a screen pixel, in fours so that it has its outermost points. */
const sidesFor = (screenRadius: number, sweep: number): number =>
  4 * Math.max(1, Math.min(32, Math.ceil(Math.abs(sweep) * Math.sqrt(screenRadius / 40))));

/** `scale` is how many screen pixels one of its own makes. */
export function arcOf([x, y]: Vector, radius: number, from: number, sweep: number, scale = 1): Vector[] {
  const sides = sidesFor(radius * scale, sweep);
  return Array.from({ length: sides + 1 }, (_, i) => {
    const angle = from + (sweep * i) / sides;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export function outlineOfShape(shape: Shape, scale: number): readonly Vector[] {
  if (shape.is === 'polygon') return shape.points;
  if (shape.is === 'circle') return arcOf(shape.centre, shape.radius, 0, 2 * Math.PI, scale);
  const { from, to, radius } = shape;
  const side = Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
  return [...arcOf(from, radius, side, Math.PI, scale), ...arcOf(to, radius, side + Math.PI, Math.PI, scale)];
}
