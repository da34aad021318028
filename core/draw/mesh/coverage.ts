import type { Box } from '../../project/catalogue.js';
import { isEmpty, NOWHERE } from '../area.js';
import { heap, pitchOf } from './heap.js';

/** The share of a pixel that is wholly covered. */
export const WHOLE = 256;

/**
 * How much of each pixel of an area lies inside some outlines, as an exact area. The two sides of an edge that
 * neighbouring outlines share cancel, so it leaves no trace.
 */
export class Coverage {
  area: Box = NOWHERE;
  /** From one row of shares to the next. */
  private pitch = 0;
  /** Where the heap has its shares, from 0 to `WHOLE`, after `finish`. */
  private sharesAt = 0;

  constructor(private readonly list: 0 | 1) {}

  /** The area lies within the heap's sheet. Its steps say how each pixel's cover differs from that to its left. */
  begin(area: Box): void {
    this.area = area;
    this.pitch = pitchOf(area.width);
    this.sharesAt = heap.sharesAt(this.list);
  }

  /** An edge, in the coordinates that the area is in. */
  add(fromX: number, fromY: number, toX: number, toY: number): void {
    if (fromY === toY) return;
    const { area, pitch } = this;
    const { stepsAt } = heap;
    const { steps } = heap.room;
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
      const start = stepsAt + row * pitch;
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

  /** Sums the edges into shares, and is ready for new ones. */
  finish(): void {
    if (!isEmpty(this.area)) heap.room.routines.sum(4 * heap.stepsAt, 2 * this.sharesAt, this.pitch, this.area.height);
  }

  /** Where the heap has the share of a row's pixel 0. */
  rowAt(y: number): number {
    return this.sharesAt + (y - this.area.y) * this.pitch - this.area.x;
  }

  /** Keeps only what another covers too, whose area takes in this one's. */
  intersect(other: Coverage): void {
    const { shares } = heap.room;
    const { x, y, width, height } = this.area;
    for (let row = y; row < y + height; row++) {
      let [from, to] = [other.rowAt(row) + x, this.rowAt(row) + x];
      for (const end = to + width; to < end; from++, to++) shares[to] = (shares[to]! * shares[from]!) >> 8;
    }
  }

  private step(start: number, x: number, column: number, rise: number): void {
    const beyond = rise * (x - column);
    const { steps } = heap.room;
    steps[start + column]! += rise - beyond;
    steps[start + column + 1]! += beyond;
  }
}
