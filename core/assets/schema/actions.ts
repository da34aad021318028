// The keys of actions that are written as keyframes.
import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { TWEENS, type TweenName } from '../../vocabulary/tweens.js';
import { BRACES, key, named, number, PLACING, QUOTED, time, TIME_WANTED } from './keys.js';

/** The value stays until the key, and changes at once. */
export const STEPPED = '跳变';

const TWEEN_WORDS = [...(Object.keys(TWEENS) as TweenName[]), STEPPED] as const;

const TWEEN = z.union([z.enum(TWEEN_WORDS), z.tuple([number(0, 1), number(-10, 10), number(0, 1), number(-10, 10)])]);
export type KeyTween = z.output<typeof TWEEN>;

export const tween = (description: string): z.ZodMiniOptional<typeof TWEEN> =>
  key(
    TWEEN,
    [
      '补间',
      description,
      `${TWEEN_WORDS.join('、')}之一，或者贝塞尔曲线的四个数，如 [0.3, 0, 0.2, 1]（第一、三个在 0 到 1 之间）`,
    ],
    ...TWEEN_WORDS.toReversed().slice(1),
    STEPPED,
    [0.3, 0, 0.2, 1],
  );

export const KEYED_PART = z.strictObject({
  ...PLACING,
  tween: tween('这个部件怎样变到这一帧。不写就用这一帧的 tween。'),
});

export const KEYFRAME = z.strictObject({
  at: worded(time(), {
    title: '时刻',
    description: '从动作开始算起的毫秒数，或者 "10f" 这样的帧数。',
    wanted: TIME_WANTED,
    examples: [0, '10f'],
  }),
  pose: key(z.string(), ['姿势', '这一刻摆成 poses 里的哪个姿势。只取位置、旋转角度和缩放比例。', QUOTED]),
  bones: key(
    named(KEYED_PART, '部件在这一刻的样子'),
    ['这一刻的部件', '部件的名字，和它这一刻的位置、旋转角度或缩放比例。写法和姿势一样。', BRACES],
    {},
  ),
  tween: tween('怎样从前一帧变到这一帧。不写就用整个动作的 tween。'),
  event: key(z.string(), ['事件', '给这一刻做个记号，如 "脚步"。', QUOTED]),
});

export const ACTION = z.strictObject({
  keys: worded(z.array(worded(KEYFRAME, { title: '关键帧', wanted: '一对花括号，里面有 at', examples: [{ at: 0 }] })), {
    title: '关键帧',
    description: '每一帧写时刻 at 和那一刻的样子，中间的由补间补上。',
    wanted: '一列关键帧，放在方括号里',
    examples: [[]],
  }),
  length: key(time(), ['动作的长度', '不写就到最后一个关键帧为止。', TIME_WANTED], 1000, '30f'),
  tween: tween('关键帧之间怎样变化。不写就是线性。'),
});

export const ACTION_KEYS = {
  actions: key(
    named(ACTION, '动作', BRACES, { keys: [] }),
    ['动作', '用关键帧写成的动作。剧本里用「执行动作」播放。', BRACES],
    {},
  ),
};
