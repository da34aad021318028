import { BUILT_IN_ACTORS } from '../../core/vocabulary/built-ins.js';
import { KINDS, type Kind } from '../../core/vocabulary/kinds.js';
import { PROPERTIES, VALUE_TYPES, type Property } from '../../core/vocabulary/properties.js';
import { blocks, code, linkTo, page, plain, table } from './markdown.js';

const SPATIAL = KINDS.filter(({ spatial }) => spatial);
const COMMON_HEADING = '共有的属性';

const isCommon = ({ kinds }: Property): boolean => SPATIAL.every(({ name }) => kinds.includes(name));
const isUniversal = ({ kinds }: Property): boolean => kinds.length === KINDS.length;

function initialOf({ initial }: Property): string {
  if (typeof initial === 'boolean') return initial ? '是' : '否';
  if (initial === null) return '无';
  return plain(typeof initial === 'object' ? initial.join(', ') : String(initial)) || '空';
}

function notesOf({ range, forms, holds, buildTime, extension }: Property): string {
  return [
    range && (range[1] === Infinity ? `最小是 ${range[0]}。` : `从 ${range[0]} 到 ${range[1]}。`),
    forms && `用于${forms.join('、')}。`,
    holds && `只能放${holds}。`,
    buildTime && '[要直接写明](数值.md#要直接写明的属性)。',
    extension && '是 [Juben 的扩展](数值.md#扩展)。',
  ].join('');
}

function propertyTable(properties: readonly Property[]): string | undefined {
  if (properties.length === 0) return undefined;
  return table(
    ['属性', '类型', '起初', '写法举例', '说明'],
    properties.map((property) => [
      property.name,
      VALUE_TYPES[property.type].name,
      initialOf(property),
      code(property.sample),
      plain(property.help) + notesOf(property),
    ]),
  );
}

function entryOf({ name, help, spatial, playable, template, forms }: Kind): string {
  const notes = [
    template && `用 ${code(`使用【${template}】的模板创建【名字】`)} 来创建。`,
    forms && `形态有${forms.join('、')}，起初是${forms[0] ?? ''}。`,
    playable ? '可以播放、暂停和重置。' : '',
    spatial ? `它有全部${linkTo(COMMON_HEADING)}。` : '',
  ];
  const own = PROPERTIES.filter(
    (property) => property.kinds.includes(name) && !(spatial ? isCommon : isUniversal)(property),
  );
  return blocks(`### ${name}`, plain(help) + notes.join(''), propertyTable(own));
}

export const actorsPage = (): string =>
  page(
    '演员和属性',
    '能写进剧本的东西都叫演员。演员的种类决定它有哪些属性；属性怎样改，见[数值](数值.md)。',
    KINDS.map(({ name }) => linkTo(name)).join('、'),
    '## 内置的名字',
    table(
      ['名字', '指的是'],
      BUILT_IN_ACTORS.map(({ name, alias, help }) => [
        name,
        plain(help) + (alias ? `也可以写成 ${code(alias)}。` : ''),
      ]),
    ),
    `## ${COMMON_HEADING}`,
    `在画面里有位置的演员都有这些属性。其中的${PROPERTIES.filter(isUniversal)
      .map(({ name }) => name)
      .join('、')}，没有位置的演员也有。`,
    propertyTable(PROPERTIES.filter(isCommon)) ?? '',
    '## 种类',
    ...KINDS.map(entryOf),
  );
