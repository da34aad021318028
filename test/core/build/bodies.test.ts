import { expect, it } from 'vitest';
import { analyseText } from '../film-of.js';
import { faultsOf, shapes } from '../scripts.js';

const DYNAMIC = '【箱】的【刚体】变更为【动态】';
const SLIDE = '【1】秒内，【箱】的【位置】增加【90】【0】';

it.each([
  [`${DYNAMIC}。\n${SLIDE}。`, ['3 tweened-body']],
  [`${DYNAMIC}。\n【1】秒内，【箱】的【旋转角度】变更为【90】。`, ['3 tweened-body']],
  [`【2】秒后，${DYNAMIC}；\n异步循环执行：\n    ${SLIDE}。\n【3】秒后。`, ['4 tweened-body']],
  [`${SLIDE}；\n【0.5】秒后，${DYNAMIC}。`, []],
  [`【1】秒后，${DYNAMIC}；\n${SLIDE}。`, []],
  [`${DYNAMIC}。\n【箱】的【位置】变更为【0】【-300】，【1】秒内，【箱】的【透明度】变更为【0】。`, []],
  [`${DYNAMIC}。\n【箱】的【刚体】变更为【运动学】，${SLIDE}。`, []],
])('warns only of a tween that starts on a dynamic body: %s', async (script, faults) => {
  expect(await faultsOf(shapes('箱') + script)).toEqual(faults);
});

it('warns of moving a ragdoll until it is back on its feet', async () => {
  const walk = '【1】秒内，【路人】的【位置】增加【90】【0】。\n';
  const limp = (value: string) => `【路人】的【布娃娃】变更为【${value}】。\n`;
  expect(await faultsOf(`【路人】入场。\n${limp('是')}${walk}${limp('否')}${walk}`)).toEqual(['3 tweened-body']);
});

it('marks a film as needing physics only when it, or an inset, uses it', async () => {
  const inset = `分镜【落】：\n    ${shapes('箱')}    ${DYNAMIC}。\n使用【画中画】的模板创建【屏】，入场，【分镜】变更为【落】。`;
  const scripts = [`${shapes('箱')}【箱】的【质量】变更为【2】。`, shapes('箱') + DYNAMIC, inset];
  const analyses = await Promise.all(scripts.map((script) => analyseText(script)));
  expect(analyses.map(({ film }) => film.simulates)).toEqual([false, true, true]);
});
