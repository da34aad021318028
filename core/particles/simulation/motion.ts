// Takes the particles' fixed steps.
import { exp } from '../../math/portable.js';
import type { ParticleFile, ParticleSystem } from '../data.js';
import { STEP_SECONDS, STEP_TICKS } from './clock.js';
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
  /** The velocity that the last `drive` found. */
  private vx = 0;
  private vy = 0;
  private readonly isAligned: boolean;
  /** The slots that are taking a step. */
  private readonly flying: Int32Array;
  /** Those of them that are close to a collider. */
  private readonly near: Int32Array;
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
    this.isAligned = system.alignToMotion;
    this.flying = new Int32Array(pool.birth.length);
    this.near = new Int32Array(pool.birth.length);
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

  /** Steps the particles of so many slots until each has reached that age. Short loops over them all are the fastest. */
  advance(slots: Int32Array, count: number): void {
    const { flying } = this;
    for (let left = this.setOff(slots, count); left > 0; left = this.setOff(flying, left)) {
      this.field.push(flying, left);
      this.fly(left);
      if (this.route) this.follow(this.route, left);
      this.land(left);
    }
  }

  /** Begins a frame's points in a history. Those from `recorded` on hold for this frame only. */
  recordUpTo(slot: number, age: number): History {
    const history = this.pool.histories[slot]!;
    this.pool.recorded[slot] = history.count;
    this.recordContact(slot, age, history);
    return history;
  }

  private recordContact(slot: number, before: number, history: History): void {
    const { steps, contactShare, contact } = this.pool;
    const age = (steps[slot]! - 1 + contactShare[slot]!) * STEP_SECONDS;
    if (contactShare[slot]! >= 0 && age < before) record(history, age, contact, slot);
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

  /** Begins a step for those that are behind, and counts them. Those that are stuck catch up here. */
  private setOff(slots: Int32Array, count: number): number {
    const { flying, isAligned } = this;
    const { ticks, steps, killedAge, stuckAge, trail, contactShare, headingX, headingY, from, to } = this.pool;
    let left = 0;
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      while (steps[slot]! * STEP_TICKS < ticks[slot]! && killedAge[slot] === Infinity) {
        if (trail[slot]! >= 0) this.recordStep(slot);
        contactShare[slot] = -1;
        if (stuckAge[slot] === Infinity) {
          flying[left++] = slot;
          break;
        }
        this.collisions?.carry(slot);
        steps[slot]!++;
      }
    }
    const { x, y, vx, vy } = to;
    const { x: fromX, y: fromY, vx: fromVx, vy: fromVy } = from;
    for (let at = 0; at < left; at++) {
      const slot = flying[at]!;
      fromX[slot] = x[slot]!;
      fromY[slot] = y[slot]!;
      const across = (fromVx[slot] = vx[slot]!);
      const down = (fromVy[slot] = vy[slot]!);
      if (!isAligned || across * across + down * down <= STILL) continue;
      headingX[slot] = across;
      headingY[slot] = down;
    }
    return left;
  }

  private recordStep(slot: number): void {
    const { steps, histories, to } = this.pool;
    this.recordContact(slot, steps[slot]! * STEP_SECONDS, histories[slot]!);
    record(histories[slot]!, steps[slot]! * STEP_SECONDS, to, slot);
  }

  /** Exact for gravity and drag. Other forces are taken at the middle of the step. */
  private fly(count: number): void {
    const { flying, speed, kept, coasted, pushed } = this;
    const { steps, lifetime, launchX, launchY, gainedX, gainedY, gravityX, gravityY, pushX, pushY } = this.pool;
    const { x, y, vx, vy } = this.pool.to;
    for (let at = 0; at < count; at++) {
      const slot = flying[at]!;
      const ax = gravityX[slot]! + pushX[slot]!;
      const ay = gravityY[slot]! + pushY[slot]!;
      const stepShare = STEP_SECONDS / lifetime[slot]!;
      const midway = speed.at((steps[slot]! + 0.5) * stepShare);
      const last = speed.at((steps[slot]! + 1) * stepShare);
      x[slot]! += (launchX[slot]! * midway + gainedX[slot]!) * coasted + ax * pushed;
      y[slot]! += (launchY[slot]! * midway + gainedY[slot]!) * coasted + ay * pushed;
      vx[slot] = (launchX[slot]! *= kept) * last + (gainedX[slot] = gainedX[slot]! * kept + ax * coasted);
      vy[slot] = (launchY[slot]! *= kept) * last + (gainedY[slot] = gainedY[slot]! * kept + ay * coasted);
    }
  }

  private follow(route: Route, count: number): void {
    const { steps, lifetime, gainedX, gainedY, to } = this.pool;
    for (let at = 0; at < count; at++) {
      const slot = this.flying[at]!;
      route.seek(this.progress.at((steps[slot]! * STEP_SECONDS) / lifetime[slot]!));
      const { x, y } = route;
      this.drive(slot, steps[slot]! + 1);
      to.x[slot]! += route.x - x;
      to.y[slot]! += route.y - y;
      to.vx[slot] = this.vx + gainedX[slot]!;
      to.vy[slot] = this.vy + gainedY[slot]!;
    }
  }

  /** Ends the step, at a collider if one is in the way. */
  private land(count: number): void {
    const { flying, near, collisions } = this;
    const { steps, gainedX, gainedY, to } = this.pool;
    const found = collisions?.sift(flying, count, near) ?? 0;
    for (let at = 0; at < found; at++) {
      const slot = near[at]!;
      if (!collisions?.resolve(slot)) continue;
      this.drive(slot, steps[slot]! + 1);
      gainedX[slot] = to.vx[slot]! - this.vx;
      gainedY[slot] = to.vy[slot]! - this.vy;
    }
    for (let at = 0; at < count; at++) steps[flying[at]!]!++;
  }
}
