import * as z from 'zod/mini';
import { key, YES_OR_NO } from '../../json/keys.js';
import { clamp } from '../../math/portable.js';
import type { Pose } from '../../rig/rig.js';
import { SLACK } from '../durations.js';
import { nodeType, type Builder, type GraphNode, type Run } from '../node.js';
import { amount, duration, reference } from '../references.js';
import type { NodeDetail } from '../status.js';

/** A parameter can hold any number, and each round that is passed fires its notifies. */
const FASTEST = 100;

interface Playing {
  readonly rate?: number | string;
  readonly loop?: boolean;
  readonly start?: number | string;
}

export class ClipPlayer implements GraphNode {
  /** Where its time lies. That is not wrapped, so it also tells whether a round has been played. */
  private readonly at: number;
  private readonly name: string;
  private readonly length: number;
  private readonly rate: (run: Run) => number;
  private readonly loops: boolean;
  private readonly start?: number;

  constructor(
    build: Builder,
    private readonly clip: number,
    { rate, loop = true, start }: Playing = {},
  ) {
    this.at = build.reserve(1);
    this.name = build.rig.data.clips[clip]?.name ?? '';
    this.length = build.rig.data.clips[clip]?.duration ?? 0;
    this.rate = build.amount(rate, 1);
    this.loops = loop && this.length > 0;
    if (start !== undefined) this.start = Math.min(build.seconds(start), this.length);
  }

  initialise(run: Run): void {
    const start = this.start ?? (this.rate(run) < 0 ? this.length : 0);
    run.numbers[this.at] = start;
  }

  update(run: Run): void {
    const from = run.numbers[this.at]!;
    const free = from + clamp(this.rate(run), -FASTEST, FASTEST) * run.seconds;
    const to = this.loops ? free : clamp(free, 0, this.length);
    run.numbers[this.at] = to;
    run.played(this.clip, from, to, this.loops);
  }

  evaluate(run: Run, into: Pose): void {
    run.sample(this.clip, this.seconds(run), into);
  }

  remaining(run: Run): number {
    const time = run.numbers[this.at]!;
    const rate = this.rate(run);
    const played = rate < 0 ? this.length - time : time;
    const inRound = this.wrapped(played);
    const hasJustLooped = played > inRound + SLACK && inRound < Math.abs(rate) * run.stepSeconds - SLACK;
    return hasJustLooped || inRound >= this.length - SLACK ? 0 : (this.length - inRound) / Math.abs(rate);
  }

  detail(run: Run): NodeDetail {
    return this.clip < 0 ? {} : { clip: { name: this.name, seconds: this.seconds(run), duration: this.length } };
  }

  private seconds(run: Run): number {
    return this.wrapped(run.numbers[this.at]!);
  }

  private wrapped(time: number): number {
    return this.loops ? Math.max(0, time - this.length * Math.floor((time + SLACK) / this.length)) : time;
  }
}

export const CLIP = nodeType({
  type: 'clip',
  title: '播放动画',
  help: '播放一段动画。只想照原速循环的话，不用写这个节点，直接写动画的名字就行。',
  keys: {
    clip: reference('clip', '动画', '要播放的动画。'),
    rate: z.optional(amount('播放速度', '1 是原速，2 是快一倍，负数是倒着播。不写就是 1。')),
    loop: key(z.boolean(), ['循环', '写 false 就只播一遍，停在最后一帧。不写就一直循环。', YES_OR_NO], false),
    start: z.optional(duration('起点', '从动画的哪一刻播起。不写就从头播，倒着播时从结尾播。')),
  },
  build: (json, build) => {
    const clip = build.clip(json.clip);
    return clip < 0 ? new ClipPlayer(build, build.options.idle) : new ClipPlayer(build, clip, json);
  },
  describe: ({ clip, rate = 1, loop = true }) => `${clip}${rate === 1 ? '' : ` ×${rate}`}，${loop ? '循环' : '播一遍'}`,
  english: {
    title: 'Clip',
    describe: ({ clip, rate = 1, loop = true }) =>
      `${clip}${rate === 1 ? '' : ` ×${rate}`}, ${loop ? 'looping' : 'once'}`,
  },
});
