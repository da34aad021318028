import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { BRACES, key, number } from '../../json/keys.js';
import { BlendSpace, SPACE_KEYS, type Weighing } from '../gait/blend-space.js';
import { sampleOf, speedOf } from '../gait/cycles.js';
import { nodeType, type Run } from '../node.js';
import { reference } from '../references.js';

/** A measured speed misses the round one that a script moves at by less than this share, and counts as it. */
const NEAR = 1e-4;

/** The two samples on either side of the value share it. Beyond the ends, the last has all. */
function between(places: readonly number[], valueOf: (run: Run) => number): Weighing {
  return (run: Run, into: Float64Array): void => {
    const value = valueOf(run);
    let [below, above] = [-1, -1];
    for (let i = 0; i < places.length; i++) {
      if (places[i]! <= value && (below < 0 || places[i]! > places[below]!)) below = i;
      if (places[i]! > value && (above < 0 || places[i]! < places[above]!)) above = i;
    }
    const share = below < 0 ? 1 : above < 0 ? 0 : (value - places[below]!) / (places[above]! - places[below]!);
    into.fill(0);
    if (share < NEAR) into[below] = 1;
    else if (share > 1 - NEAR) into[above] = 1;
    else {
      into[below] = 1 - share;
      into[above] = share;
    }
  };
}

const SAMPLE = z.strictObject({
  clip: reference('clip', '动画', '参数到了这个位置时播放的动画。'),
  at: key(number(), ['位置', '参数是多少时完全是这段动画。不写就是它自己走路的速度，从脚上量出来。', '一个数'], 0),
});

export const BLEND_1D = nodeType({
  type: 'blend1d',
  title: '一维混合',
  help: '按一个参数在几段动画之间混合，比如按移动速度从站到走再到跑。几段动画的步子会对齐。',
  keys: {
    parameter: reference('parameter', '参数', '按哪个参数混合，比如 "移动速度"。'),
    samples: worded(
      z.array(worded(SAMPLE, { title: '一段动画', wanted: BRACES, examples: [{ clip: '' }] })).check(z.minLength(1)),
      {
        title: '动画',
        description: '参加混合的动画，和它们各自的位置。',
        wanted: '一对方括号，里面至少有一段动画',
        examples: [[{ clip: '', at: 0 }]],
      },
    ),
    ...SPACE_KEYS,
  },
  build: (json, build) => {
    const { parameter } = json;
    const isSpeed = parameter === '移动速度' || parameter === '前进速度';
    const samples = json.samples.map(({ clip, at }) => ({ ...sampleOf(build, clip), speed: isSpeed ? at : undefined }));
    const places = samples.map(({ clip }, i) => json.samples[i]!.at ?? speedOf(build, clip));
    return new BlendSpace(build, json, samples, between(places, build.amount(parameter, 0)), isSpeed);
  },
  describe: ({ parameter, samples }) => `按${parameter}：${samples.map(({ clip }) => clip).join('、')}`,
  english: {
    title: '1D blend',
    describe: ({ parameter, samples }) => `by ${parameter}: ${samples.map(({ clip }) => clip).join(', ')}`,
  },
});
