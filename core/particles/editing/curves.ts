// What the curve editor does to a curve. Points stay in order of x, between 0 and 1.
import type { JSONPath } from 'jsonc-parser';
import { nodeAt } from '../../json/tree.js';
import { controlsOf, curveAt, modeOf } from '../curve.js';
import type { Curve, CurvePoint, Interpolation, Point } from '../data.js';
import { type Change, deciding } from './change.js';
import { setValue } from './values.js';

export type Side = 'in' | 'out';

/** The values that a point may have. */
export interface Limits {
  readonly least?: number;
  readonly most?: number;
}

const STEPS = 1000;
const GAP = 1 / STEPS;
const snapped = (value: number): number => Math.round(value * STEPS) / STEPS + 0;
const within = (value: number, least = -Infinity, most = Infinity): number => Math.min(most, Math.max(least, value));
const withPoint = (curve: Curve, index: number, point: CurvePoint): Curve => ({
  ...curve,
  points: curve.points.with(index, point),
});

/** Where a handle is drawn. The first point has none that leads in, and the last none that leads out. */
export function handleAt({ points }: Curve, index: number, side: Side): Point | undefined {
  const first = side === 'in' ? index - 1 : index;
  const [from, to] = [points[first], points[first + 1]];
  return from && to && controlsOf(from, to)[side === 'in' ? 1 : 0];
}

/** Its handles go with it. */
export function movePoint(curve: Curve, index: number, [x, y]: Point, { least, most }: Limits = {}): Curve {
  const [before, point, after] = [curve.points[index - 1], curve.points[index], curve.points[index + 1]];
  if (!point) return curve;
  const [left, right] = [before ? before.x + GAP : 0, after ? after.x - GAP : 1];
  const staysPut = x === point.x || left > right;
  return withPoint(curve, index, {
    ...point,
    x: staysPut ? point.x : snapped(within(x, left, right)),
    y: y === point.y ? y : within(snapped(y), least, most),
  });
}

/** `to` is a place on the curve's own axes. It is stored as measured from the point, and stays before the neighbour. */
export function moveHandle(curve: Curve, index: number, side: Side, [x, y]: Point): Curve {
  const [point, neighbour] = [curve.points[index], curve.points[side === 'in' ? index - 1 : index + 1]];
  if (!point || !neighbour) return curve;
  const reach = neighbour.x - point.x;
  const [across, rise] = [snapped(within(x - point.x, Math.min(0, reach), Math.max(0, reach))), snapped(y - point.y)];
  return withPoint(
    curve,
    index,
    side === 'in' ? { ...point, inX: across, inY: rise } : { ...point, outX: across, outY: rise },
  );
}

/** Puts a handle back at a third of the way to the neighbour. */
export function resetHandle(curve: Curve, index: number, side: Side): Curve {
  const point = curve.points[index];
  if (!point) return curve;
  const { x, y, inX, inY, outX, outY } = point;
  return withPoint(curve, index, side === 'in' ? { x, y, outX, outY } : { x, y, inX, inY });
}

/** The index that a new point at `x` has. */
export const placeOf = ({ points }: Curve, x: number): number =>
  points.filter((point) => point.x < snapped(within(x, 0, 1))).length;

/** Nothing is added where a point has that x already. */
export function addPoint(curve: Curve, [x, y]: Point, { least, most }: Limits = {}): Curve {
  const point = { x: snapped(within(x, 0, 1)), y: within(snapped(y), least, most) };
  if (curve.points.some((other) => Math.abs(other.x - point.x) < GAP / 2)) return curve;
  return { ...curve, points: curve.points.toSpliced(placeOf(curve, x), 0, point) };
}

/** The place on the curve halfway from a point to the next, or from the last back to the one before it. */
export function midwayFrom(curve: Curve, index: number, exported: Interpolation): Point {
  const here = curve.points[index]?.x ?? 0;
  const other = curve.points[index + 1]?.x ?? (here < 1 ? 1 : (curve.points[index - 1]?.x ?? 0));
  const x = (here + other) / 2;
  return [x, curveAt(curve, x, exported)];
}

/** The only point stays. */
export const removePoint = (curve: Curve, index: number): Curve =>
  curve.points.length > 1 && curve.points[index] ? { ...curve, points: curve.points.toSpliced(index, 1) } : curve;

export const showsHandles = (curve: Curve, exported: Interpolation): boolean => modeOf(curve, exported) === 'bezier';

/** A list of evenly spaced values says it all for a curve without handles that follows the export. */
const isPlain = ({ mode, points }: Curve): boolean =>
  mode === 'followExport' &&
  points.length > 1 &&
  points.every(
    ({ x, inX, inY, outX, outY }, i) =>
      Math.abs(x - i / (points.length - 1)) < 1e-9 && (inX ?? inY ?? outX ?? outY) === undefined,
  );

/** Writes the short form unless the long one is there already. */
export const setCurve = (path: JSONPath, curve: Curve): Change =>
  deciding((root) => {
    const node = nodeAt(root, ...path);
    if (node?.type !== 'object' && isPlain(curve))
      return [
        setValue(
          path,
          curve.points.map(({ y }) => y),
        ),
      ];
    const namesMode = curve.mode !== 'followExport' || nodeAt(node, 'mode') !== undefined;
    return [setValue(path, { mode: namesMode ? curve.mode : undefined, points: curve.points })];
  });
