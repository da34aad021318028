import { expect, it } from 'vitest';
import { analyseText } from '../film-of.js';
import { code, faultsOf, shapes, watch } from '../scripts.js';

const running = (...lines: string[]) =>
  `${shapes('云')}${code('飘', ...lines)}【1】秒后，【云】执行动画代码【飘】，【1】秒后。\n`;
const updating = (body: string) => running('stopTime = startTime + 2;', `function update() { ${body} }`);

it('sees the times in seconds, and keeps what it changed at weight 1', async () => {
  const at = await watch(
    updating(
      'actors[0].Position.X = startTime; actors[0].Scale.Y = stopTime; actors[0].Skew = currentTime; actors[0].Opacity -= currentFrameWeight / 2;',
    ),
  );
  expect(['位置', '缩放比例', '倾斜角度', '透明度'].map((name) => at(`云.${name}`, 2))).toEqual([
    [1, 0],
    [1, 3],
    2,
    0.75,
  ]);
  expect([at('云.倾斜角度', 0.9), at('云.倾斜角度', 4), at('云.透明度', 4)]).toEqual([0, 3, 0.5]);
});

it('starts from the values that the actors would have without it', async () => {
  const text = updating('actors[0].Position.Y = actors[0].Position.X * 2;').replace(
    '【1】秒后，【云】执行',
    '【4】秒内，【云】的【位置】增加【40】【0】；\n【1】秒后，【云】执行',
  );
  const at = await watch(text);
  expect([at('云.位置', 2), at('云.位置', 4)]).toEqual([
    [20, 40],
    [40, 60],
  ]);
});

it.each([
  ['a variable', 'let n = 0;', 'actors[0].Rotation = ++n;'],
  ['a global', '', 'globalThis.n = (globalThis.n ?? 0) + 1; actors[0].Rotation = n;'],
  ['a built-in object', '', 'const n = (Math.n ?? 0) + 1; Math.n = n; actors[0].Rotation = n;'],
])('carries nothing over in %s', async (_, top, body) => {
  const at = await watch(running(`stopTime = startTime + 2; ${top}`, `function update() { ${body} }`));
  expect([1.1, 1.2, 1.3].map((seconds) => at('云.旋转角度', seconds))).toEqual([1, 1, 1]);
});

it("has a seeded Math.random, and the film's clock for a Date", async () => {
  const text = updating('actors[0].Rotation = Math.random(); actors[0].Skew = Date.now() + new Date().getTime();');
  const [first, second] = [await watch(text), await watch(text)];
  expect(first('云.旋转角度', 1.5)).toBe(second('云.旋转角度', 1.5));
  expect(first('云.旋转角度', 1.5)).not.toBe(first('云.旋转角度', 1.6));
  expect(first('云.倾斜角度', 1.5)).toBe(3000);
});

it.each([
  ['for (;;);', '太久'],
  ['try { for (;;); } catch {} for (;;);', '太久'],
  ['/(a+)+$/.test("a".repeat(50) + "b");', '太久'],
  ['const all = []; for (;;) all.push(new Float64Array(1 << 18));', '内存'],
  ['update();', '动画代码'],
  ['fetch("/");', 'fetch'],
  ['if (currentFrameWeight === 0.5) throw new Error("半路");', '半路'],
  ['actors[0].Position.X += actors[0].Position.y;', '不是数字'],
  ['actors[0].Rotation = 1，2;', '语法'],
])('reports `%s`, and goes on working', async (body, words) => {
  const { problems, film } = await analyseText(updating(body));
  expect(problems.map(({ code, message }) => [code, message.includes(words)])).toEqual([['code-failed', true]]);
  expect(film.durationMs).toBe(2000);
  expect((await watch(updating('actors[0].Rotation = 4;')))('云.旋转角度', 2)).toBe(4);
});

it('reports on the line of the code that fails', async () => {
  expect(await faultsOf(running('stopTime = startTime + 1;', 'function update() {', '  missing();', '}'))).toEqual([
    '6 code-failed',
  ]);
  expect(await faultsOf(running('function update() {}', 'stopTime = startTime + actors[0].Rotation;'))).toEqual([
    '5 code-failed',
  ]);
});

it('hands all the actors of a tag to one call', async () => {
  const at = await watch(
    `使用【形状】的模板创建【3】个名字前缀为【灯】的演员，入场。\n${code('排', 'stopTime = startTime + actors.length;', 'function update() { actors.forEach((a, i) => (a.Position.X = i * 10)); }')}【灯】执行动画代码【排】。`,
  );
  expect([at.film.durationMs, at('灯3.位置', 3)]).toEqual([3000, [20, 0]]);
});
