// Outlines as the convex parts that collision needs.
import { makeCCW, quickDecomp, removeCollinearPoints } from 'poly-decomp-es';
import type { Point } from './data.js';

/** Corners that turn by less, in radians, are none. */
const STRAIGHT = 1e-6;
/** In square pixels. The engine cannot make a shape of less. */
const SMALLEST = 1e-3;

const turnOf = (a: Point, b: Point, c: Point): number => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Positive for corners that run from the x axis towards the y axis. */
export const signedAreaOf = (points: readonly Point[]): number =>
  points.reduce((sum, point, i) => sum + turnOf(points[0]!, point, points[(i + 1) % points.length]!), 0) / 2;

const isSame = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

/** The indexes of the corners that differ from the next, as an outline is often closed by writing its start again. */
const distinctIn = (points: readonly Point[]): number[] =>
  points.flatMap((point, i) => (isSame(point, points[(i + 1) % points.length]!) ? [] : [i]));

function meet(a: Point, b: Point, c: Point, d: Point): boolean {
  const overlap = (axis: 0 | 1): boolean =>
    Math.max(a[axis], b[axis]) >= Math.min(c[axis], d[axis]) &&
    Math.max(c[axis], d[axis]) >= Math.min(a[axis], b[axis]);
  return overlap(0) && overlap(1) && turnOf(a, b, c) * turnOf(a, b, d) <= 0 && turnOf(c, d, a) * turnOf(c, d, b) <= 0;
}

/** The first two sides that cross or touch, each by the corner that it starts at. The library only says whether any do. */
export function crossingOf(points: readonly Point[]): readonly [number, number] | undefined {
  const corners = distinctIn(points);
  const at = (i: number): Point => points[corners[i % corners.length]!]!;
  for (let i = 0; i < corners.length; i++)
    for (let k = i + 2; k < corners.length - (i === 0 ? 1 : 0); k++)
      if (meet(at(i), at(i + 1), at(k), at(k + 1))) return [corners[i]!, corners[k]!];
  return undefined;
}

export const isFlat = (points: readonly Point[]): boolean =>
  points.every((a) => points.every((b) => Math.abs(turnOf(points[0]!, a, b)) < 2 * SMALLEST));

/** For an outline that does not cross itself. Each part's signed area is positive. */
export function convexPartsOf(points: readonly Point[]): Point[][] {
  const outline = distinctIn(points).map((i): [number, number] => [...points[i]!]);
  if (outline.length < 3) return [];
  makeCCW(outline);
  removeCollinearPoints(outline, STRAIGHT);
  return quickDecomp(outline, [], [], [], undefined, 4 * outline.length + 100)
    .map((part) => distinctIn(part).map((i) => part[i]!))
    .filter((part) => signedAreaOf(part) > SMALLEST);
}
