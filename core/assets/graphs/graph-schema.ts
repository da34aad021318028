// The format of a *.graph.json. Each kind of node brings its own keys.
import * as z from 'zod/mini';
import { reference } from '../../graph/references.js';
import { NODE_TYPES } from '../../graph/registry.js';
import { Format, worded } from '../../json/format.js';
import { BRACES, key, named, number, QUOTED } from '../schema/keys.js';
import { HEAD_KEYS, NOTE_KEYS } from './shared-keys.js';

export const PARAMETER = z.strictObject({
  default: key(
    z.union([number(), z.boolean()]),
    ['开始时的值', '写一个数，参数就是数；写 true 或 false，参数就是开关。不写就是 0。', '一个数，或者 true、false'],
    0,
    false,
  ),
  min: key(number(), ['最小值', '预览里的滑块从这里起。不写就是 0。', '一个数'], 0),
  max: key(number(), ['最大值', '预览里的滑块到这里止。不写就是 1。', '一个数'], 1),
  help: key(z.string(), ['说明', '剧本里把鼠标停在这个属性上时显示的话。', QUOTED]),
});

const TYPES = NODE_TYPES.map(({ type }) => type);

const ANY_NODE = z.looseObject({
  type: worded(z.string(), {
    title: '节点的种类',
    description: NODE_TYPES.map(({ type, title }) => `${type} 是${title}`).join('，') + '。',
    wanted: `${TYPES.join('、')} 之一`,
    examples: TYPES,
  }),
});

function graphOf(node: z.ZodMiniType): z.ZodMiniType {
  const graph = z.strictObject({
    ...HEAD_KEYS,
    parameters: key(
      named(PARAMETER, '参数', BRACES, { default: 0 }),
      ['参数', '剧本里能像属性一样设置的数或开关。移动速度和移动方向不用写，它们来自角色的移动。', BRACES],
      {},
    ),
    output: reference('input', '输出', '角色最后摆出的姿势来自哪个节点。'),
    nodes: key(
      named(node, '节点', '一对花括号，里面有 type', { type: 'clip' }),
      ['节点', '每个节点的名字和它的做法。节点的输入可以写别的节点，也可以直接写动画的名字。', BRACES],
      {},
    ),
    ...NOTE_KEYS,
  });
  return worded(graph, { title: '动画图', wanted: BRACES });
}

/** A node is only an object with a type here, as its own format tells better what is wrong with the rest. */
export const GRAPH_FORMAT = new Format(graphOf(ANY_NODE));

/** With the keys of every node, for other tools. */
export const WHOLE_GRAPH_FORMAT = new Format(graphOf(z.union(NODE_TYPES.map(({ schema }) => schema))));
