import { MONTAGE_FORMAT } from '../../core/assets/graphs/montage-schema.js';
import { GRAPH_FORMAT } from '../../core/assets/graphs/graph-schema.js';
import { NODE_TYPES, nodeFormatOf } from '../../core/graph/registry.js';
import { keysOf } from './keys.js';
import { anchorOf, blocks, code, page, plain, table } from './markdown.js';

const SHARED_KEYS = ['schemaVersion', 'fps', 'clips', 'notifies'];

const isShared = (key: string): boolean => SHARED_KEYS.includes(key);
const isOwn = (key: string): boolean => !isShared(key);

export const nodesPage = (): string =>
  page(
    '节点和键',
    '这一页列出[动画图和蒙太奇](动画图.md)里能写的每一个键。`a[].b` 是说 `a` 是一列东西，每一项里可以写 `b`；`a.名字.b` 里的“名字”由你来起。',
    '## 动画图',
    keysOf(GRAPH_FORMAT.jsonSchema, isOwn),
    '## 节点',
    table(
      ['`type`', '节点'],
      NODE_TYPES.map(({ type, title }) => [code(type), `[${plain(title)}](#${anchorOf(title)})`]),
    ),
    ...NODE_TYPES.map(({ type, title, help }) =>
      blocks(
        `### ${title}`,
        `${code(`"type": "${type}"`)}：${plain(help)}`,
        keysOf(nodeFormatOf(type)?.jsonSchema ?? {}),
      ),
    ),
    '## 蒙太奇',
    keysOf(MONTAGE_FORMAT.jsonSchema, isOwn),
    '## 两种文件都有的键',
    keysOf(GRAPH_FORMAT.jsonSchema, isShared),
  );
