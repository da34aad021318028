import { expect, it } from 'vitest';
import { analyseText } from '../film-of.js';
import { code, faultsOf, shapes } from '../scripts.js';

const times = (count: number, line: (i: number) => string) => Array.from({ length: count }, (_, i) => line(i)).join('');
const nested = (depth: number) =>
  `${times(depth, (i) => `${' '.repeat(i)}异步执行：\n`)}${' '.repeat(depth)}【1】秒后。\n`;
const calling = (depth: number) =>
  `播放分镜【幕1】。\n${times(depth, (i) => `分镜【幕${i + 1}】：\n ${i + 1 < depth ? `播放分镜【幕${i + 2}】` : '【1】秒后'}。\n`)}`;
const crowd = (count: number) => `使用【形状】的模板创建【${count}】个名字前缀为【星】的演员，入场。\n`;

it.each(
  Object.entries({
    '100 blocks': nested(100),
    '100 calls': calling(100),
    '10,000 actors': crowd(10_000),
    '6 hours': '【21600】秒后。',
    'a very long line': '【0】秒后，'.repeat(20_000),
  }),
)('takes %s', async (_, text) => {
  expect(await faultsOf(text)).toEqual([]);
});

it.each([
  ['101 blocks', nested(101), '101 too-deep'],
  ['101 calls', calling(101), '201 too-deep'],
  ['10,001 actors', `${crowd(10_000)}【橘猫】入场。`, '2 too-many-actors'],
  ['6 hours and a millisecond', '【21600】秒后。\n【0.001】秒后。', '2 too-long'],
  ['a loop of years', '循环执行【100000】次：\n    【3600】秒后。', '1 too-long'],
  [
    'a million clips through a tag',
    `${crowd(5000)}循环执行【300】次：\n    【星】的【宽度】增加【1】。`,
    '2 too-many-clips',
  ],
  ['a loop that leaves no clip', '循环执行【999999999999】次：\n    【0】秒后。', '1 too-many-clips'],
  [
    'code run a billion times',
    `${shapes('云')}${code('停', 'stopTime = startTime; function update() {}')}循环执行【1000000000】次：\n    【云】执行动画代码【停】。`,
    '6 too-many-clips',
  ],
  ['10 MB', `// ${'长'.repeat(3_500_000)}`, '1 too-large'],
])('gives one error for %s', async (_, text, fault) => {
  expect(await faultsOf(text)).toEqual([fault]);
});

it('still previews what comes before the limit', async () => {
  expect((await analyseText(`【2】秒后。\n循环执行【1000000】次：\n    【60】秒后。`)).film.durationMs).toBe(2000);
});

it('gives up on a long text that is no script', async () => {
  const faults = await faultsOf(times(6000, (i) => `第${i}段散文\n`));
  expect([faults.length, faults.at(-1)]).toEqual([5001, '5001 too-many-mistakes']);
});
