// The value of a curve or a gradient along its way.
import type { Curve, CurvePoint, Gradient, Interpolation, Point, Rgb } from './data.js';

/** `exported` is the file's `export.interpolation`, which a curve that follows the export only reads. */
export const modeOf = ({ mode }: Curve, exported: Interpolation): Interpolation =>
  mode === 'followExport' ? exported : mode;

/** The two inner control points of the stretch between neighbours. They stay within it, so each x has one value. */
export function controlsOf(from: CurvePoint, to: CurvePoint): readonly [Point, Point] {
  const [across, rise] = [to.x - from.x, to.y - from.y];
  const within = (x: number): number => Math.min(to.x, Math.max(from.x, x));
  return [
    [within(from.x + (from.outX ?? across / 3)), from.y + (from.outY ?? rise / 3)],
    [within(to.x + (to.inX ?? -across / 3)), to.y + (to.inY ?? -rise / 3)],
  ];
}

function cubic(a: number, b: number, c: number, d: number, t: number): number {
  const s = 1 - t;
  return s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d;
}

const HALVINGS = 40;

function bezierAt(from: CurvePoint, to: CurvePoint, x: number): number {
  const [[x1, y1], [x2, y2]] = controlsOf(from, to);
  let [low, high] = [0, 1];
  for (let round = 0; round < HALVINGS; round++) {
    const middle = (low + high) / 2;
    if (cubic(from.x, x1, x2, to.x, middle) < x) low = middle;
    else high = middle;
  }
  return cubic(from.y, y1, y2, to.y, (low + high) / 2);
}

/** Before its first point and after its last, a curve is level. */
export function curveAt(curve: Curve, x: number, exported: Interpolation): number {
  let from: CurvePoint | undefined;
  for (const to of curve.points) {
    if (to.x > x) {
      if (!from) return to.y;
      const isStraight = (from.outX ?? from.outY ?? to.inX ?? to.inY) === undefined;
      if (!isStraight && x > from.x && modeOf(curve, exported) === 'bezier') return bezierAt(from, to, x);
      return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
    }
    from = to;
  }
  return from?.y ?? 1;
}

export function colourAt(gradient: Gradient, at: number): Rgb {
  const next = gradient.findIndex((stop) => stop.at > at);
  const [from, to] = next < 0 ? [gradient.at(-1)] : [gradient[next - 1], gradient[next]];
  if (!from || !to) return (from ?? to)?.color ?? [1, 1, 1];
  const share = (at - from.at) / (to.at - from.at);
  const level = (channel: 0 | 1 | 2): number => from.color[channel] + (to.color[channel] - from.color[channel]) * share;
  return [level(0), level(1), level(2)];
}
