// Takes a particle's fixed steps, and finds where it is between two of them.
import { exp } from '../../math/portable.js';
import type { ParticleFile, ParticleSystem } from '../data.js';
import { secondsOf, STEP_SECONDS, STEP_TICKS } from './clock.js';
import { Collisions } from './collisions.js';
import { Field } from './field.js';
import { hermiteAt, hermiteSlopeAt } from './hermite.js';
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
    this.field = new Field(file, system);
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
    pool.steps[slot] = pool.gainedX[slot] = pool.gainedY[slot] = 0;
    pool.contactShare[slot] = -1;
    pool.stuckAge[slot] = pool.killedAge[slot] = Infinity;
    this.drive(slot, 0);
    pool.to.vx[slot] = this.vx;
    pool.to.vy[slot] = this.vy;
  }

  /** Whether a particle has stepped beyond an age in ticks, and must be born again to show it. */
  isPast(slot: number, ticks: number): boolean {
    return ticks <= (this.pool.steps[slot]! - 1) * STEP_TICKS;
  }

  /** Goes on to an age in ticks, and says whether the particle is still there. */
  seek(slot: number, ticks: number): boolean {
    const { steps, killedAge, contactShare, from, contact, to } = this.pool;
    while (steps[slot]! * STEP_TICKS < ticks && killedAge[slot] === Infinity) this.step(slot);
    if (secondsOf(ticks) >= killedAge[slot]!) return false;
    const t = ticks / STEP_TICKS - steps[slot]! + 1;
    const corner = contactShare[slot]!;
    if (corner < 0) this.curve(slot, t);
    else if (t <= corner) this.line(slot, from, contact, t / corner, contact);
    else this.line(slot, contact, to, (t - corner) / (1 - corner), to);
    return true;
  }

  /** Extends a history from the start of the latest step to where the last `seek` arrived. */
  recordPresent(slot: number, age: number, history: History): void {
    this.recordContact(slot, age, history);
    history.add(age, this.x, this.y, this.vx, this.vy);
  }

  private recordContact(slot: number, before: number, history: History): void {
    const { steps, contactShare, contact } = this.pool;
    const age = (steps[slot]! - 1 + contactShare[slot]!) * STEP_SECONDS;
    if (contactShare[slot]! >= 0 && age < before) record(history, age, contact, slot);
  }

  /** A cubic has no kink at a step, so keys fit it well at any frame rate. */
  private curve(slot: number, t: number): void {
    const { from, to } = this.pool;
    const ax = from.vx[slot]! * STEP_SECONDS;
    const ay = from.vy[slot]! * STEP_SECONDS;
    const bx = to.vx[slot]! * STEP_SECONDS;
    const by = to.vy[slot]! * STEP_SECONDS;
    this.x = hermiteAt(from.x[slot]!, ax, to.x[slot]!, bx, t);
    this.y = hermiteAt(from.y[slot]!, ay, to.y[slot]!, by, t);
    this.vx = hermiteSlopeAt(from.x[slot]!, ax, to.x[slot]!, bx, t) / STEP_SECONDS;
    this.vy = hermiteSlopeAt(from.y[slot]!, ay, to.y[slot]!, by, t) / STEP_SECONDS;
  }

  private line(slot: number, from: Moment, to: Moment, t: number, paced: Moment): void {
    this.x = from.x[slot]! + (to.x[slot]! - from.x[slot]!) * t;
    this.y = from.y[slot]! + (to.y[slot]! - from.y[slot]!) * t;
    this.vx = paced.vx[slot]!;
    this.vy = paced.vy[slot]!;
  }

  /** Finds the velocity that a particle's launch and its path give it at an age. The route is left at that age. */
  private drive(slot: number, age: number): void {
    const { pool, route } = this;
    const lifetime = pool.lifetime[slot]!;
    const share = age / lifetime;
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
    const { from, to } = pool;
    const age = pool.steps[slot]! * STEP_SECONDS;
    if (pool.trail[slot]! >= 0) {
      this.recordContact(slot, age, pool.histories[slot]!);
      record(pool.histories[slot]!, age, to, slot);
    }
    pool.steps[slot]!++;
    pool.contactShare[slot] = -1;
    if (pool.stuckAge[slot] !== Infinity) return collisions?.carry(slot, age);
    const vx = to.vx[slot]!;
    const vy = to.vy[slot]!;
    from.set(slot, to.x[slot]!, to.y[slot]!, vx, vy);
    if (vx * vx + vy * vy > STILL) {
      pool.headingX[slot] = vx;
      pool.headingY[slot] = vy;
    }
    this.fly(slot, age);
    if (!collisions?.resolve(slot, age)) return;
    this.drive(slot, age + STEP_SECONDS);
    pool.gainedX[slot] = to.vx[slot]! - this.vx;
    pool.gainedY[slot] = to.vy[slot]! - this.vy;
  }

  /** Exact for gravity and drag. Other forces are taken at the middle of the step. */
  private fly(slot: number, age: number): void {
    const { pool, field, route, kept, coasted, pushed } = this;
    const { from, launchX, launchY, gainedX, gainedY } = pool;
    const half = STEP_SECONDS / 2;
    const lifetime = pool.lifetime[slot]!;
    let x = from.x[slot]!;
    let y = from.y[slot]!;
    let ax = pool.gravityX[slot]!;
    let ay = pool.gravityY[slot]!;
    if (!field.isEmpty) {
      field.seek(x + from.vx[slot]! * half, y + from.vy[slot]! * half, pool.clock[slot]! + age + half);
      ax += field.x;
      ay += field.y;
    }
    const factor = this.speed.at((age + half) / lifetime);
    x += (launchX[slot]! * factor + gainedX[slot]!) * coasted + ax * pushed;
    y += (launchY[slot]! * factor + gainedY[slot]!) * coasted + ay * pushed;
    launchX[slot]! *= kept;
    launchY[slot]! *= kept;
    gainedX[slot] = gainedX[slot]! * kept + ax * coasted;
    gainedY[slot] = gainedY[slot]! * kept + ay * coasted;
    if (route) {
      route.seek(this.progress.at(age / lifetime));
      x -= route.x;
      y -= route.y;
    }
    this.drive(slot, age + STEP_SECONDS);
    if (route) {
      x += route.x;
      y += route.y;
    }
    pool.to.set(slot, x, y, this.vx + gainedX[slot], this.vy + gainedY[slot]);
  }
}
