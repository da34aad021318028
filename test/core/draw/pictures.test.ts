import { describe, expect, it } from 'vitest';
import { centredBox } from '../../../core/film/stand-in-layout.js';
import type { Asset, AssetChild } from '../../../core/project/catalogue.js';
import type { ImageRef } from '../../../core/scene/scene.js';
import { watch } from '../scripts.js';
import { BLACK, BLUE, createLayer, RED, WHITE } from './canvas.js';
import { block, distance, effect, frameOf, make, near, set, wall } from './staging.js';

/** A file is named by its colour, and `stripes` has one white line in four. */
function image({ path }: ImageRef) {
  const context = createLayer(400, 400);
  context.fillStyle = path === 'stripes' ? 'black' : path;
  context.fillRect(0, 0, 400, 400);
  context.fillStyle = 'white';
  if (path === 'stripes') for (let x = 0; x < 400; x += 4) context.fillRect(x, 0, 1, 400);
  return context.canvas;
}

const still = (path: string, side: number) => ({ is: 'still', file: { path, stamp: '' }, box: centredBox(side, side) }) as const; // prettier-ignore
const prop = (path: string, children: AssetChild[] = []): { assets: Asset[] } => ({
  assets: [
    { name: '箱', aliases: [], kind: '道具', actions: [], children, forms: [{ name: '关', box: centredBox(200, 200), art: still(path, 200) }] },
  ],
}); // prettier-ignore
const LID: AssetChild = { name: '盖', kind: '骨骼', position: [100, 0], art: still('blue', 100) };
const ENTER = '【箱】入场。\n';

describe('art', () => {
  it('is stretched over its box, and fades as one picture', async () => {
    const { pixel } = await frameOf(ENTER + set('箱', { 透明度: 0.5 }), 0, { image }, prop('red', [LID]));
    expect([pixel(-99, 99), pixel(75, 0), pixel(0, 101)]).toEqual([near([128, 0, 0]), near([0, 0, 128]), BLACK]);
  });

  it('is averaged when it is scaled down', async () => {
    const { pixel } = await frameOf(ENTER + set('箱', { 缩放比例: [0.13, 0.13] }), 0, { image }, prop('stripes'));
    for (let x = -8; x < 8; x++) expect(pixel(x, 0)).toEqual(near([64, 64, 64], 12));
  });

  it('leans with 倾斜角度', async () => {
    const { pixel } = await frameOf(ENTER + set('箱', { 倾斜角度: 45 }), 0, { image }, prop('red'));
    expect([pixel(150, -60), pixel(-150, 60), pixel(-90, -60)]).toEqual([RED, RED, BLACK]);
  });

  it('has a named placeholder until it is loaded', async () => {
    const { written, ink } = await frameOf(ENTER, 0, {}, prop('red'));
    expect([written, ink()]).toEqual([['箱'], { left: -100, top: -100, right: 100, bottom: 100 }]);
  });

  it('wraps a text child at its own width', async () => {
    const text = { content: '一二三四五六', fontSize: 30, colour: '#FFFFFFFF', outlineWidth: 0, outlineColour: '#000000FF', width: 100 }; // prettier-ignore
    const sign = prop('red', [{ name: '字', kind: '道具文本', position: [0, 0], text }]);
    expect((await frameOf(ENTER, 0, { image }, sign)).written).toEqual(['一二三', '四五六']);
  });

  it('smears only the child that moves', async () => {
    const swing = `${ENTER + effect('运动模糊')}【0.2】秒内，【箱】的【盖】的【位置】增加【240】【0】。\n`;
    const { pixel } = await frameOf(swing, 0.1, { image }, prop('red', [LID]));
    expect([pixel(-100, 0), pixel(-101, 0), pixel(270, 0)]).toEqual([RED, BLACK, near([0, 0, 128], 12)]);
  });
});

it('fits a 摄像机尺寸 of another aspect into the frame', async () => {
  const { ink } = await frameOf(block('方') + set('当前摄像机', { 摄像机尺寸: [200, 720] }));
  expect(ink()).toEqual({ left: -50, top: -50, right: 50, bottom: 50 });
});

describe('a 画中画', () => {
  const shot = (name: string, body: string) => `分镜【${name}】：\n${body.replace(/^(?=.)/gm, '    ')}`;
  const screen = (name: string, values = {}) =>
    make('画中画', `${name}屏`, { 分镜: name, 缩放比例: [0.5, 0.5], ...values });

  it('keeps its effects to itself, however it is turned or nested', async () => {
    const shots = shot('里', block('方') + effect('颜色反转')) + shot('中', screen('里'));
    const { pixel } = await frameOf(shots + wall('#0000FF') + screen('中', { 旋转角度: 90 }));
    expect([pixel(0, 0), pixel(0, 70), pixel(60, 0), pixel(120, 0)]).toEqual([[0, 255, 255], WHITE, BLACK, BLUE]);
  });

  it("scales its effects' lengths with itself", async () => {
    const { pixel } = await frameOf(shot('里', block('方') + effect('马赛克', { 块大小: 40 })) + screen('里'));
    expect([39, 40, 59, 60].map((x) => pixel(x, 0)[0])).toEqual(near([255, 128, 128, 0]));
  });
});

describe('碎片', () => {
  const cut = (...angles: number[]) =>
    `${make('碎片', '刀')}【刀】的【演员】【1】变更为【方】。\n${angles.map((angle, i) => `【刀】的【切分点】【${i + 1}】变更为【0.43】【0.52】【${angle}】。\n`).join('')}`;

  it.each([1, 0.5])('shows no seam while the pieces lie together, at opacity %d', async (透明度) => {
    const whole = wall('#0000FF') + block('方', { 透明度 });
    expect(distance(await frameOf(whole + cut(17, 90, 131)), await frameOf(whole))).toBeLessThan(4);
  });

  it("keeps what sticks out of a stand-in's box", async () => {
    const [whole, size] = ['【方】入场。\n【方】说：“看好了。”。\n', { width: 1280, height: 720 }];
    const { durationMs } = (await watch(whole)).film;
    const [before, after] = [
      await frameOf(whole, durationMs / 1000, size),
      await frameOf(whole + cut(0, 60), durationMs / 1000, size),
    ];
    expect(after.ink()).toEqual(before.ink());
  });

  it('shows the source as it was cut, or as it is now with 持续跟随', async () => {
    const seen = async (贴图模式: string) => {
      const script = `${block('方') + cut(90) + set('刀', { 贴图模式 }) + set('碎片1', { 位置: [-200, 0] })}【1】秒后，${set('方', { 颜色: '#0000FF' })}`;
      return (await frameOf(script, 1)).pixel(-200, 0);
    };
    expect([await seen('冻结快照'), await seen('持续跟随')]).toEqual([RED, BLUE]);
  });

  it('shows none between the pieces that stay when another leaves', async () => {
    const { pixel } = await frameOf(block('方') + cut(20, 110) + set('碎片2', { 位置: [900, 0] }));
    const full = (x: number, y: number) => pixel(x, y)[0]! > 250;
    const dark = (x: number, y: number) => pixel(x, y)[0]! < 5;
    let seams = 0;
    for (let x = -90; x < 90; x++)
      for (let y = -90; y < 90; y++)
        if (!full(x, y) && [-3, 3].every((d) => full(x + d, y + d) && full(x + d, y - d))) seams++;
    expect([seams, [-80, 80].some((x) => dark(x, -80))]).toEqual([0, true]);
  });
});
