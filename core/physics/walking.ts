// One step of a character's capsule. Rays carry it, so that it stands exactly on the ground and takes a stair at full
// speed, where a rounded foot would hover on slopes and catch on edges. Its sides and top meet walls and ceilings.
import { clamp, lengthOf } from '../math/portable.js';
import type { Point } from './interfaces.js';
import { easedOff, NO_LAG, type Lag } from './walking-lag.js';
import type { Terrain, Touch } from './walking-terrain.js';

/** In the stage's pixels. */
export interface Build {
  readonly radius: number;
  readonly height: number;
  readonly stepHeight: number;
  /** The most that walkable ground rises in one pixel. */
  readonly steepest: number;
}

export interface Walker {
  /** Where it stands. It shows `lag` below that while it gets over a stair. */
  readonly at: Point;
  readonly lag: Lag;
  readonly ground?: Touch;
  /** Of its flight, in pixels a second. */
  readonly velocity: Point;
  /** How high a jump of its own has taken it. */
  readonly lifted: number;
  /** The share of its wish along x that it got. */
  readonly freedom: number;
}

export interface Wish {
  readonly move: Point;
  /** Whether any move up leaves the ground, and not only one that is steeper than a slope. */
  readonly leaps: boolean;
  /** How far the ground under it has moved. */
  readonly carried: Point;
  readonly gravity: Point;
  readonly seconds: number;
}

/** In pixels. */
const SKIN = 0.5;
const TINY = 1e-6;
/** In radii: how far its middle may be past an edge before it falls. */
const TOEHOLD = 0.6;
const STAIR_RATE = 30;
const MOST_PARTS = 64;
const MOST_PUSHES = 4;
const FIXED_ONLY = true;

/** How far the ground falls in one pixel to the right. */
const slopeOf = ({ normal }: Touch): number => -normal[0] / normal[1];

const isWalkable = ({ normal }: Touch, { steepest }: Build): boolean =>
  normal[1] < 0 && Math.abs(normal[0]) <= -normal[1] * steepest + 1e-4;

/** A character that was put a little into the ground comes up to its surface. */
export function walkerAt(terrain: Terrain, build: Build, [x, y]: Point): Walker {
  const under = terrain.ray([x, y - build.height / 2], [x, y + SKIN], FIXED_ONLY);
  const ground = under && isWalkable(under, build) ? under : undefined;
  return { at: ground?.point ?? [x, y], lag: NO_LAG, ground, velocity: [0, 0], lifted: 0, freedom: 1 };
}

class Stride {
  x: number;
  y: number;
  ground?: Touch;
  /** The sudden changes of height so far. */
  jumps = 0;
  hasBumped = false;
  private readonly carrier?: number;

  constructor(
    private readonly terrain: Terrain,
    private readonly build: Build,
    { at, ground }: Walker,
    carried: Point,
  ) {
    [this.x, this.y] = [at[0] + carried[0], at[1] + carried[1]];
    this.ground = ground;
    this.carrier = ground?.owner;
  }

  /** `give` is how far it may press into a loose body, which has until the next step to get out of the way. */
  walk(dx: number, give: number): void {
    const { build, x, y, ground } = this;
    const slope = ground ? slopeOf(ground) : 0;
    this.x += this.clearAhead(dx);
    this.y += (this.x - x) * slope;
    this.keepOut(x, give);
    const expected = y + (this.x - x) * slope;
    const reach = build.stepHeight + SKIN + Math.abs(dx) * build.steepest;
    const under = this.groundAt(this.x, expected - build.stepHeight - SKIN, expected + reach);
    if (under && !isWalkable(under, build) && under.point[1] < expected) {
      [this.x, this.y] = [x, y];
      return;
    }
    this.ground = under && isWalkable(under, build) ? under : this.toehold(expected - SKIN, expected + SKIN);
    this.y = this.ground ? this.levelOf(this.ground) : expected;
    // Where one slope meets another there is no jump to smooth over.
    const bend = this.ground ? Math.abs((slopeOf(this.ground) - slope) * dx) : 0;
    if (Math.abs(expected - this.y) > bend + 0.01) this.jumps += expected - this.y;
  }

  fly(dx: number, dy: number, give: number): void {
    const { build, x, y } = this;
    this.x += dx;
    this.y += dy;
    this.keepOut(x, give);
    if (dy < 0) return;
    const under = this.groundAt(this.x, y - build.stepHeight - SKIN, this.y + SKIN);
    const ground = under && isWalkable(under, build) ? under : this.toehold(y - SKIN, this.y + SKIN);
    if (!ground) return;
    this.ground = ground;
    this.y = this.levelOf(ground);
    this.jumps += Math.max(0, y - this.y - Math.abs(slopeOf(ground) * dx));
  }

  private levelOf(ground: Touch): number {
    return ground.point[1] + (this.x - ground.point[0]) * slopeOf(ground);
  }

  /** A loose body is stood on only from above. One that is in the way is pushed. */
  private groundAt(x: number, top: number, bottom: number): Touch | undefined {
    const hit = this.terrain.ray([x, top], [x, bottom]);
    const isInTheWay = hit?.isLoose && this.ground && hit.owner !== this.carrier && hit.point[1] < this.y - 4 * SKIN;
    return isInTheWay ? this.terrain.ray([x, top], [x, bottom], FIXED_ONLY) : hit;
  }

  /** An edge beside its middle, at about its own height. */
  private toehold(top: number, bottom: number): Touch | undefined {
    const { build } = this;
    const out = TOEHOLD * build.radius;
    for (const x of [this.x - out, this.x + out]) {
      const hit = this.groundAt(x, top - out * build.steepest, bottom + out * build.steepest);
      const level = hit && isWalkable(hit, build) ? this.levelOf(hit) : NaN;
      if (level >= top && level <= bottom) return hit;
    }
    return undefined;
  }

  /** Whether what it meets at a point is more than a step above the ground in front of it. `side` is where it stands. */
  private isWall([x, y]: Point, side: number): boolean {
    const { terrain, build } = this;
    const front = x + side * 3 * SKIN;
    const ground = terrain.ray([front, y - SKIN], [front, y + build.stepHeight + SKIN], FIXED_ONLY);
    if (!ground || !isWalkable(ground, build)) return true;
    const top = ground.point[1] - build.stepHeight - SKIN;
    return terrain.ray([front, top], [x - side * 3 * SKIN, top], FIXED_ONLY) !== undefined;
  }

  /** The capsule's rounded end would let it stand half inside a wall that is only a little too high to climb. */
  private clearAhead(dx: number): number {
    if (dx === 0) return 0;
    const { terrain, build, x } = this;
    const [way, y] = [Math.sign(dx), this.y - build.stepHeight - SKIN];
    const hit = terrain.ray([x, y], [x + dx + way * build.radius, y], FIXED_ONLY);
    if (!hit || isWalkable(hit, build) || !this.isWall(hit.point, -way)) return dx;
    return way * clamp(Math.abs(hit.point[0] - x) - build.radius, 0, Math.abs(dx));
  }

  private keepOut(formerX: number, give: number): void {
    const { terrain, build } = this;
    const { radius, height, stepHeight } = build;
    const clearance = this.ground ? stepHeight : Math.min(stepHeight, radius);
    for (let round = 0; round < MOST_PUSHES; round++) {
      const top = this.y - height + radius;
      const touches = terrain.overlaps([this.x, top], [this.x, Math.max(top, this.y - clearance - radius)], radius);
      const [x, y] = [this.x, this.y];
      for (const touch of touches) {
        if (touch.isLoose) this.leanOn(touch, touch.depth - give, formerX);
        else if (touch.depth > 0.01) this.backOff(touch, touch.depth, formerX);
        if (x !== this.x || y !== this.y) break;
      }
      if (x === this.x && y === this.y) return;
    }
  }

  /** A loose body can hold it up, but never moves it. */
  private leanOn({ normal }: Touch, depth: number, formerX: number): void {
    const back = formerX - this.x;
    if (depth > 0 && back * normal[0] > 0) this.x += Math.sign(back) * Math.min(Math.abs(back), depth);
  }

  private backOff(touch: Touch, depth: number, formerX: number): void {
    const [across, down] = touch.normal;
    if (!this.ground) {
      this.x += across * depth;
      this.y += down * depth;
      this.hasBumped ||= down > 0.7;
      return;
    }
    if (Math.abs(across) < TINY || (down < -0.05 && !this.isWall(touch.point, Math.sign(across)))) return;
    // A ceiling that is almost level would shoot it out sideways.
    const most = Math.abs(across) > 0.5 ? Infinity : Math.abs(formerX - this.x);
    this.x += clamp(depth / across, -most, most);
  }
}

export function walked(terrain: Terrain, build: Build, before: Walker, wish: Wish): Walker {
  const { move, leaps, carried, gravity, seconds } = wish;
  const stride = new Stride(terrain, build, before, carried);
  const takesOff = -move[1] > (leaps ? 0 : Math.abs(move[0]) * build.steepest) + TINY;
  if (takesOff) stride.ground = undefined;
  // In a jump the script or the clip has the say, and gravity takes over when they no longer move it up or down.
  const isLed = takesOff || (before.lifted > TINY && Math.abs(move[1]) > TINY);
  let [vx, vy] = before.ground ? [0, 0] : before.velocity;
  if (!stride.ground) [vx, vy] = [vx + gravity[0] * seconds, isLed ? move[1] / seconds : vy + gravity[1] * seconds];
  const [dx, dy] = [move[0] + vx * seconds, vy * seconds];

  const [fromX, fromY] = [stride.x, stride.y];
  const parts = clamp(Math.ceil(lengthOf(dx, dy) / (build.radius / 2)), 1, MOST_PARTS);
  const give = Math.abs(dx) + SKIN;
  for (let part = 0; part < parts; part++) {
    if (stride.ground) stride.walk(dx / parts, give);
    else stride.fly(dx / parts, dy / parts, give);
  }

  const { x, y, ground } = stride;
  const got = Math.abs(dx) < TINY ? 1 : clamp((x - fromX) / dx, 0, 1);
  // It keeps the speed of a platform that it leaves, and loses what a wall, a ceiling or a steep slope took.
  const fall = stride.hasBumped ? Math.max(0, vy) : Math.min(vy, Math.max(0, y - fromY) / seconds);
  const flight: Point = before.ground ? [carried[0] / seconds, takesOff ? vy : carried[1] / seconds] : [vx * got, fall];
  const slid = !ground && !isLed && move[0] === 0 && y - fromY < dy - TINY && !before.ground;
  return {
    at: [x, y],
    lag: easedOff(before.lag, stride.jumps, STAIR_RATE, seconds),
    ground,
    velocity: ground ? [0, 0] : slid ? [(x - fromX) / seconds, fall] : flight,
    lifted: ground || !isLed ? 0 : before.lifted - move[1],
    freedom: got > 0.999 ? 1 : got < 0.01 ? 0 : got,
  };
}
