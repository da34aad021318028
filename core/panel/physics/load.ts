// How much of a frame's time physics and animation take while a film plays.
import type { Spent, Work } from '../../scene/meter.js';

/** Shares of a frame. Animation has one for slow devices and one for a desktop. */
export const BUDGETS: Readonly<Record<Work, readonly number[]>> = { physics: [0.1], animation: [0.08, 0.15] };

export type Shares = Readonly<Record<Work, number>>;

/** `tight` is over the lower of two budgets only. */
export type Standing = 'within' | 'tight' | 'over';

export function standingOf(work: Work, share: number): Standing {
  const broken = BUDGETS[work].filter((budget) => share > budget).length;
  return broken === 0 ? 'within' : broken < BUDGETS[work].length ? 'tight' : 'over';
}

/** A browser's clock is coarse, so a reading covers this much of the film. */
const WINDOW_MS = 500;
/** A longer way from one picture to the next is a seek, whose work is no frame's. */
const LONGEST_GAP_MS = 1000;

const emptySum = (): Spent & { playedMs: number; pictures: number } => ({
  physics: 0,
  animation: 0,
  posing: 0,
  playedMs: 0,
  pictures: 0,
});

/** Its readings are for the film's own frame rate and speed, however many frames the machine drops. */
export class Load {
  private sum = emptySum();
  private lastMs = NaN;

  /** Says that the next picture does not follow on from the last. */
  interrupt(): void {
    this.lastMs = NaN;
  }

  /** Takes what was spent since the last picture, and now and then gives a reading. */
  add(atMs: number, spent: Spent, fps: number): Shares | undefined {
    const { sum } = this;
    const gapMs = atMs - this.lastMs;
    this.lastMs = atMs;
    if (!(gapMs >= 0 && gapMs <= LONGEST_GAP_MS)) return undefined;
    sum.physics += spent.physics;
    sum.animation += spent.animation;
    sum.posing += spent.posing;
    sum.playedMs += gapMs;
    sum.pictures += Number(gapMs > 0);
    if (sum.playedMs < WINDOW_MS) return undefined;
    this.sum = emptySum();
    return {
      physics: sum.physics / sum.playedMs,
      animation: sum.animation / sum.playedMs + ((sum.posing / sum.pictures) * fps) / 1000,
    };
  }
}
