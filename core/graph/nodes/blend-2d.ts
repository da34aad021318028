import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { BRACES, pair } from '../../json/keys.js';
import { clamp, shortDegrees } from '../../math/portable.js';
import { BlendSpace, isSupplied, SPACE_KEYS, type Weighing } from '../gait/blend-space.js';
import { sampleOf } from '../gait/cycles.js';
import { nodeType, type Builder, type Run } from '../node.js';
import { reference } from '../references.js';

/** Less weight than this is what rounding leaves, and not worth a sample. */
const NEGLIGIBLE = 1e-6;

/** One axis, measured in the samples' own spread so that speeds and shares of 1 count alike. */
class Axis {
  readonly read: (run: Run) => number;
  private readonly spread: number;
  private readonly wraps: boolean;

  constructor(
    build: Builder,
    parameter: string,
    readonly places: readonly number[],
  ) {
    this.read = build.amount(parameter, 0);
    this.spread = Math.max(...places) - Math.min(...places) || 1;
    this.wraps = parameter === '移动方向';
  }

  /** From a sample to a value. A direction goes the short way round. */
  way(sample: number, value: number): number {
    const way = value - this.places[sample]!;
    return (this.wraps ? shortDegrees(way) : way) / this.spread;
  }

  /** From one sample to another. Where that is half a turn, it goes round on the side of the value. */
  across(sample: number, other: number, towards: number): number {
    const way = this.way(sample, this.places[other]!);
    return this.wraps && Math.abs(way) === 180 / this.spread && way * towards < 0 ? -way : way;
  }
}

/**
 * Gradient bands: a sample's weight falls from 1 at its own place to 0 at each other's, and the least of those counts.
 * They need no triangles, so samples may lie in a row or anywhere else.
 */
function banded(x: Axis, y: Axis): Weighing {
  return (run: Run, into: Float64Array): void => {
    const valueX = x.read(run);
    const valueY = y.read(run);
    let sum = 0;
    for (let i = 0; i < into.length; i++) {
      const offX = x.way(i, valueX);
      const offY = y.way(i, valueY);
      let weight = 1;
      for (let k = 0; k < into.length; k++) {
        const wayX = x.across(i, k, offX);
        const wayY = y.across(i, k, offY);
        const squared = wayX * wayX + wayY * wayY;
        if (squared > 0) weight = clamp(1 - (offX * wayX + offY * wayY) / squared, 0, weight);
      }
      sum += into[i] = weight < NEGLIGIBLE ? 0 : weight;
    }
    for (let i = 0; i < into.length; i++) into[i] = sum > 0 ? into[i]! / sum : 1 / into.length;
  };
}

const SAMPLE = z.strictObject({
  clip: reference('clip', '动画', '两个参数到了这个位置时播放的动画。'),
  at: worded(pair(), {
    title: '位置',
    description: '两个参数各是多少时完全是这段动画。',
    wanted: '方括号里的两个数，如 [0, 1]',
    examples: [[0, 0]],
  }),
});

export const BLEND_2D = nodeType({
  type: 'blend2d',
  title: '二维混合',
  help: '按两个参数在几段动画之间混合，比如一边看走得多快，一边看有多累。几段动画的步子会对齐。',
  keys: {
    x: reference('parameter', '第一个参数', '位置里的第一个数说的是它。'),
    y: reference('parameter', '第二个参数', '位置里的第二个数说的是它。'),
    samples: worded(
      z
        .array(worded(SAMPLE, { title: '一段动画', wanted: BRACES, examples: [{ clip: '', at: [0, 0] }] }))
        .check(z.minLength(1)),
      {
        title: '动画',
        description: '参加混合的动画，和它们各自的位置。',
        wanted: '一对方括号，里面至少有一段动画',
        examples: [[{ clip: '', at: [0, 0] }]],
      },
    ),
    ...SPACE_KEYS,
  },
  build: (json, build) => {
    const axisOf = (parameter: string, i: number): Axis =>
      new Axis(
        build,
        parameter,
        json.samples.map(({ at }) => at[i]!),
      );
    const samples = json.samples.map(({ clip }) => sampleOf(build, clip));
    const weigh = banded(axisOf(json.x, 0), axisOf(json.y, 1));
    return new BlendSpace(build, json, samples, weigh, isSupplied(json.x) || isSupplied(json.y));
  },
  describe: ({ x, y, samples }) => `按${x}和${y}：${samples.map(({ clip }) => clip).join('、')}`,
  english: {
    title: '2D blend',
    describe: ({ x, y, samples }) => `by ${x} and ${y}: ${samples.map(({ clip }) => clip).join(', ')}`,
  },
});
