// The keys that give a rigged actor a graph, and other characters' clips.
import * as z from 'zod/mini';
import { worded } from '../../json/format.js';
import { BRACES, key, named, QUOTED } from './keys.js';

const LOAN = z.strictObject({
  clips: key(
    z.union([z.array(worded(z.string(), { title: '借来的动画', wanted: QUOTED })), z.record(z.string(), z.string())]),
    [
      '借哪些动画',
      '一列动画名；要改名就写成花括号，左边是对方的名字，右边是自己用的名字。不写就借自己没有的全部动画。',
      '一列动画名，如 ["走路"]，或者 { "走路": "散步" }',
    ],
    [],
  ),
  bones: key(
    named(z.string(), '自己的骨骼', QUOTED, ''),
    ['骨骼的对应', '左边是对方的骨骼，右边是自己的。名字相同的骨骼不用写。', BRACES],
    {},
  ),
});

export const GRAPH_KEYS = {
  graph: key(z.string(), [
    '动画图',
    '这个文件夹里的一个 .graph.json。它决定角色站着、走着、跑着时各播什么，又怎样混在一起。',
    QUOTED,
  ]),
  borrow: key(
    named(LOAN, '向这个角色借的动画'),
    ['借来的动画', '别的角色的名字，和向它借的动画。动作会按自己的骨架重新摆过。', BRACES],
    {},
  ),
};
