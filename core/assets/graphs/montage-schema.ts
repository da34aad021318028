// The format of a *.montage.json.
import * as z from 'zod/mini';
import { WHOLE_BODY } from '../../graph/data.js';
import { Format, worded } from '../../json/format.js';
import { BRACES, key, named, number, QUOTED, time, TIME_WANTED, YES_OR_NO } from '../schema/keys.js';
import { HEAD_KEYS, NOTE_KEYS, notifyList } from './shared-keys.js';

const RATE_WANTED = '0.01 到 100 的数，负数是倒着播';
const rate = (): z.ZodMiniNumber => number(-100, 100).check(z.refine((value) => Math.abs(value) >= 0.01));

export const SEGMENT = z.strictObject({
  clip: worded(z.string(), { title: '动画', description: '播角色的哪一段动画。', wanted: QUOTED, examples: [''] }),
  from: key(time(), ['从哪里起', '动画里的时刻。不写就从头起。比 to 晚就是倒着播。', TIME_WANTED], '0f'),
  to: key(time(), ['到哪里止', '动画里的时刻。不写就到结尾。', TIME_WANTED], '12f'),
  rate: key(rate(), ['快慢', '2 是快一倍，0.5 是慢一半。不写就是 1。', RATE_WANTED], 1, 2, 0.5),
  reverse: key(z.boolean(), ['倒着播', '从 to 播到 from。', YES_OR_NO], true, false),
  times: key(z.int().check(z.gte(1), z.lte(100)), ['播几遍', '不写就是一遍。', '1 到 100 的整数'], 2),
});

export const SECTION = z.strictObject({
  at: key(time(), ['从哪里开始', '从蒙太奇的开头算起，到下一个片段开始为止。不写就是开头。', TIME_WANTED], '0f'),
  segment: key(
    z.int().check(z.gte(1)),
    ['从第几段动画开始', '代替 at：从 segments 里第几项的开头算起，第一项是 1。', '正整数'],
    2,
  ),
  next: key(z.union([z.string(), z.literal(false)]), [
    '接着播哪个片段',
    '写自己的名字就一直循环，等剧本设置【片段】；写 false 就到此结束。不写就接着播后面的片段。',
    '放在引号里的片段名，或者 false',
  ]),
});

const blend = (title: string, description: string): z.ZodMiniOptional<ReturnType<typeof time>> =>
  key(time(), [title, `${description}不写就用角色的 blendMs。`, TIME_WANTED], '4f', 0);

export const MONTAGE = z.strictObject({
  ...HEAD_KEYS,
  slot: key(z.string(), ['插槽', `播进动画图的哪个插槽。不写就是${WHOLE_BODY}。`, QUOTED], WHOLE_BODY),
  segments: worded(
    z
      .array(worded(z.union([z.string(), SEGMENT]), { title: '一段动画', wanted: '动画的名字，或者带 clip 的花括号' }))
      .check(z.minLength(1)),
    {
      title: '连起来的动画',
      description: '按顺序首尾相接，连成一条时间线。每一项是动画的名字，或者其中的一截。',
      wanted: '一列动画，至少有一个，如 ["起跳", "落地"]',
      examples: [['']],
    },
  ),
  sections: key(
    named(SECTION, '片段', BRACES, { at: '0f' }),
    ['片段', '把时间线分成有名字的几截。片段可以循环，剧本设置【片段】就能跳过去。', BRACES],
    {},
  ),
  rate: key(rate(), ['快慢', '整个蒙太奇播多快，-1 是从尾到头倒着播。不写就是 1。', RATE_WANTED], 1, -1),
  blendIn: blend('淡入的时长', '从原来的姿势过渡进来用多久。'),
  blendOut: blend('淡出的时长', '结束时过渡回去用多久。'),
  holds: key(z.boolean(), ['停在最后一帧', '播完不回去，一直停到同一个插槽里有下一个动作。', YES_OR_NO], true, false),
  marks: notifyList('蒙太奇自己的通知', '时刻从蒙太奇的开头算起。各段动画的通知照样会发出。'),
  ...NOTE_KEYS,
});

export const MONTAGE_FORMAT = new Format(worded(MONTAGE, { title: '蒙太奇', wanted: BRACES }));
