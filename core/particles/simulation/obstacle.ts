// A collider's shape, and where a straight move first enters it.
import { cos, lengthOf, sin, TO_RADIANS } from '../../math/portable.js';
import type { Collider, ParticleFile } from '../data.js';
import { Journey } from './journey.js';

/** So far in still counts as outside, as a particle may be born on a surface, or nudged into it by another in a corner. */
export const ON_SURFACE = 0.01;

export const MISS = Infinity;

export class Obstacle {
  /** Its centre at the start of the time that it was last placed for, and how far it moves in that time. */
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  /** The outward normal where the last sweep entered. */
  normalX = 0;
  normalY = 0;
  private readonly journey: Journey;
  private readonly cosine: number;
  private readonly sine: number;

  constructor(
    file: ParticleFile,
    readonly collider: Collider,
  ) {
    this.journey = Journey.ofCollider(file, collider);
    this.cosine = cos(collider.rotation * TO_RADIANS);
    this.sine = sin(collider.rotation * TO_RADIANS);
  }

  /** No point of its surface is nearer than this, now or later. One that moves may be anywhere. */
  clearanceOf(fromX: number, fromY: number): number {
    const { cosine, sine, collider } = this;
    if (collider.follow.path !== '') return 0;
    const x = fromX - collider.position[0];
    const y = fromY - collider.position[1];
    if (collider.shape === 'circle') return Math.abs(lengthOf(x, y) - collider.radius);
    const down = Math.abs(y * cosine - x * sine);
    if (collider.shape === 'plane') return down;
    return Math.abs(Math.max(Math.abs(x * cosine + y * sine) - collider.width / 2, down - collider.height / 2));
  }

  place(from: number, to: number): void {
    const { journey } = this;
    journey.seek(to);
    const { x, y, lap } = journey;
    journey.seek(from);
    this.dx = x - journey.x;
    this.dy = y - journey.y;
    this.x = journey.x;
    this.y = journey.y;
    if (journey.lap === lap) return;
    // A jump back to the start of an open path is no motion, and must not bat particles away.
    journey.seek(journey.startOf(lap) - 1e-6);
    const endX = journey.x;
    const endY = journey.y;
    journey.seek(journey.startOf(lap));
    this.dx -= journey.x - endX;
    this.dy -= journey.y - endY;
  }

  /** The share of a move at which it enters from outside, or MISS. What starts inside is free to leave. */
  sweep(fromX: number, fromY: number, byX: number, byY: number): number {
    const x = fromX - this.x;
    const y = fromY - this.y;
    const dx = byX - this.dx;
    const dy = byY - this.dy;
    const { cosine, sine, collider } = this;
    if (collider.shape === 'circle') return this.sweepCircle(x, y, dx, dy);
    const down = y * cosine - x * sine;
    const fall = dy * cosine - dx * sine;
    if (collider.shape === 'plane') return this.sweepFace(-down, -fall, sine, -cosine);
    const across = x * cosine + y * sine;
    const drift = dx * cosine + dy * sine;
    const halfWidth = collider.width / 2;
    const halfHeight = collider.height / 2;
    const below = down > 0 || (down === 0 && fall < 0) ? 1 : -1;
    const level = this.sweepFace(down * below - halfHeight, fall * below, -sine * below, cosine * below);
    if (level !== MISS && Math.abs(across + drift * level) <= halfWidth + ON_SURFACE) return level;
    const right = across > 0 || (across === 0 && drift < 0) ? 1 : -1;
    const side = this.sweepFace(across * right - halfWidth, drift * right, cosine * right, sine * right);
    return side !== MISS && Math.abs(down + fall * side) <= halfHeight + ON_SURFACE ? side : MISS;
  }

  private sweepFace(height: number, rise: number, normalX: number, normalY: number): number {
    if (height < -ON_SURFACE || rise >= 0 || height + rise >= 0) return MISS;
    this.normalX = normalX;
    this.normalY = normalY;
    return Math.max(0, height / -rise);
  }

  private sweepCircle(x: number, y: number, dx: number, dy: number): number {
    const { radius } = this.collider;
    const outside = x * x + y * y - radius * radius;
    const nearing = -(x * dx + y * dy);
    const reach = nearing * nearing - (dx * dx + dy * dy) * outside;
    if (outside < -2 * radius * ON_SURFACE || nearing <= 0 || reach <= 0 || radius <= 0) return MISS;
    const share = Math.max(0, outside / (nearing + Math.sqrt(reach)));
    if (share > 1) return MISS;
    this.normalX = (x + dx * share) / radius;
    this.normalY = (y + dy * share) / radius;
    return share;
  }
}
