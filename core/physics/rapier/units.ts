// Rapier's tolerances are made for metres, and it knows shapes by their centres.
import { ColliderDesc, type Vector } from '@dimforge/rapier2d-deterministic-compat';
import { atan2, clamp, lengthOf } from '../../math/portable.js';
import type { Shape } from '../data.js';
import { areaOf } from '../geometry.js';
import type { Point } from '../interfaces.js';

/** A power of two, so that converting rounds nothing. */
export const PIXELS_PER_METRE = 128;

/** In metres. Far beyond this, 32-bit sums overflow and the engine stops for good. */
const FARTHEST = 1e6;
const LEAST_AREA = 0.01;

export const bounded = (value: number): number => clamp(value, -FARTHEST, FARTHEST) || 0;

export const metres = (pixels: number): number => bounded(pixels / PIXELS_PER_METRE);

export const inMetres = ([x, y]: Point): Vector => ({ x: metres(x), y: metres(y) });

export const inPixels = ({ x, y }: Vector): Point => [x * PIXELS_PER_METRE, y * PIXELS_PER_METRE];

/** A shape without an area has no collider. */
export function colliderOf(shape: Shape): ColliderDesc | undefined {
  if (!(areaOf(shape) > LEAST_AREA)) return undefined;
  if (shape.is === 'polygon')
    return ColliderDesc.convexHull(new Float32Array(shape.points.flat().map(metres))) ?? undefined;
  const [from, to] = shape.is === 'circle' ? [shape.centre, shape.centre] : [shape.from, shape.to];
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const [half, radius] = [metres(lengthOf(x, y) / 2), metres(shape.radius)];
  const collider =
    half === 0 ? ColliderDesc.ball(radius) : ColliderDesc.capsule(half, radius).setRotation(atan2(-x, y));
  return collider.setTranslation(metres(from[0] + x / 2), metres(from[1] + y / 2));
}
