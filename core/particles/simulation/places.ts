// Finds where the particles of a frame are within their latest steps.
import type { SystemFrame } from '../frame.js';
import { STEP_SECONDS, STEP_TICKS } from './clock.js';
import type { Moment, Pool } from './pool.js';

export class Places {
  /** The velocities, at the particles' indexes in the frame. They are found only when asked for. */
  readonly vx: Float64Array;
  readonly vy: Float64Array;

  constructor(
    private readonly pool: Pool,
    private readonly needsVelocity: boolean,
  ) {
    this.vx = new Float64Array(pool.birth.length);
    this.vy = new Float64Array(pool.birth.length);
  }

  /** A cubic has no kink at a step, so keys fit it well at any frame rate. */
  find(frame: SystemFrame): void {
    const { needsVelocity, vx, vy } = this;
    const { ticks, steps, contactShare, from, to } = this.pool;
    const { x: fromX, y: fromY, vx: fromVx, vy: fromVy } = from;
    const { x: toX, y: toY, vx: toVx, vy: toVy } = to;
    const { count, slot: slots, x, y } = frame;
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      if (contactShare[slot]! >= 0) {
        this.roundCorner(frame, at);
        continue;
      }
      // The same cubic as in hermite.ts, as weights that both axes share.
      const t = ticks[slot]! / STEP_TICKS - steps[slot]! + 1;
      const rest = 1 - t;
      const risen = t * t * (3 - 2 * t);
      const early = t * rest * rest * STEP_SECONDS;
      const late = -t * t * rest * STEP_SECONDS;
      const dx = toX[slot]! - fromX[slot]!;
      const dy = toY[slot]! - fromY[slot]!;
      x[at] = fromX[slot]! + dx * risen + fromVx[slot]! * early + toVx[slot]! * late;
      y[at] = fromY[slot]! + dy * risen + fromVy[slot]! * early + toVy[slot]! * late;
      if (!needsVelocity) continue;
      const rising = (6 * t * rest) / STEP_SECONDS;
      const leaving = rest * (1 - 3 * t);
      const arriving = t * (3 * t - 2);
      vx[at] = dx * rising + fromVx[slot]! * leaving + toVx[slot]! * arriving;
      vy[at] = dy * rising + fromVy[slot]! * leaving + toVy[slot]! * arriving;
    }
  }

  /** A step that touched a collider is two straight lines. */
  private roundCorner(frame: SystemFrame, at: number): void {
    const { ticks, steps, contactShare, from, contact, to } = this.pool;
    const slot = frame.slot[at]!;
    const t = ticks[slot]! / STEP_TICKS - steps[slot]! + 1;
    const corner = contactShare[slot]!;
    if (t <= corner) this.line(frame, at, from, contact, t / corner);
    else this.line(frame, at, contact, to, (t - corner) / (1 - corner));
  }

  private line(frame: SystemFrame, at: number, from: Moment, to: Moment, t: number): void {
    const slot = frame.slot[at]!;
    frame.x[at] = from.x[slot]! + (to.x[slot]! - from.x[slot]!) * t;
    frame.y[at] = from.y[slot]! + (to.y[slot]! - from.y[slot]!) * t;
    this.vx[at] = to.vx[slot]!;
    this.vy[at] = to.vy[slot]!;
  }
}
