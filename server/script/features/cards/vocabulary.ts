// What the vocabulary says of its entries, for hover and for completion's documentation.
import { COMPONENTS, type BuiltInActor } from '../../../../core/vocabulary/built-ins.js';
import { syntaxOf, type Command } from '../../../../core/vocabulary/commands.js';
import { kindOf, type KindName } from '../../../../core/vocabulary/kinds.js';
import { isList, isNumeric, propertiesOf, VALUE_TYPES, type Property } from '../../../../core/vocabulary/properties.js';
import { TWEENS, type TweenName } from '../../../../core/vocabulary/tweens.js';
import { escapeMarkdown, markdownTable } from '../../../markdown.js';
import { card, nameList, scriptBlock, title, written } from './writing.js';

/** `here` is what the command comes to at one place in a script. It leads, since that is what a reader came for. */
export function commandCard(command: Command, here?: string): string {
  return card(
    title(command.name, '命令'),
    scriptBlock(syntaxOf(command)),
    escapeMarkdown(command.help),
    here,
    '例如：',
    scriptBlock(command.example),
  );
}

function limitsOf({ range, choices, holds }: Property): string | undefined {
  if (choices) return `可以写：${nameList(choices)}`;
  if (holds) return `只能放${holds}`;
  if (!range) return undefined;
  if (range[0] === -Infinity) return range[1] === Infinity ? undefined : `范围：不大于 ${range[1]}`;
  return range[1] === Infinity ? `范围：不小于 ${range[0]}` : `范围：${range[0]} 到 ${range[1]}`;
}

export function propertyCard(property: Property, here?: string): string {
  const { name, type, forms, buildTime, extension, readOnly } = property;
  const extra = extension && '这是 Juben 扩展的属性，Creator 里没有';
  const facts = readOnly
    ? ['由角色的移动算出来，只能读，不能改', extra]
    : [
        limitsOf(property),
        `默认是${written(property.initial)}`,
        forms && `在${nameList(forms)}形态下起作用`,
        buildTime ? '要直接写出值，立刻生效' : isNumeric(type) && '可以配合“秒内”渐变',
        extra,
        `写法：${escapeMarkdown(`【${name}】${isList(type) ? '【1】' : ''}变更为${property.sample}`)}`,
      ];
  return card(
    title(name, `属性 · ${VALUE_TYPES[type].name}`),
    escapeMarkdown(property.help),
    here,
    facts.flatMap((fact) => (fact ? `- ${fact}` : [])).join('\n'),
  );
}

const COMPONENT_HELP = ['第一个数，管左右。', '第二个数，管上下。', '第三个数，是这一刀的方向。'];

export function componentCard(component: number, property: Property | undefined, here?: string): string {
  const whole = property ? `【${property.name}】` : '这个位置';
  return card(title(COMPONENTS.names[component] ?? '', '数字'), `${whole}的${COMPONENT_HELP[component] ?? ''}`, here);
}

export const kindCard = (name: string, kind: KindName): string => card(title(name, kind), kindOf(kind).help);

export function builtInCard({ name, kind, help }: BuiltInActor, here?: string): string {
  return card(title(name, kind ? `内置的${kind}` : '内置的名字'), help, here);
}

export function templateCard(name: string, kind: KindName): string {
  const { help, forms, spatial } = kindOf(kind);
  const common = new Set(propertiesOf(spatial ? '定位点' : '音频'));
  const own = propertiesOf(kind).filter((property) => !common.has(property));
  return card(
    title(name, name === kind ? '模板' : `模板 · 造出${kind}`),
    help,
    forms && `形态：${nameList(forms)}`,
    own.length > 0 && `特有的属性：${nameList(own.map((property) => property.name))}`,
  );
}

export function formCard(name: string, kind: KindName, here?: string): string {
  const others = kindOf(kind).forms?.filter((form) => form !== name);
  const tuned = propertiesOf(kind).filter(({ forms }) => forms?.some((form) => form === name));
  return card(
    title(name, `${kind}的形态`),
    kind === '替身' && '还没有素材，什么形态名都可以写，预览里会标出这个名字。',
    here,
    tuned.length > 0 && `用这些属性来调：${nameList(tuned.map((property) => property.name))}`,
    others && `其他形态：${nameList(others)}`,
  );
}

export function tweenCard(name: TweenName): string {
  const tween = TWEENS[name];
  const shares = [0.25, 0.5, 0.75, 1];
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  return card(
    title(name, '补间'),
    tween.help,
    markdownTable(['时间过去', ...shares.map(percent)], [['变化完成', ...shares.map((p) => percent(tween.ease(p)))]]),
  );
}

export function colourCard(name: string, [red = 0, green = 0, blue = 0, alpha = 255]: readonly number[]): string {
  const opacity = Math.round((alpha / 255) * 100);
  return card(title(name, '颜色'), `红 ${red}，绿 ${green}，蓝 ${blue}（各自最多 255），不透明度 ${opacity}%。`);
}
