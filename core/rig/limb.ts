// The geometry of reaching: rigid segments in a plane, joined end to end from the origin. Angles are radians.
import { acos, atan2, clamp, cos, lengthOf, shortRadians, sin } from '../math/portable.js';

/** In pixels. */
const NEAR_ENOUGH = 1e-3;
const FABRIK_ROUNDS = 8;
const CCD_ROUNDS = 32;
/** The larger, the shorter and safer a step of least squares is. */
const DAMPING = 0.5;
/** In pixels. A new start gives another shape, and so a jump, which a smaller gain is not worth. */
const WORTH_A_NEW_START = 0.5;
/** Where in its range each limited joint starts anew, from -1 to 1. */
const OTHER_STARTS = Float64Array.of(0, 0.8, -1);
/** A joint that is bent by less has no side. */
export const STRAIGHT = 1e-3;
/** How far each joint of a straight limb is bent before iterating, which could not leave the line otherwise. */
const NUDGE = 0.2;

export class Limb {
  count = 0;
  /** The side that it bends to if it is straight: 1 is anticlockwise. */
  side = 1;
  readonly goal = new Float64Array(2);
  readonly lengths: Float64Array;
  /** Each segment's angle to the one before it, and the first one's to the x axis. `solve` changes these. */
  readonly bends: Float64Array;
  /** The middle of each bend's range, and how far it may be from that: π or more for a free joint. */
  readonly middles: Float64Array;
  readonly leeways: Float64Array;
  /** The joints, and then the tip. */
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  /** The bends before a step that may be taken back, and 1 for each joint that takes part in it. */
  private readonly tried: Float64Array;
  private readonly free: Uint8Array;
  private readonly best: Float64Array;
  private readonly miss = new Float64Array(1);

  constructor(mostSegments: number) {
    this.lengths = new Float64Array(mostSegments);
    this.bends = new Float64Array(mostSegments);
    this.middles = new Float64Array(mostSegments);
    this.leeways = new Float64Array(mostSegments);
    this.tried = new Float64Array(mostSegments);
    this.best = new Float64Array(mostSegments);
    this.free = new Uint8Array(mostSegments);
    this.xs = new Float64Array(mostSegments + 1);
    this.ys = new Float64Array(mostSegments + 1);
  }

  /** Brings the tip as near to the goal as the lengths and limits allow. */
  solve(): void {
    if (this.count === 2) this.solvePair();
    else if (this.count > 2) this.solveChain();
    else this.limit(0);
    this.descend();
    if (this.count > 2) this.tryOtherStarts();
  }

  /** Limits can trap a limb short of a goal that it would reach from another shape. */
  private tryOtherStarts(): void {
    const { bends, middles, leeways, best, miss, count } = this;
    let isLimited = false;
    for (let i = 0; i < count; i++) isLimited ||= leeways[i]! < Math.PI;
    for (let start = 0; isLimited && start < OTHER_STARTS.length && miss[0]! > WORTH_A_NEW_START; start++) {
      const before = miss[0]!;
      best.set(bends);
      for (let i = 0; i < count; i++) {
        if (leeways[i]! < Math.PI) bends[i] = middles[i]! + OTHER_STARTS[start]! * leeways[i]!;
      }
      // Otherwise the outer joints would undo the new shape in order to aim it.
      this.lay();
      this.aim(0);
      this.descend();
      if (miss[0]! < before - WORTH_A_NEW_START) continue;
      bends.set(best);
      miss[0] = before;
    }
  }

  /** FABRIK spreads a bend well but can stall against a limit, whereas these rounds never end further away. */
  private descend(): void {
    this.lay();
    for (let round = 0; round < CCD_ROUNDS && this.miss[0]! > NEAR_ENOUGH; round++) {
      const before = this.miss[0]!;
      if (this.count > 2) this.stepTogether();
      this.sweep();
      if (before - this.miss[0]! < NEAR_ENOUGH / 10) break;
    }
  }

  private limit(joint: number): void {
    const middle = this.middles[joint]!;
    const leeway = this.leeways[joint]!;
    this.bends[joint] = middle + clamp(shortRadians(this.bends[joint]! - middle), -leeway, leeway);
  }

  /** Works out the joints' places, and the miss, from the bends. */
  private lay(): void {
    const { xs, ys, lengths, bends, goal, count } = this;
    let angle = 0;
    xs[0] = ys[0] = 0;
    for (let i = 0; i < count; i++) {
      angle += bends[i]!;
      xs[i + 1] = xs[i]! + lengths[i]! * cos(angle);
      ys[i + 1] = ys[i]! + lengths[i]! * sin(angle);
    }
    this.miss[0] = lengthOf(goal[0]! - xs[count]!, goal[1]! - ys[count]!);
  }

  /** Turns one joint so that the tip, as last laid, points at the goal. Only the tip's place is kept up to date. */
  private aim(joint: number): void {
    const { xs, ys, bends, goal, count } = this;
    const tipX = xs[count]! - xs[joint]!;
    const tipY = ys[count]! - ys[joint]!;
    const goalX = goal[0]! - xs[joint]!;
    const goalY = goal[1]! - ys[joint]!;
    if (lengthOf(tipX, tipY) < NEAR_ENOUGH || lengthOf(goalX, goalY) < NEAR_ENOUGH) return;
    const before = bends[joint]!;
    bends[joint] = before + atan2(tipX * goalY - tipY * goalX, tipX * goalX + tipY * goalY);
    this.limit(joint);
    const cosine = cos(bends[joint] - before);
    const sine = sin(bends[joint] - before);
    xs[count] = xs[joint]! + tipX * cosine - tipY * sine;
    ys[count] = ys[joint]! + tipX * sine + tipY * cosine;
  }

  /** One round of cyclic coordinate descent. */
  private sweep(): void {
    for (let joint = this.count - 1; joint >= 0; joint--) this.aim(joint);
    this.lay();
  }

  /** Joint by joint, a limb near full stretch only creeps. A step of damped least squares moves them all at once. */
  private stepTogether(): void {
    const { xs, ys, bends, middles, leeways, goal, count, tried, free, miss } = this;
    const before = miss[0]!;
    const missX = goal[0]! - xs[count]!;
    const missY = goal[1]! - ys[count]!;
    let xx = DAMPING * before * lengthOf(xs[count]!, ys[count]!) + NEAR_ENOUGH;
    let yy = xx;
    let xy = 0;
    for (let i = 0; i < count; i++) {
      // How the tip moves as this joint turns.
      const x = ys[i]! - ys[count]!;
      const y = xs[count]! - xs[i]!;
      const off = bends[i]! - middles[i]!;
      free[i] = Math.abs(off) > leeways[i]! - STRAIGHT && off * (x * missX + y * missY) > 0 ? 0 : 1;
      xx += free[i]! * x * x;
      xy += free[i]! * x * y;
      yy += free[i]! * y * y;
    }
    const pullX = (yy * missX - xy * missY) / (xx * yy - xy * xy);
    const pullY = (xx * missY - xy * missX) / (xx * yy - xy * xy);
    tried.set(bends);
    for (let i = 0; i < count; i++) {
      bends[i]! += free[i]! * ((ys[i]! - ys[count]!) * pullX + (xs[count]! - xs[i]!) * pullY);
      this.limit(i);
    }
    this.lay();
    if (miss[0]! <= before) return;
    bends.set(tried);
    this.lay();
  }

  /** The bend keeps its side, unless limits let the other side come nearer. */
  private solvePair(): void {
    const { bends, miss } = this;
    const start = bends[0]!;
    const side = Math.abs(sin(bends[1]!)) < STRAIGHT ? this.side : bends[1]! > 0 ? 1 : -1;
    this.bendPair(side);
    const firstMiss = miss[0]!;
    const upper = bends[0]!;
    const lower = bends[1]!;
    if (firstMiss <= NEAR_ENOUGH) return;
    bends[0] = start;
    this.bendPair(-side);
    if (miss[0]! < firstMiss - NEAR_ENOUGH) return;
    bends[0] = upper;
    bends[1] = lower;
  }

  /** The law of cosines gives the middle joint's bend, and the first joint then aims the whole. */
  private bendPair(side: number): void {
    const { lengths, goal } = this;
    const upper = lengths[0]!;
    const lower = lengths[1]!;
    const squared = goal[0]! * goal[0]! + goal[1]! * goal[1]!;
    this.bends[1] = side * acos(clamp((squared - upper * upper - lower * lower) / (2 * upper * lower), -1, 1));
    this.limit(0);
    this.limit(1);
    this.lay();
    this.aim(0);
    this.lay();
    this.sweep();
  }

  private solveChain(): void {
    const { bends, lengths, goal, count } = this;
    let span = lengths[0]!;
    let isStraight = true;
    for (let i = 1; i < count; i++) {
      span += lengths[i]!;
      isStraight &&= Math.abs(bends[i]!) < STRAIGHT;
    }
    const distance = lengthOf(goal[0]!, goal[1]!);
    for (let i = 0; i < count; i++) {
      if (i > 0 && distance >= span) bends[i] = 0;
      // Little is left to bend near full stretch, and a tip that is already there must not move.
      else if (i > 0 && isStraight) bends[i] = this.side * NUDGE * Math.sqrt(1 - distance / span);
      this.limit(i);
    }
    this.lay();
    if (distance >= span) {
      this.aim(0);
      this.lay();
    }
    for (let round = 0; round < FABRIK_ROUNDS && this.miss[0]! > NEAR_ENOUGH; round++) {
      this.pullToGoal();
      this.pullToBase();
    }
  }

  /** FABRIK's first pass: the tip is put on the goal and drags the joints after it. */
  private pullToGoal(): void {
    const { xs, ys, lengths, bends, goal, count } = this;
    xs[count] = goal[0]!;
    ys[count] = goal[1]!;
    let next = 0;
    for (let i = count - 1; i > 0; i--) {
      let angle = atan2(ys[i + 1]! - ys[i]!, xs[i + 1]! - xs[i]!);
      if (i + 1 < count) {
        bends[i + 1] = next - angle;
        this.limit(i + 1);
        angle = next - bends[i + 1]!;
      }
      xs[i] = xs[i + 1]! - lengths[i]! * cos(angle);
      ys[i] = ys[i + 1]! - lengths[i]! * sin(angle);
      next = angle;
    }
  }

  /** Its second pass: from the base on, each segment points at the next joint as nearly as its limit lets it. */
  private pullToBase(): void {
    const { xs, ys, lengths, bends, goal, count } = this;
    let angle = 0;
    for (let i = 0; i < count; i++) {
      bends[i] = atan2(ys[i + 1]! - ys[i]!, xs[i + 1]! - xs[i]!) - angle;
      this.limit(i);
      angle += bends[i]!;
      xs[i + 1] = xs[i]! + lengths[i]! * cos(angle);
      ys[i + 1] = ys[i]! + lengths[i]! * sin(angle);
    }
    this.miss[0] = lengthOf(goal[0]! - xs[count]!, goal[1]! - ys[count]!);
  }
}
