import { expect } from 'vitest';
import { analyseText } from '../film-of.js';

/** The film of a script that has no errors. */
export async function filmOf(...lines: string[]) {
  const { film, problems } = await analyseText(lines.join('\n'));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return film;
}

/** Shows the shot 回忆 in a 画中画 named 屏, paused. */
export const INSET = [
  '分镜【回忆】：',
  '    【1】秒后，【外婆】说：“回家”。',
  '使用【画中画】的模板创建【屏】，入场，【屏】的【分镜】变更为【回忆】。',
];
