import { colourAt, curveAt } from '../curve.js';
import type { Curve, Gradient, Interpolation } from '../data.js';

export const CELLS = 1200;

/** A function over 0 to 1, sampled once, as solving a Bézier curve for each particle would cost more than moving it. */
export class Table {
  private readonly values: Float64Array;
  private readonly areas: Float64Array;

  constructor(
    valueAt: (share: number) => number,
    private readonly cells: number,
  ) {
    this.values = new Float64Array(cells + 1).map((_, at) => valueAt(at / cells));
    this.areas = new Float64Array(cells + 1);
    for (let at = 0; at < cells; at++) {
      this.areas[at + 1] = this.areas[at]! + (this.values[at]! + this.values[at + 1]!) / (2 * cells);
    }
  }

  /** It is level after 1, which a particle's last step may overrun. */
  at(share: number): number {
    const { values, cells } = this;
    if (share >= 1) return values[cells]!;
    const place = share * cells;
    const cell = place | 0;
    return values[cell]! + (values[cell + 1]! - values[cell]!) * (place - cell);
  }

  slopeAt(share: number): number {
    const { values, cells } = this;
    const cell = (Math.min(share, 1 - 1e-9) * cells) | 0;
    return (values[cell + 1]! - values[cell]!) * cells;
  }

  /** The integral from 0. */
  areaTo(share: number): number {
    const { values, cells } = this;
    const cell = Math.min(cells, (share * cells) | 0);
    return this.areas[cell]! + ((values[cell]! + this.at(share)) / 2) * (share - cell / cells);
  }
}

export const tableOf = (curve: Curve, exported: Interpolation): Table =>
  new Table((share) => curveAt(curve, share, exported), curve.points.length > 1 ? CELLS : 1);

export const channelOf = (gradient: Gradient, channel: 0 | 1 | 2): Table =>
  new Table((share) => colourAt(gradient, share)[channel], gradient.length > 1 ? CELLS : 1);

/** Several tables cell by cell, so that reading them all at one share touches little memory. A spare cell follows 1. */
export const sideBySide = (tables: readonly Table[]): Float64Array =>
  new Float64Array((CELLS + 2) * tables.length).map((_, at) =>
    tables[at % tables.length]!.at(Math.floor(at / tables.length) / CELLS),
  );
