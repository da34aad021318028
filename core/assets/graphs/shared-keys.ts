// The keys that graphs and montages both have.
import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { tween } from '../schema/actions.js';
import { BRACES, key, named, number, QUOTED, time, TIME_WANTED, YES_OR_NO } from '../schema/keys.js';

export const GRAPH_SCHEMA_VERSION = 1;

export const HEAD_KEYS = {
  $schema: z.optional(z.string()),
  schemaVersion: key(
    z.int().check(z.gte(1)),
    ['格式的版本', `现在是 ${GRAPH_SCHEMA_VERSION}。以后的剧本靠它来读懂旧文件。`, '正整数'],
    GRAPH_SCHEMA_VERSION,
  ),
  fps: key(
    number(1, 240),
    ['帧率', '这个文件里 "6f" 这样的帧数按每秒几帧算。不写就用片子的帧率。', '1 到 240 的数'],
    30,
  ),
};

const moment = (description: string): ReturnType<typeof time> =>
  worded(time(), { title: '时刻', description, wanted: TIME_WANTED, examples: ['0f'] });

export const NOTIFY = z.strictObject({
  name: worded(z.string().check(z.regex(/\S/)), {
    title: '通知的名字',
    description: '在最外层的 notifies 里写上同一个名字，它就能放出声音或特效。',
    wanted: QUOTED,
    examples: ['脚步'],
  }),
  at: moment('从头算起，播到这一刻就发出通知。'),
  until: key(time(), ['持续到', '写了就是一段持续的通知，到这一刻结束。不写就只是一瞬间。', TIME_WANTED], '6f'),
});

export const notifyList = (title: string, description: string): z.ZodMiniOptional<z.ZodMiniArray<typeof NOTIFY>> =>
  key(
    z.array(
      worded(NOTIFY, {
        title: '通知',
        wanted: '一对花括号，里面有 name 和 at',
        examples: [{ name: '脚步', at: '0f' }],
      }),
    ),
    [title, description, '一列通知，放在方括号里'],
    [],
  );

export const CURVE_KEY = z.strictObject({
  at: moment('从动画的开头算起。'),
  value: worded(number(), { title: '数值', description: '曲线在这一刻是多少。', wanted: '一个数', examples: [1, 0] }),
  tween: tween('怎样从前一个数变到这个数。不写就是线性。'),
});

const CURVE = z
  .array(
    worded(CURVE_KEY, {
      title: '曲线上的一点',
      wanted: '一对花括号，里面有 at 和 value',
      examples: [{ at: '0f', value: 1 }],
    }),
  )
  .check(z.minLength(1));

export const ROOT_MOTION = z.strictObject({
  bone: key(z.string(), ['带着走的骨骼', '它的位移变成角色的位移。不写就是最上面的那根骨骼。', QUOTED]),
  x: key(z.boolean(), ['横向', '横着的位移要不要带动角色。不写就是要。', YES_OR_NO], true, false),
  y: key(z.boolean(), ['竖向', '竖着的位移要不要带动角色。不写就是要。', YES_OR_NO], false, true),
});

export const CLIP_NOTES = z.strictObject({
  speed: key(
    number(),
    ['脚下的速度', '这段动画每秒相当于走多少点，按角色自己的大小算。不写就从脚的动作量出来。', '一个数'],
    200,
  ),
  rootMotion: key(
    z.union([z.boolean(), ROOT_MOTION]),
    [
      '根运动',
      '让动画里的位移真的带动角色：跳出去以后就留在落地的地方。',
      '不带引号的 true 或 false，或者带 bone、x 和 y 的花括号',
    ],
    true,
    { y: false },
  ),
  notifies: notifyList('通知', '在这段动画的哪些时刻发出通知。动画自带的事件已经是通知，不用再写。'),
  curves: key(
    named(CURVE, '曲线', '一列点，至少有一个，如 [{ "at": "0f", "value": 1 }]', [{ at: '0f', value: 1 }]),
    ['曲线', '跟着这段动画变化的数，如脚有没有着地。节点可以拿它当分量用。', BRACES],
    {},
  ),
});

export const RESPONSE = z.strictObject({
  sound: key(z.string(), ['声音', '素材/音频/ 里一个演员的名字，或者 "名字/形态"。', QUOTED]),
  effect: key(z.string(), ['特效', '一个有图的演员或者粒子特效的名字，或者 "名字/形态"。它播一遍就消失。', QUOTED]),
  bone: key(z.string(), ['特效的位置', '特效出现在哪根骨骼上。不写就在角色的脚下。', QUOTED]),
  follows: key(z.boolean(), ['跟着骨骼', '特效要不要跟着骨骼走。不写就留在出现的地方。', YES_OR_NO], true, false),
});

export const NOTE_KEYS = {
  clips: key(
    named(CLIP_NOTES, '给这段动画加的东西'),
    ['给动画加的东西', '动画的名字，和它的速度、根运动、通知、曲线。不管动画在哪里播都算数。', BRACES],
    {},
  ),
  notifies: key(
    named(RESPONSE, '这个通知放出什么'),
    ['通知放出什么', '通知的名字，和它每次放出的声音或特效。', BRACES],
    {},
  ),
};
