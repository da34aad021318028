import { expect, it } from 'vitest';
import { centredBox } from '../../../core/film/stand-in-layout.js';
import { gainAt, mixOf } from '../../../core/sound/mix.js';
import { watch } from '../scripts.js';

const box = centredBox(0, 0);
const file = (path: string) => ({ path, stamp: '1' });
const sound = (name: string, durationMs: number) => ({ name, box, sound: { file: file(name), durationMs } });
const asset = (name: string, kind: string, forms: object[]) => ({
  name,
  kind,
  forms,
  children: [],
  aliases: [],
  actions: [],
});
const assets = [
  asset('配乐', '音频', [sound('晨', 4000), sound('夜', 1000)]),
  asset('烟花', '视频特效', [
    { name: '放', box, art: { is: 'video', box, file: file('烟花'), durationMs: 2000, hasSound: true } },
  ]),
];

const mixFor = async (text: string) => mixOf((await watch(text, { assets })).film);
const heard = async (text: string) =>
  (await mixFor(text)).map(({ file, startMs, endMs, fromMs, direction }) => [
    file.path,
    startMs,
    endMs,
    fromMs,
    direction,
  ]);

it('pauses, resumes, resets and ends with its file', async () => {
  expect(await heard('【配乐】入场，播放，【1】秒后，暂停，【1】秒后，播放，【1】秒后，重置，【9】秒后。')).toEqual([
    ['晨', 0, 1000, 0, 1],
    ['晨', 2000, 3000, 1000, 1],
    ['晨', 3000, 7000, 0, 1],
  ]);
});

it('starts a new form from its beginning, and stops with the actor or the film', async () => {
  expect(
    await heard(
      '【配乐】【烟花】入场，播放，【0.5】秒后。\n【配乐】变换为【夜】，【0.5】秒后，清空舞台但保留【烟花】，【0.5】秒后。',
    ),
  ).toEqual([
    ['晨', 0, 500, 0, 1],
    ['烟花', 0, 1500, 0, 1],
    ['夜', 500, 1000, 0, 1],
  ]);
});

it('sounds in each round of a loop', async () => {
  const starts = (await heard('【配乐】入场。\n异步循环执行：\n    重置【配乐】，播放，【2】秒后。\n【5】秒后。')).map(
    ([, startMs, endMs]) => [startMs, endMs],
  );
  expect(starts).toEqual([
    [0, 2000],
    [2000, 4000],
    [4000, 5000],
  ]);
});

const INSET =
  '分镜【里】：\n    【1】秒后，【配乐】入场，播放，【2】秒后。\n使用【画中画】的模板创建【屏】，入场，【分镜】变更为【里】。\n';

it("follows a 画中画's clock, forwards and backwards", async () => {
  expect(
    await heard(`${INSET}【1】秒后，播放【屏】，【2.5】秒后，【屏】的【播放方向】变更为【-1】，【9】秒后。`),
  ).toEqual([
    ['晨', 2000, 3500, 0, 1],
    ['晨', 3500, 5000, 1500, -1],
  ]);
});

it("follows a 画中画's volume, through a nested one too", async () => {
  const nested = `${INSET.replace(/^使用.*\n/m, '')}分镜【中】：\n    使用【画中画】的模板创建【小屏】，入场，【分镜】变更为【里】，播放。\n    【2】秒内，【小屏】的【音量】变更为【0】，【1】秒后。\n`;
  const [clip] = await mixFor(
    `${nested}使用【画中画】的模板创建【屏】，入场，【分镜】变更为【中】，【音量】变更为【0.5】，【1】秒后，播放，【9】秒后。`,
  );
  expect([clip?.startMs, clip?.gains.map((envelope) => gainAt(envelope, 2500))]).toEqual([2000, [0.5, 0.25]]);
});
