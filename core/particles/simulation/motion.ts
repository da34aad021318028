// Takes a particle's fixed steps, and finds where it is between two of them.
import { exp } from '../../math/portable.js';
import type { ParticleFile, ParticleSystem } from '../data.js';
import { STEP_SECONDS, STEP_TICKS, TICKS_A_SECOND } from './clock.js';
import { Collisions } from './collisions.js';
import { Field } from './field.js';
import type { History } from './history.js';
import { routeCalled } from './journey.js';
import type { Moment, Pool } from './pool.js';
import type { Route } from './route.js';
import { tableOf, type Table } from './table.js';

/** The square of a speed, in points a second, that is too slow to have a direction. */
export const STILL = 1e-6;

const record = (history: History, age: number, { x, y, vx, vy }: Moment, slot: number): void =>
  history.add(age, x[slot]!, y[slot]!, vx[slot]!, vy[slot]!);

export class Motion {
  /** The place and velocity that the last `seek` found. */
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** How far through its step that was. */
  private share = 0;
  private readonly field: Field;
  private readonly collisions: Collisions | undefined;
  private readonly speed: Table;
  private readonly route: Route | undefined;
  private readonly progress: Table;
  /** Under drag: the share of a velocity that a step leaves, and how far a unit velocity and acceleration carry in it. */
  private readonly kept: number;
  private readonly coasted: number;
  private readonly pushed: number;

  constructor(
    file: ParticleFile,
    system: ParticleSystem,
    private readonly pool: Pool,
  ) {
    const { drag } = system.forces;
    const hasDrag = Math.abs(drag) > 1e-4;
    this.field = new Field(file, system, pool);
    this.collisions = system.collides && file.colliders.length > 0 ? new Collisions(file, pool) : undefined;
    this.speed = tableOf(system.speedCurve, file.export.interpolation);
    this.route = routeCalled(file, system.follow.path);
    this.progress = tableOf(system.follow.curve, file.export.interpolation);
    this.kept = hasDrag ? exp(-drag * STEP_SECONDS) : 1;
    this.coasted = hasDrag ? (1 - this.kept) / drag : STEP_SECONDS;
    this.pushed = hasDrag ? (STEP_SECONDS - this.coasted) / drag : (STEP_SECONDS * STEP_SECONDS) / 2;
  }

  /** Readies a particle that has just been launched. */
  begin(slot: number): void {
    const { pool } = this;
    pool.steps[slot] = pool.clearance[slot] = pool.gainedX[slot] = pool.gainedY[slot] = 0;
    pool.contactShare[slot] = -1;
    pool.stuckAge[slot] = pool.killedAge[slot] = Infinity;
    this.drive(slot, 0);
    pool.to.vx[slot] = this.vx;
    pool.to.vy[slot] = this.vy;
  }

  /** Whether a particle has stepped beyond the age that it is asked to show, and must be born again to show it. */
  isPast(slot: number): boolean {
    return this.pool.ticks[slot]! <= (this.pool.steps[slot]! - 1) * STEP_TICKS;
  }

  /** Steps the particles of so many slots until each has reached that age. */
  advance(slots: Int32Array, count: number): void {
    const { ticks, steps, killedAge } = this.pool;
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      while (steps[slot]! * STEP_TICKS < ticks[slot]! && killedAge[slot] === Infinity) this.step(slot);
    }
  }

  /** Finds a particle within its latest step, and says whether it is still there. */
  seek(slot: number): boolean {
    const { ticks, steps, killedAge, contactShare, from, contact, to } = this.pool;
    if (ticks[slot]! >= killedAge[slot]! * TICKS_A_SECOND) return false;
    const t = (this.share = ticks[slot]! / STEP_TICKS - steps[slot]! + 1);
    const corner = contactShare[slot]!;
    if (corner < 0) this.curve(slot);
    else if (t <= corner) this.line(slot, from, contact, t / corner);
    else this.line(slot, contact, to, (t - corner) / (1 - corner));
    return true;
  }

  /** Extends a history to where the last `seek` arrived. The points from `recorded` on hold for this frame only. */
  recordPresent(slot: number, age: number): void {
    const history = this.pool.histories[slot]!;
    this.pool.recorded[slot] = history.count;
    this.recordContact(slot, age, history);
    history.add(age, this.x, this.y, this.vx, this.vy);
  }

  private recordContact(slot: number, before: number, history: History): void {
    const { steps, contactShare, contact } = this.pool;
    const age = (steps[slot]! - 1 + contactShare[slot]!) * STEP_SECONDS;
    if (contactShare[slot]! >= 0 && age < before) record(history, age, contact, slot);
  }

  /** A cubic has no kink at a step, so keys fit it well at any frame rate. */
  private curve(slot: number): void {
    const { from, to } = this.pool;
    const t = this.share;
    // The same cubic as in hermite.ts, as weights that both axes and the velocity share.
    const rest = 1 - t;
    const risen = t * t * (3 - 2 * t);
    const early = t * rest * rest * STEP_SECONDS;
    const late = -t * t * rest * STEP_SECONDS;
    const rising = (6 * t * rest) / STEP_SECONDS;
    const leaving = rest * (1 - 3 * t);
    const arriving = t * (3 * t - 2);
    const dx = to.x[slot]! - from.x[slot]!;
    const dy = to.y[slot]! - from.y[slot]!;
    this.x = from.x[slot]! + dx * risen + from.vx[slot]! * early + to.vx[slot]! * late;
    this.y = from.y[slot]! + dy * risen + from.vy[slot]! * early + to.vy[slot]! * late;
    this.vx = dx * rising + from.vx[slot]! * leaving + to.vx[slot]! * arriving;
    this.vy = dy * rising + from.vy[slot]! * leaving + to.vy[slot]! * arriving;
  }

  private line(slot: number, from: Moment, to: Moment, t: number): void {
    this.x = from.x[slot]! + (to.x[slot]! - from.x[slot]!) * t;
    this.y = from.y[slot]! + (to.y[slot]! - from.y[slot]!) * t;
    this.vx = to.vx[slot]!;
    this.vy = to.vy[slot]!;
  }

  /** Finds the velocity that a particle's launch and path give it after so many steps. The route is left there. */
  private drive(slot: number, steps: number): void {
    const { pool, route } = this;
    const lifetime = pool.lifetime[slot]!;
    const share = (steps * STEP_SECONDS) / lifetime;
    const factor = this.speed.at(share);
    this.vx = pool.launchX[slot]! * factor;
    this.vy = pool.launchY[slot]! * factor;
    if (!route) return;
    route.seek(this.progress.at(share));
    const pace = this.progress.slopeAt(share) / lifetime;
    this.vx += route.dx * pace;
    this.vy += route.dy * pace;
  }

  private step(slot: number): void {
    const { pool, collisions } = this;
    const steps = pool.steps[slot]! | 0;
    if (pool.trail[slot]! >= 0) {
      this.recordContact(slot, steps * STEP_SECONDS, pool.histories[slot]!);
      record(pool.histories[slot]!, steps * STEP_SECONDS, pool.to, slot);
    }
    pool.contactShare[slot] = -1;
    if (pool.stuckAge[slot] !== Infinity) collisions?.carry(slot);
    else {
      this.fly(slot, steps);
      if (collisions?.resolve(slot)) {
        this.drive(slot, steps + 1);
        pool.gainedX[slot] = pool.to.vx[slot]! - this.vx;
        pool.gainedY[slot] = pool.to.vy[slot]! - this.vy;
      }
    }
    pool.steps[slot] = steps + 1;
  }

  /** Exact for gravity and drag. Other forces are taken at the middle of the step. */
  private fly(slot: number, steps: number): void {
    const { pool, field, route, kept, coasted, pushed } = this;
    const { from, to, launchX, launchY, gainedX, gainedY } = pool;
    let x = (from.x[slot] = to.x[slot]!);
    let y = (from.y[slot] = to.y[slot]!);
    const vx = (from.vx[slot] = to.vx[slot]!);
    const vy = (from.vy[slot] = to.vy[slot]!);
    if (vx * vx + vy * vy > STILL) {
      pool.headingX[slot] = vx;
      pool.headingY[slot] = vy;
    }
    if (!field.isEmpty) field.seek(slot);
    const ax = pool.gravityX[slot]! + field.x;
    const ay = pool.gravityY[slot]! + field.y;
    const stepShare = STEP_SECONDS / pool.lifetime[slot]!;
    const factor = this.speed.at((steps + 0.5) * stepShare);
    x += (launchX[slot]! * factor + gainedX[slot]!) * coasted + ax * pushed;
    y += (launchY[slot]! * factor + gainedY[slot]!) * coasted + ay * pushed;
    launchX[slot]! *= kept;
    launchY[slot]! *= kept;
    gainedX[slot] = gainedX[slot]! * kept + ax * coasted;
    gainedY[slot] = gainedY[slot]! * kept + ay * coasted;
    if (route) {
      route.seek(this.progress.at(steps * stepShare));
      x -= route.x;
      y -= route.y;
    }
    this.drive(slot, steps + 1);
    to.x[slot] = route ? x + route.x : x;
    to.y[slot] = route ? y + route.y : y;
    to.vx[slot] = this.vx + gainedX[slot];
    to.vy[slot] = this.vy + gainedY[slot];
  }
}
