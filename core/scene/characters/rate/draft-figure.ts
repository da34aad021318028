// One character as a playing preview shows it. It reads the world and never changes it.
import type { ActorId } from '../../../film/film.js';
import { newSprings, type Springs } from '../../../rig/springs.js';
import type { ArtLayer } from '../../scene.js';
import type { World } from '../../world.js';
import type { Characters } from '../characters.js';
import type { Figure } from '../figure.js';
import { carryWithActor } from '../swaying.js';
import { FULL_RATE, type Rate } from './intervals.js';
import { interpolate, KeyPose } from './key-pose.js';
import { lookingAhead } from './look-ahead.js';

/** What a frame does for a character: whether it evaluates a pose, and whether it interpolates. */
export type Work = 'evaluated' | 'both' | 'interpolated' | 'held';

export interface Frame {
  /** Counts the frames that are drawn, so that a machine which drops some still saves as much on the rest. */
  readonly count: number;
  readonly atMs: number;
  /** How far apart frames have lately been. */
  readonly gapMs: number;
}

export class DraftFigure {
  layers: readonly ArtLayer[] = [];
  private readonly figure: Figure;
  private readonly from: KeyPose;
  private readonly to: KeyPose;
  /** For a character whose swaying the world leaves out, and the time that they have come to. */
  private readonly springs: Springs;
  private springsMs = 0;
  private rate = FULL_RATE;
  private hasKeys = false;
  private lastCount = -Infinity;
  private form?: string;

  /** `phase` spreads a crowd's work over the frames. */
  constructor(
    private readonly world: World,
    private readonly characters: Characters,
    private readonly id: ActorId,
    private readonly phase: number,
  ) {
    this.figure = characters.newFigure(id);
    this.from = new KeyPose(this.figure.rig);
    this.to = new KeyPose(this.figure.rig);
    this.springs = newSprings(this.figure.rig);
  }

  /** Brings `layers` to a frame. `compose` makes them from the bones as they then stand. */
  advance(frame: Frame, wanted: Rate, compose: () => ArtLayer[]): Work {
    const { count, atMs } = frame;
    const { form } = this.world.live(this.id);
    const isBack = count > this.lastCount + 1;
    const isStale = isBack || form !== this.form;
    [this.lastCount, this.form] = [count, form];
    if (isBack) {
      this.springs.fill(0);
      this.springsMs = atMs - frame.gapMs;
    }
    const turn = count + this.phase;
    let work: Work = 'interpolated';
    if (isStale || wanted === FULL_RATE || turn % this.rate.evaluate === 0) {
      this.rate = wanted;
      this.hasKeys &&= !isStale;
      work = this.evaluate(frame, wanted.evaluate - (turn % wanted.evaluate));
    } else if (turn % this.rate.update === 0) interpolate(this.from, this.to, atMs, this.figure);
    else return 'held';
    const keeper = this.rate.update > 1 ? this : undefined;
    this.layers = this.characters
      .standingAs(this.figure, compose)
      .map((layer) => (keeper && layer.type === 'skin' ? { ...layer, keeper } : layer));
    return work;
  }

  private evaluate({ atMs, gapMs }: Frame, framesToNext: number): Work {
    const { figure, from, to, rate } = this;
    const interpolates = rate.evaluate > rate.update;
    if (interpolates && this.hasKeys) interpolate(from, to, atMs, figure);
    else this.solve(atMs, atMs);
    this.hasKeys = interpolates;
    if (!interpolates) return 'evaluated';
    from.take(figure, atMs);
    const aheadMs = atMs + framesToNext * gapMs;
    lookingAhead(this.world, this.characters.animating, this.id, aheadMs, () => this.solve(atMs, aheadMs));
    to.take(figure, aheadMs);
    interpolate(from, to, atMs, figure);
    return 'both';
  }

  private solve(nowMs: number, atMs: number): void {
    const { world, figure, springs } = this;
    if (springs.length === 0 || world.live(this.id).sway) {
      this.characters.solve(figure, atMs);
      return;
    }
    const elapsedMs = Math.max(0, atMs - this.springsMs);
    this.springsMs += elapsedMs;
    carryWithActor(world, figure, springs, { fromMs: nowMs, toMs: nowMs + elapsedMs });
    this.characters.solve(figure, atMs, { springs, seconds: elapsedMs / 1000 });
  }
}
