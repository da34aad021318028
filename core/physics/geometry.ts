// Points and convex shapes under the pose of a body.
import { cos, lengthOf, sin } from '../math/portable.js';
import type { Shape } from './data.js';
import type { BodyPose, BodyState, Point } from './interfaces.js';

export function turned([x, y]: Point, angle: number): Point {
  const [c, s] = [cos(angle), sin(angle)];
  return [c * x - s * y, s * x + c * y];
}

export function fromBody({ position, angle }: BodyPose, point: Point): Point {
  const [x, y] = turned(point, angle);
  return [position[0] + x, position[1] + y];
}

export const toBody = ({ position, angle }: BodyPose, [x, y]: Point): Point =>
  turned([x - position[0], y - position[1]], -angle);

/** A body's pose at some share of its last step. */
export function poseAt({ before, position, angle }: BodyState, share: number): BodyPose {
  const mix = (from: number, to: number): number => from + (to - from) * share;
  return {
    position: [mix(before.position[0], position[0]), mix(before.position[1], position[1])],
    angle: mix(before.angle, angle),
  };
}

/** `scale` is what the map does to a radius. */
export function mapShape(shape: Shape, map: (point: Point) => Point, scale = 1): Shape {
  if (shape.is === 'polygon') return { is: 'polygon', points: shape.points.map((point) => map(point)) };
  const radius = shape.radius * scale;
  return shape.is === 'circle'
    ? { is: 'circle', centre: map(shape.centre), radius }
    : { is: 'capsule', from: map(shape.from), to: map(shape.to), radius };
}

export function areaOf(shape: Shape): number {
  if (shape.is === 'polygon') {
    const { points } = shape;
    const twice = points.reduce((sum, [x, y], i) => {
      const [nextX, nextY] = points[(i + 1) % points.length]!;
      return sum + x * nextY - y * nextX;
    }, 0);
    return Math.abs(twice) / 2;
  }
  const length = shape.is === 'circle' ? 0 : lengthOf(shape.to[0] - shape.from[0], shape.to[1] - shape.from[1]);
  return shape.radius * (Math.PI * shape.radius + 2 * length);
}

export function boundsOf(shape: Shape): { x: number; y: number; width: number; height: number } {
  const points =
    shape.is === 'polygon' ? shape.points : shape.is === 'circle' ? [shape.centre] : [shape.from, shape.to];
  const radius = shape.is === 'polygon' ? 0 : shape.radius;
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - radius, Math.min(...ys) - radius];
  return { x, y, width: Math.max(...xs) + radius - x, height: Math.max(...ys) + radius - y };
}
