// Bends a step that has been taken where it meets a collider.
import { lengthOf } from '../../math/portable.js';
import type { ParticleFile } from '../data.js';
import { STEP_SECONDS } from './clock.js';
import { MISS, Obstacle, ON_SURFACE } from './obstacle.js';
import type { Pool } from './pool.js';

/** How far off a surface a particle is left, so that sliding along it is no new contact. */
const SKIN = 1e-6;

/** A particle that is wedged in a corner stays at the last of so many contacts in a step. */
const MOST_CONTACTS = 4;

export class Collisions {
  private readonly obstacles: readonly Obstacle[];
  /** The velocity that the last `rebound` left. */
  private vx = 0;
  private vy = 0;

  constructor(
    file: ParticleFile,
    private readonly pool: Pool,
  ) {
    this.obstacles = file.colliders.filter(({ enabled }) => enabled).map((collider) => new Obstacle(file, collider));
  }

  /** Moves a particle with the collider that it is stuck to, over the step that it is taking. */
  carry(slot: number): void {
    const { pool } = this;
    const holder = this.obstacles[pool.holder[slot]!]!;
    const time = pool.clock[slot]! + pool.steps[slot]! * STEP_SECONDS;
    holder.place(time, time + STEP_SECONDS);
    const { x, y, dx, dy } = holder;
    const atX = x + pool.heldX[slot]!;
    const atY = y + pool.heldY[slot]!;
    pool.from.set(slot, atX, atY, dx / STEP_SECONDS, dy / STEP_SECONDS);
    pool.to.set(slot, atX + dx, atY + dy, dx / STEP_SECONDS, dy / STEP_SECONDS);
  }

  /** Lists those of so many slots whose step may have reached a collider, and counts them. */
  sift(slots: Int32Array, count: number, near: Int32Array): number {
    const { from, to, clearance } = this.pool;
    const { x: fromX, y: fromY } = from;
    const { x, y } = to;
    let found = 0;
    for (let at = 0; at < count; at++) {
      const slot = slots[at]!;
      const left = (clearance[slot]! -= lengthOf(x[slot]! - fromX[slot]!, y[slot]! - fromY[slot]!));
      if (left <= 2 * ON_SURFACE) near[found++] = slot;
    }
    return found;
  }

  /** Rewrites the end of the step that a particle is taking, and says whether anything was touched. */
  resolve(slot: number): boolean {
    const { to, clearance } = this.pool;
    const hasTouched = this.deflect(slot);
    let nearest = Infinity;
    for (const obstacle of this.obstacles) nearest = Math.min(nearest, obstacle.clearanceOf(to.x[slot]!, to.y[slot]!));
    clearance[slot] = nearest;
    return hasTouched;
  }

  private deflect(slot: number): boolean {
    const { pool, obstacles } = this;
    const age = pool.steps[slot]! * STEP_SECONDS;
    const { from, to } = pool;
    const end = pool.clock[slot]! + age + STEP_SECONDS;
    let x = from.x[slot]!;
    let y = from.y[slot]!;
    let vx = from.vx[slot]!;
    let vy = from.vy[slot]!;
    const ax = (to.vx[slot]! - vx) / STEP_SECONDS;
    const ay = (to.vy[slot]! - vy) / STEP_SECONDS;
    let left = STEP_SECONDS;
    for (let contacts = 0; ; contacts++) {
      const dx = to.x[slot]! - x;
      const dy = to.y[slot]! - y;
      let share = MISS;
      let first = -1;
      for (let at = 0; at < obstacles.length; at++) {
        obstacles[at]!.place(end - left, end);
        const entered = obstacles[at]!.sweep(x, y, dx, dy);
        if (entered >= share) continue;
        share = entered;
        first = at;
      }
      if (first < 0) return contacts > 0;
      const hit = obstacles[first]!;
      const ownX = hit.dx / left;
      const ownY = hit.dy / left;
      x += dx * share + hit.normalX * SKIN;
      y += dy * share + hit.normalY * SKIN;
      vx += (to.vx[slot]! - vx) * share;
      vy += (to.vy[slot]! - vy) * share;
      left = Math.max(1e-9, left * (1 - share));
      if (contacts === 0) {
        pool.contactShare[slot] = 1 - left / STEP_SECONDS;
        pool.contact.set(slot, x, y, vx, vy);
      }
      if (hit.collider.response !== 'bounce') {
        (hit.collider.response === 'die' ? pool.killedAge : pool.stuckAge)[slot] = age + STEP_SECONDS - left;
        pool.holder[slot] = first;
        pool.heldX[slot] = x - hit.x - hit.dx * share;
        pool.heldY[slot] = y - hit.y - hit.dy * share;
        to.set(slot, x + ownX * left, y + ownY * left, ownX, ownY);
        return true;
      }
      if (contacts === MOST_CONTACTS) {
        to.set(slot, x, y, 0, 0);
        return true;
      }
      const isResting = this.rebound(slot, hit, vx - ownX, vy - ownY, ax, ay);
      const leavingX = this.vx;
      const leavingY = this.vy;
      this.vx += ax * left;
      this.vy += ay * left;
      if (isResting) this.slide(hit);
      vx = ownX + leavingX;
      vy = ownY + leavingY;
      const endX = ownX + this.vx;
      const endY = ownY + this.vy;
      // What friction holds still must not creep by the mean of two velocities.
      const early = isResting ? 0 : 0.5;
      to.set(slot, x + (endX + (vx - endX) * early) * left, y + (endY + (vy - endY) * early) * left, endX, endY);
    }
  }

  /** Turns a velocity relative to a collider back from it. Says whether the bounce is too small to last a step. */
  private rebound(slot: number, hit: Obstacle, vx: number, vy: number, ax: number, ay: number): boolean {
    const { normalX, normalY, collider } = hit;
    const { launchX, launchY } = this.pool;
    const pressed = 2 * STEP_SECONDS * Math.max(0, -(ax * normalX + ay * normalY));
    const rising = vx * normalX + vy * normalY;
    const isResting = Math.abs(rising) * collider.bounce <= pressed;
    const bounce = isResting ? 0 : collider.bounce;
    const kept = -rising > pressed + 1e-6 ? 1 - collider.friction : 1;
    const leaving = Math.abs(rising) * bounce - rising * kept;
    this.vx = vx * kept + normalX * leaving;
    this.vy = vy * kept + normalY * leaving;
    const launched = launchX[slot]! * normalX + launchY[slot]! * normalY;
    launchX[slot] = launchX[slot]! * kept - normalX * launched * (kept + bounce);
    launchY[slot] = launchY[slot]! * kept - normalY * launched * (kept + bounce);
    return isResting;
  }

  /** On a surface, friction is in proportion to how hard a particle is pressed against it. */
  private slide({ normalX, normalY, collider }: Obstacle): void {
    const pressed = Math.max(0, -(this.vx * normalX + this.vy * normalY));
    const x = this.vx + normalX * pressed;
    const y = this.vy + normalY * pressed;
    const kept = Math.max(0, 1 - (collider.friction * pressed) / (lengthOf(x, y) || 1));
    this.vx = x * kept;
    this.vy = y * kept;
  }
}
