import * as z from 'zod/mini';
import { Format, worded } from '../json/format.js';

/** Up to here, a duration times a frame rate is exact in a double. */
export const LONGEST_MS = 1e12;

export const FPS = z.int().check(z.gte(1), z.lte(1000));
export const FPS_WANTED = '不超过 1000 的正整数';

export const NAME = z.string().check(z.regex(/\S/));

export const STATE_LENGTH = z.union([
  z.int().check(z.gte(1), z.lte(LONGEST_MS)),
  z.string().check(z.regex(/^0*[1-9]\d{0,8}f$/)),
]);

export const BLEND_LENGTH = z.union([
  z.int().check(z.gte(0), z.lte(LONGEST_MS)),
  z.string().check(z.regex(/^\d{1,9}f$/)),
]);

const character = z.looseObject({
  id: worded(NAME, {
    title: '角色的编号',
    description: '不能与别的角色重复。剧本里可以用它称呼这个角色。',
    wanted: '一个放在引号里的名字',
  }),
  cn: z.optional(
    worded(z.string(), {
      title: '角色的中文名',
      description: '剧本里也可以用它称呼这个角色。',
      wanted: '一个放在引号里的名字',
    }),
  ),
  states: worded(
    z.record(
      z.string(),
      worded(STATE_LENGTH, { title: '状态的时长', wanted: '大于 0 的整数毫秒，或者 "12f" 这样的帧数' }),
    ),
    {
      title: '各个状态的时长',
      description: '写整数毫秒，或者 "12f" 这样的帧数。剧本里用「执行动作」播放一个状态。',
      wanted: '一对花括号，里面是状态和它的时长',
      examples: [{}],
    },
  ),
});

const ledger = z.looseObject({
  designFps: worded(FPS, {
    title: '动画的帧率',
    description: '整个项目只用这一种帧率。juben.json 没有写 fps 时，影片也用它。',
    wanted: FPS_WANTED,
    examples: [30, 24, 60, 25, 12],
  }),
  requiredStates: worded(z.array(worded(NAME, { title: '必需的状态', wanted: '一个放在引号里的状态名' })), {
    title: '必需的状态',
    description: '每个角色都要有这些状态，缺一个就是错误。',
    wanted: '一列状态名，如 ["idle", "walk"]',
    examples: [[]],
  }),
  characters: worded(z.array(worded(character, { title: '角色', wanted: '一对花括号，里面有 id 和 states' })), {
    title: '角色',
    description: '每个角色有 id、中文名 cn 和各状态的时长 states。',
    wanted: '一列角色，放在方括号里',
    examples: [[]],
  }),
  blendMs: z.optional(
    worded(BLEND_LENGTH, {
      title: '过渡的时长',
      description: '从一个状态换到另一个时，两段动画混合多久。可以是 0。',
      wanted: '不小于 0 的整数毫秒，或者 "3f" 这样的帧数',
      examples: [0],
    }),
  ),
  hitFlashToken: z.optional(
    worded(NAME, {
      title: '受击闪光的颜色',
      description: '视觉规范的 tokens 里的一个名字。',
      wanted: '一个放在引号里的名字',
    }),
  ),
  specRef: z.optional(
    worded(NAME, {
      title: '视觉规范的路径',
      description: '先从这个配置所在的文件夹找，再一层层往上，直到项目文件夹。',
      wanted: '一个放在引号里的路径',
    }),
  ),
  project: z.optional(worded(z.string(), { title: '项目的名字', wanted: '一个放在引号里的名字' })),
  schemaVersion: z.optional(worded(z.int().check(z.gte(1)), { title: '格式的版本', wanted: '正整数', examples: [1] })),
  note: z.optional(
    worded(z.unknown(), { title: '备注', description: '写给人看的说明，不影响结果。', wanted: '任何内容' }),
  ),
});

export const LEDGER_FORMAT = new Format(worded(ledger, { title: '动画配置（帧账）', wanted: '一对花括号' }));
