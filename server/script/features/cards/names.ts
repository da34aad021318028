// What a script and its project say of the names in them, whatever the moment.
import type { ScriptSymbol, SymbolType } from '../../../../core/build/analysis.js';
import type { Asset, AssetAction } from '../../../../core/project/catalogue.js';
import { kindOf } from '../../../../core/vocabulary/kinds.js';
import { measureMarkdown } from '../../../measure-hover.js';
import { card, nameList, seconds, title } from './writing.js';

export const SYMBOL_TYPES: Readonly<Record<SymbolType, string>> = {
  actor: '演员',
  tag: '标签',
  shot: '分镜',
  action: '动作',
  code: '动画代码',
  loop: '异步循环',
};

function originOf({ type, clause, external }: ScriptSymbol): string {
  const row = clause.line.row + 1;
  if (type !== 'actor' && type !== 'tag') return `写在第 ${row} 行。`;
  return external ? `来自项目，第 ${row} 行第一次用到。` : `第 ${row} 行第一次出现。`;
}

export function symbolCard(symbol: ScriptSymbol, here?: string): string {
  const { name, type, kind } = symbol;
  const isActor = type === 'actor' && kind !== undefined;
  const help = isActor ? kindOf(kind).help : type === 'tag' ? '写这个名字，就是同时指挥贴了它的所有演员。' : '';
  return card(title(name, isActor ? kind : SYMBOL_TYPES[type]), help + originOf(symbol), here);
}

export function assetCard({ name, kind, forms, children, actions }: Asset): string {
  const listed = (what: string, items: readonly { readonly name: string }[]): string | false =>
    items.length > 0 && `${what}：${nameList(items.map((item) => item.name))}`;
  return card(
    title(name, `项目里的${kind}`),
    kindOf(kind).help,
    listed('形态', forms),
    listed('子演员', children),
    listed('动作', actions),
  );
}

/** An action that the script does not define. Without `action`, nothing else does either. */
export function ownActionCard(name: string, action: AssetAction | undefined, here?: string): string {
  if (!action) {
    const help = '剧本里没有写这个动作，演员也没有自带，所以长度只是估计。写一个同名的动作，就按写的来演。';
    return card(title(name, '还没有定义的动作'), help, here);
  }
  if (!action.state) return card(title(name, '演员自带的动作'), `要演 ${seconds(action.durationMs)}。`, here);
  return card(
    title(name, '帧账里的状态'),
    measureMarkdown(action.state.writtenMs, action.state.fps),
    `剧本按对齐后的 ${action.durationMs} 毫秒来演。`,
    here,
  );
}
