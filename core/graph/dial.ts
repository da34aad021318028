// A weight that a parameter sets. A switch has no values in between, so the dial takes time to follow it.
import * as z from 'zod/mini';
import { eased } from '../math/numbers.js';
import { clamp } from '../math/portable.js';
import { SUPPLIED } from './data.js';
import { SLACK } from './durations.js';
import type { Builder, Run } from './node.js';
import { duration } from './references.js';

export const FOLLOWING = z.optional(
  duration('过渡的时长', '参数突然改变时，用多久跟上。不写的话，开关和这个角色换动作时一样快，数值立刻跟上。'),
);

interface Setting {
  readonly by: number | string | undefined;
  readonly duration: number | string | undefined;
  /** What it reads when `by` is missing or unknown. */
  readonly otherwise: number;
  readonly most: number;
  /** The values that stand for 0 and for `most`. */
  readonly range?: readonly number[];
}

export class Dial {
  private readonly at: number;
  private readonly read: (run: Run) => number;
  private readonly isSwitch: boolean;
  /** The time that it takes to move by 1. */
  private readonly seconds: number;
  private readonly most: number;
  private readonly zero: number;
  private readonly scale: number;

  constructor(build: Builder, { by, duration: written, otherwise, most, range = [] }: Setting) {
    const [low = 0, high = low] = range;
    this.at = build.reserve(1);
    this.read = build.amount(by, otherwise);
    const index = typeof by === 'string' ? build.parameter(by) : -1;
    this.isSwitch = build.animation.parameters[index - SUPPLIED.length]?.isSwitch ?? false;
    this.seconds = written === undefined ? (this.isSwitch ? build.options.fadeSeconds : 0) : build.seconds(written);
    this.most = most;
    this.zero = low;
    this.scale = high === low ? 1 : most / (high - low);
  }

  /** Moves on, and gives its value. */
  update(run: Run): number {
    const wanted = clamp((this.read(run) - this.zero) * this.scale, 0, this.most);
    const gap = wanted - run.numbers[this.at]!;
    const arrives = run.isFresh || Math.abs(gap) * this.seconds <= run.seconds + SLACK;
    if (arrives) run.numbers[this.at] = wanted;
    else run.numbers[this.at]! += (Math.sign(gap) * run.seconds) / this.seconds;
    return this.value(run);
  }

  value(run: Run): number {
    const value = run.numbers[this.at]!;
    return this.isSwitch && value < 1 ? eased(value) : value;
  }
}
