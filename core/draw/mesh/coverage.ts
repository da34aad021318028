import type { Box } from '../../project/catalogue.js';
import { NOWHERE } from '../area.js';

/** The share of a pixel that is wholly covered. */
export const WHOLE = 256;

/**
 * How much of each pixel of an area lies inside some outlines, as an exact area. The two sides of an edge that
 * neighbouring outlines share cancel, so it leaves no trace.
 */
export class Coverage {
  area: Box = NOWHERE;
  /** Row by row, from 0 to `WHOLE`, after `finish`. */
  shares = new Uint16Array(0);
  /** How each pixel's cover differs from that of the pixel to its left. A row has one more for its end. */
  private steps = new Float32Array(0);

  begin(area: Box): void {
    this.area = area;
    const size = (area.width + 1) * area.height;
    if (size <= this.steps.length) return;
    this.steps = new Float32Array(size);
    this.shares = new Uint16Array(size);
  }

  /** An edge, in the coordinates that the area is in. */
  add(fromX: number, fromY: number, toX: number, toY: number): void {
    if (fromY === toY) return;
    const { steps, area } = this;
    const { width } = area;
    const sign = fromY < toY ? 1 : -1;
    const slope = (toX - fromX) / (toY - fromY);
    const startX = (sign > 0 ? fromX : toX) - area.x;
    const startY = Math.min(fromY, toY) - area.y;
    const bottom = Math.min(area.height, Math.max(fromY, toY) - area.y);
    for (let y = Math.max(0, startY); y < bottom;) {
      const row = y | 0;
      const next = Math.min(row + 1, bottom);
      const one = startX + (y - startY) * slope;
      const other = startX + (next - startY) * slope;
      const right = Math.max(one, other);
      const rise = sign * (next - y);
      const start = row * (width + 1);
      let left = Math.min(one, other);
      y = next;
      if (left >= width) continue;
      if (right <= 0) steps[start]! += rise;
      else if (left >= 0 && right <= (left | 0) + 1) this.step(start, (left + right) / 2, left | 0, rise);
      else {
        const perPixel = rise / (right - left);
        if (left < 0) {
          steps[start]! -= left * perPixel;
          left = 0;
        }
        for (const end = Math.min(right, width); left < end;) {
          const column = left | 0;
          const until = Math.min(column + 1, end);
          this.step(start, (left + until) / 2, column, (until - left) * perPixel);
          left = until;
        }
      }
    }
  }

  /** Sums the edges into `shares`, and is ready for new ones. */
  finish(): void {
    const { steps, shares } = this;
    const { width, height } = this.area;
    for (let row = 0, from = 0, to = 0; row < height; row++, from++) {
      let sum = 0;
      let share = 0;
      for (const end = to + width; to < end; from++, to++) {
        const step = steps[from]!;
        if (step !== 0) {
          sum += step;
          share = Math.min(WHOLE, Math.abs(sum) * WHOLE + 0.5) | 0;
        }
        shares[to] = share;
      }
    }
    steps.fill(0, 0, (width + 1) * height);
  }

  /** Keeps only what another covers too, whose area takes in this one's. */
  intersect({ area: outer, shares: kept }: Coverage): void {
    const { shares } = this;
    const { x, y, width, height } = this.area;
    for (let row = 0, to = 0; row < height; row++) {
      let from = (y + row - outer.y) * outer.width + x - outer.x;
      for (const end = to + width; to < end; from++, to++) shares[to] = (shares[to]! * kept[from]!) >> 8;
    }
  }

  private step(start: number, x: number, column: number, rise: number): void {
    const beyond = rise * (x - column);
    this.steps[start + column]! += rise - beyond;
    this.steps[start + column + 1]! += beyond;
  }
}
