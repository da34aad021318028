// The format of actor.json. Every key may be left out, and one that is wrong counts as left out.
import * as z from 'zod/mini';
import { Format, worded } from '../json/format.js';
import { ACTION_KEYS } from './schema/actions.js';
import { CHAIN_KEYS } from './schema/chains.js';
import { GRAPH_KEYS } from './schema/graphs.js';
import { BRACES, key, named, number, pair, PLACING, QUOTED, YES_OR_NO } from './schema/keys.js';
import { PHYSICS_KEYS } from './schema/physics.js';
import { PLAYING_KEYS } from './schema/playing.js';
import { SKELETON_KEYS } from './schema/skeleton.js';

export const ACTOR_SCHEMA_VERSION = 1;

/** Each named pivot, as shares of a picture's width and height. */
export const PIVOTS = {
  中心: [0.5, 0.5],
  上: [0.5, 0],
  下: [0.5, 1],
  左: [0, 0.5],
  右: [1, 0.5],
  左上: [0, 0],
  右上: [1, 0],
  左下: [0, 1],
  右下: [1, 1],
} as const;
export type PivotName = keyof typeof PIVOTS;

const PIVOT_NAMES = Object.keys(PIVOTS) as PivotName[];
const COLOUR_WANTED = '"#RRGGBB" 或 "#RRGGBBAA" 这样的颜色';
const colour = (): z.ZodMiniString => z.string().check(z.regex(/^#[\dA-Fa-f]{6}([\dA-Fa-f]{2})?$/));

const pivot = key(
  z.union([z.enum(PIVOT_NAMES), pair()]),
  [
    '轴心',
    '图上的哪一点放在它的位置上，旋转和缩放也绕着这一点。写方位，或者从图的左上角量起的像素。不写就是中心。',
    `一个方位（${PIVOT_NAMES.join('、')}）或两个数，如 [120, 300]`,
  ],
  '下',
  ...PIVOT_NAMES.filter((name) => name !== '下'),
  [0, 0],
);

const { position } = PLACING;
const parent = key(z.string(), ['上级', '挂在哪个部件上，跟着它动。不写就直接挂在演员身上。', QUOTED]);

const placing = {
  ...PLACING,
  visible: key(z.boolean(), ['是否显示', '不写就是显示。', YES_OR_NO], false, true),
};

const picture = {
  file: key(z.string(), ['图', '从 actor.json 所在的文件夹算起：一个文件，或者一个装着编号图片的文件夹。', QUOTED]),
  pivot,
};

const depth = {
  z: key(number(), ['前后', '大的在前，一样大时后写的在前。演员自己的图是 0，负数在它后面。', '一个数'], 1, -1),
  foreground: key(z.boolean(), ['前景', '一开始就置顶，挡在舞台上其他演员的前面。', YES_OR_NO], true, false),
};

export const PART = z.strictObject({ ...picture, parent, ...placing, ...depth });
export const POSE = z.strictObject({ ...placing, ...picture });
export const ANCHOR = z.strictObject({ position, parent });
export const POINT = pair();
export const TEXT = z.strictObject({
  text: key(z.string(), ['开始时的文字', '剧本可以用【文本】属性改它。', QUOTED]),
  fontSize: key(number(1, 2000), ['字的大小', '单位是像素。不写就是 40。', '1 到 2000 的数'], 40),
  color: key(colour(), ['字的颜色', '不写就是黑色。', COLOUR_WANTED], '#000000', '#FFFFFF'),
  outlineWidth: key(number(0, 200), ['轮廓的宽度', '不写就没有轮廓。', '0 到 200 的数'], 4),
  outlineColor: key(colour(), ['轮廓的颜色', '不写就是白色。', COLOUR_WANTED], '#FFFFFF', '#000000'),
  width: key(number(1), ['一行的宽度', '超过这么多像素就换行。不写就不自动换行。', '不小于 1 的数'], 300),
  parent,
  ...placing,
  ...depth,
});

export const ACTOR = z.strictObject({
  $schema: z.optional(z.string()),
  schemaVersion: key(
    z.int().check(z.gte(1)),
    ['格式的版本', `现在是 ${ACTOR_SCHEMA_VERSION}。以后的剧本靠它来读懂旧文件。`, '正整数'],
    ACTOR_SCHEMA_VERSION,
  ),
  pivot,
  pivots: key(
    z.record(z.string(), pivot.def.innerType),
    ['各个形态的轴心', '形态的名字和它自己的轴心。没写到的形态用 pivot。', BRACES],
    {},
  ),
  defaultForm: key(z.string(), ['开始时的形态', '不写就是排在最前面的形态。', QUOTED]),
  voice: key(z.string(), ['声线', '这个角色说台词时用哪一种声音。剧本可以用【声线】属性改它。', QUOTED]),
  frameRate: key(number(0, 240), ['帧率', '编号图片每秒换几张。不写就是 12。', '0 到 240 的数'], 12, 8, 24),
  layers: key(named(PART, '场景图层'), ['场景的图层', '每一层的名字和它的图，从后往前写。', BRACES], {}),
  views: key(named(PART, '道具视图'), ['道具的视图', '道具里可以单独控制的部分，从后往前写。', BRACES], {}),
  bones: key(named(PART, '骨骼'), ['角色的骨骼', '每一节的名字、图和上级，从后往前写。', BRACES], {}),
  texts: key(named(TEXT, '道具文本'), ['写在上面的字', '每一处文字的名字和样子。', BRACES], {}),
  anchors: key(
    named(z.union([POINT, ANCHOR]), '定位点', '两个数，如 [120, -40]，或者带 position 和 parent 的花括号', [0, 0]),
    ['定位点', '看不见的记号：名字和位置。位置从演员的轴心量起，向右、向下为正。', BRACES],
    {},
  ),
  poses: key(
    named(named(POSE, '部件在这个姿势里的样子'), '姿势'),
    ['姿势', '每个姿势是一种形态，只写和平时不一样的部件。', BRACES],
    {},
  ),
  ...SKELETON_KEYS,
  ...ACTION_KEYS,
  ...PLAYING_KEYS,
  ...CHAIN_KEYS,
  ...GRAPH_KEYS,
  ...PHYSICS_KEYS,
});

export const ACTOR_FORMAT = new Format(worded(ACTOR, { title: '演员的设置', wanted: BRACES }));
