// Short ways to write a script and to ask what it does.
import { isSerious } from '../../core/diagnostics/problem.js';
import { LineIndex } from '../../core/text/line-index.js';
import { analyseText, playerOf } from './film-of.js';

export const shapes = (...names: string[]) =>
  names.map((name) => `使用【形状】的模板创建【${name}】，入场。\n`).join('');

export const code = (name: string, ...lines: string[]) =>
  `动画代码【${name}】：\n${['```', ...lines, '```'].map((line) => `    ${line}\n`).join('')}`;

/** The errors and warnings, each as its line from 1 and its code. */
export async function faultsOf(text: string, catalogue = {}) {
  const lines = new LineIndex(text);
  const { problems } = await analyseText(text, catalogue);
  return problems.filter(isSerious).map(({ start, code }) => `${lines.positionAt(start).line + 1} ${code}`);
}

/** Plays a script that must have no fault, and reads `演员.属性` or `演员:field` at a time in seconds. */
export async function watch(text: string, catalogue = {}) {
  const faults = await faultsOf(text, catalogue);
  if (faults.length > 0) throw new Error(`The script has faults: ${faults.join(', ')}`);
  const player = await playerOf(text, catalogue);
  const read = (key: string, seconds: number) => {
    const [, name = '', mark, field = ''] = /^([^.:]*)([.:])(.+)$/.exec(key) ?? [];
    const state = player.stateAt(seconds * 1000);
    if (!name)
      return field === 'order' ? state.order.filter((each) => !each.startsWith('舞台')) : state[field as 'stage'];
    const actor = state.actors[name];
    return mark === ':' ? actor?.[field as 'form'] : actor?.properties[field];
  };
  return Object.assign(read, { player, film: player.film });
}

/** What plays, with nothing that depends on how the text is laid out. */
export async function meaningOf(text: string) {
  const { film } = await analyseText(text);
  return JSON.parse(
    JSON.stringify({ ...film, codes: film.codes.map((source) => source.replace(/\s+/g, ' ')) }),
  ) as unknown;
}
