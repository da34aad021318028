// What can be dragged on a curve, and where it is drawn.
import { controlsOf } from '../../../core/particles/curve.js';
import type { Curve, Point, Range } from '../../../core/particles/data.js';
import { handleAt, type Limits, moveHandle, movePoint, type Side } from '../../../core/particles/editing/curves.js';

/** A point, or with a side one of its handles. */
export interface Knob {
  readonly index: number;
  readonly side?: Side;
  readonly at: Point;
}

/** In the order of the Tab key: from left to right. */
export const knobsOf = (curve: Curve, hasHandles: boolean): Knob[] =>
  curve.points.flatMap(({ x, y }, index) => {
    const handle = (side: Side): Knob[] => {
      const at = hasHandles && handleAt(curve, index, side);
      return at ? [{ index, side, at }] : [];
    };
    return [...handle('in'), { index, at: [x, y] }, ...handle('out')];
  });

export const moved = (curve: Curve, { index, side }: Knob, to: Point, limits: Limits): Curve =>
  side ? moveHandle(curve, index, side, to) : movePoint(curve, index, to, limits);

/** The values that the plot spans: 0 to 1, widened by halves until every knob shows, with room to drag higher. */
export function rangeOf(knobs: readonly Knob[], { most = Infinity }: Limits): Range {
  const values = knobs.map(({ at }) => at[1]);
  const highest = Math.max(1, ...values);
  const top = Math.min(most, highest + 0.25);
  return [Math.floor(Math.min(0, ...values) * 2) / 2, Math.ceil(Math.max(highest, top) * 2) / 2];
}

/** An SVG path on the curve's own axes. */
export function outlineOf({ points }: Curve, isBezier: boolean): string {
  const stretches = points.map((to, index) => {
    const from = points[index - 1];
    return from && isBezier ? `C${controlsOf(from, to).join(' ')} ${to.x},${to.y}` : `L${to.x},${to.y}`;
  });
  return `M0,${points[0]?.y ?? 1}${stretches.join('')}H1`;
}
