import { cos, sin } from '../math/portable.js';
import type { Vector } from '../project/catalogue.js';

/** An affine map in a canvas's order: x' = a·x + c·y + e, y' = b·x + d·y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Scales, skews, turns and then moves. Skew leans the vertical axis clockwise and leaves the horizontal one. */
export function compose([x, y]: Vector, rotation: number, [scaleX, scaleY]: Vector, skew = 0): Matrix {
  const [across, down] = [radians(rotation), radians(rotation + skew)];
  return [cos(across) * scaleX, sin(across) * scaleX, -sin(down) * scaleY, cos(down) * scaleY, x, y];
}

/** The map that applies `inner` first. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b] = transformDirection(outer, [inner[0], inner[1]]);
  const [c, d] = transformDirection(outer, [inner[2], inner[3]]);
  const [e, f] = transformPoint(outer, [inner[4], inner[5]]);
  return [a, b, c, d, e, f];
}

/** A map that flattens the plane has no inverse, so only its move is undone. */
export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const det = a * d - b * c;
  if (Math.abs(det) < 1e-12) return [1, 0, 0, 1, -e, -f];
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

export function transformDirection([a, b, c, d]: Matrix, [x, y]: Vector): Vector {
  return [a * x + c * y, b * x + d * y];
}

export function transformPoint([a, b, c, d, e, f]: Matrix, [x, y]: Vector): Vector {
  return [a * x + c * y + e, b * x + d * y + f];
}
