import { describe, expect, it } from 'vitest';
import { BLACK, BLUE, RED } from './canvas.js';
import { block, distance, effect, frameOf, group, near, wall } from './staging.js';

/** It passes the centre at half a second, at 40 pixels a frame. */
const RUNNER = block('方', { 位置: [-600, 0] });
const RUN = '【1】秒内，【方】的【位置】增加【1200】【0】。\n';
const running = (values = {}, more = '') => frameOf(RUNNER + more + effect('运动模糊', values) + RUN, 0.5);
const reach = async (values = {}) => [(await running(values)).ink().right];
const shades = ({ pixel }: Awaited<ReturnType<typeof running>>) =>
  new Set(Array.from({ length: 80 }, (_, i) => pixel(60 + i, 0)[0])).size;

describe('运动模糊', () => {
  it("smears one frame's motion evenly, centred on the frame's time", async () => {
    const { pixel } = await running();
    expect([pixel(0, 0), pixel(75, 0), pixel(125, 0), pixel(0, 102)]).toEqual([near(RED), near(RED), BLACK, BLACK]);
    for (const side of [-1, 1])
      expect([91, 100, 109].map((x) => pixel(side * x, 0)[0])).toEqual(near([191, 128, 64], 12));
  });

  it('grows with 强度 and 曝光比例, up to 最大半径', async () => {
    expect(await reach({ 强度: 3 })).toEqual(near([156]));
    expect(await reach({ 曝光比例: 0.5 })).toEqual(near([110]));
    expect(await reach({ 强度: 9, 最大半径: 30 })).toEqual(near([129]));
    expect(await reach({ 强度: 0 })).toEqual([100]);
  });

  it('leaves what is slower than 最小速度 sharp', async () => {
    expect([await reach({ 最小速度: 41 }), await reach({ 最小速度: 39 })]).toEqual([[100], near([119])]);
  });

  it('is made of 采样数 copies', async () => {
    const two = await running({ 采样数: 2 });
    expect([85, 95, 105, 115].map((x) => two.pixel(x, 0)[0])).toEqual(near([255, 128, 128, 0]));
    const many = await running({ 采样数: 127 });
    expect(shades(many)).toBeGreaterThan(38);
    expect([many.pixel(0, 0), many.pixel(100, 0)]).toEqual([near(RED), near([124, 0, 0], 6)]);
  });

  it('is softened by 覆盖宽度, coarsened by Tile大小 and mixed by 透明度', async () => {
    expect((await running({ 覆盖宽度: 20 })).pixel(0, 105)[0]).toBeGreaterThan(50);
    expect((await running({ Tile大小: 128 })).pixel(0, 101)[0]).toBeGreaterThan(30);
    expect((await running({ 透明度: 0.5 })).pixel(109, 0)).toEqual(near([32, 0, 0], 8));
  });

  it('keeps sharp the tiles that are slow throughout', async () => {
    const spin = '【1】秒内，【方】的【旋转角度】增加【720】。\n';
    const hub = async (Tile大小: number) => {
      const script = block('方', { 宽度: 300, 高度: 4 }) + effect('运动模糊', { 最小速度: 17, Tile大小 }) + spin;
      return (await frameOf(script, 0.5)).pixel(36, 0)[0];
    };
    expect(await hub(2)).toBe(255);
    expect(await hub(16)).toBeLessThan(128);
  });

  it('covers as many actors in front as 深度容差 says', async () => {
    const posts = [-50, 50].map((y, i) => block(`柱${i}`, { 颜色: '#0000FF', 位置: [100, y], 高度: 50 })).join('');
    const covered = async (深度容差: number) => {
      const { pixel } = await running({ 深度容差 }, posts);
      return [-50, 50].map((y) => pixel(100, y)[0]! > 40);
    };
    expect([await covered(0), await covered(1), await covered(2)]).toEqual([[false, false], [true, false], [true, true]]); // prettier-ignore
  });

  it('follows the arc of what turns, and the growth of what is scaled', async () => {
    const bar = block('方', { 宽度: 300, 高度: 20 }) + effect('运动模糊', { 采样数: 32 });
    const turning = await frameOf(`${bar}【1】秒内，【方】的【旋转角度】增加【1440】。\n`, 0.5);
    expect([turning.pixel(0, 0), turning.pixel(147, 45), turning.pixel(100, 70)]).toEqual([near(RED), BLACK, BLACK]);
    expect(Math.min(turning.pixel(130, 45)[0]!, turning.pixel(130, -45)[0]!)).toBeGreaterThan(25);
    const growth = '【0.2】秒内，【方】的【缩放比例】变更为【2】【2】。\n';
    const growing = await frameOf(block('方') + effect('运动模糊') + growth, 0.1);
    expect([growing.ink().right, -growing.ink().top]).toEqual(near([158, 158]));
  });

  it("takes in the camera's motion, with no dark edge, and leaves sharp what the camera follows", async () => {
    const pan = '【1】秒内，【当前摄像机】的【位置】增加【1200】【0】。\n';
    const panned = await frameOf(block('方', { 位置: [600, 0] }) + effect('运动模糊') + pan, 0.5);
    expect(distance(panned, await running())).toBeLessThan(6);
    const passing = wall('#0000FF') + '【墙】的【位置】变更为【600】【0】。\n' + effect('运动模糊') + pan;
    expect((await frameOf(passing, 0.5)).pixel(319, 179)).toEqual(near(BLUE));
    const kept = await frameOf(`${block('方') + effect('运动模糊') + RUN.replace('。', '；')}${pan}`, 0.5);
    expect(kept.ink()).toMatchObject({ left: -100, right: 100 });
  });

  it('streaks in from outside the frame', async () => {
    const { pixel } = await frameOf(RUNNER + effect('运动模糊', { 强度: 3 }) + RUN, 0.14);
    expect(pixel(-318, 0)[0]).toBeGreaterThan(60);
  });

  it('leaves still actors and jumps alone', async () => {
    const script = `${block('方')}【0.5】秒后，【方】的【位置】增加【100】【0】。\n`;
    expect(distance(await frameOf(effect('运动模糊') + script, 0.5), await frameOf(script, 0.5))).toBe(0);
  });

  it('takes its turn in the list, and works on a group or above one', async () => {
    const seen = async (effects: string) => (await frameOf(RUNNER + effects + RUN, 0.5)).pixel(109, 0);
    expect(await seen(effect('颜色反转') + effect('运动模糊', {}, 2))).toEqual(near([191, 255, 255], 12));
    expect(await seen(effect('运动模糊') + effect('变形', { 宽度比例: 0.5 }, 2))).toEqual(BLACK);
    expect(await seen(group('方') + effect('运动模糊', {}, 1, '组'))).toEqual(near([64, 0, 0], 12));
    expect(await seen(group('方') + effect('颜色反转', {}, 1, '组') + effect('运动模糊'))).toEqual(
      near([0, 64, 64], 12),
    );
    const stretched = await frameOf(RUNNER + effect('变形', { 宽度比例: 2 }) + effect('运动模糊', {}, 2) + RUN, 0.5);
    expect([stretched.ink().right]).toEqual(near([238]));
  });
});
