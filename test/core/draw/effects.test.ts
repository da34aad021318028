import { describe, expect, it } from 'vitest';
import { EFFECT_FORMS } from '../../../core/vocabulary/kinds.js';
import { PROPERTIES } from '../../../core/vocabulary/properties.js';
import { BLACK, BLUE, RED, WHITE } from './canvas.js';
import { block, distance, effect, frameOf, group, make, near, set, wall } from './staging.js';

const CYAN = [0, 255, 255];
const SQUARE = block('方');

describe('模糊', () => {
  it.each([4, 8, 20, 50])('is a Gaussian whose deviation is half of the radius %d', async (radius) => {
    const { pixel } = await frameOf(block('方', { 高度: 900 }) + effect('模糊', { 模糊半径: radius }));
    const mean = (x: number) => [(pixel(x - 1, 0)[0]! + pixel(x, 0)[0]!) / 2];
    expect([pixel(0, 0), pixel(100 + 2 * radius + 2, 0)]).toEqual([near(RED), near(BLACK)]);
    expect([mean(100), mean(100 + radius)]).toEqual([near([128], 6), near([8], 7)]);
    expect(mean(100 + Math.round(radius / 2))).toEqual(near([38], 12));
  });

  it.each([2, 20, 100, 1000000000])("leaves no dark fringe at the frame's edge at radius %d", async (radius) => {
    const [plain, size] = [wall('#3366CC'), { width: 501, height: 282 }];
    for (const blurred of [
      effect('模糊', { 模糊半径: radius }),
      group('墙') + effect('模糊', { 模糊半径: radius }, 1, '组'),
    ])
      expect(distance(await frameOf(plain + blurred, 0, size), await frameOf(plain, 0, size))).toBeLessThan(4);
  });

  it('scales with the canvas, but not with the zoom', async () => {
    const blurred = effect('模糊', { 模糊半径: 20 });
    const large = await frameOf(SQUARE + blurred, 0, { width: 1280, height: 720 });
    const zoomed = await frameOf(SQUARE + blurred + set('当前摄像机', { 变焦比例: [2, 2] }));
    expect([large.pixel(220, 0), zoomed.pixel(210, 0)]).toEqual([near([38, 0, 0], 7), near([38, 0, 0], 7)]);
  });
});

describe('马赛克', () => {
  it('fills each block with its average, on a grid from the top left corner', async () => {
    const { pixel } = await frameOf(SQUARE + effect('马赛克', { 块大小: 40 }));
    expect([79, 80, 119, 120].map((x) => pixel(x, 0))).toEqual([RED, near([128, 0, 0]), near([128, 0, 0]), BLACK]);
    expect([pixel(0, 99), pixel(0, 100)]).toEqual([RED, BLACK]);
  });

  it('keeps its grid while a group moves', async () => {
    const script = block('方', { 位置: [10, 0] }) + group('方') + effect('马赛克', { 块大小: 40 }, 1, '组');
    const { pixel, ink } = await frameOf(script);
    expect(ink()).toEqual({ left: -120, top: -100, right: 120, bottom: 100 });
    expect([pixel(-100, 0), pixel(100, 0)]).toEqual([near([64, 0, 0], 4), near([191, 0, 0], 4)]);
  });

  it("averages only what lies in the frame for a block that the frame's edge cuts", async () => {
    const plain = await frameOf(wall('#3366CC'));
    for (const 块大小 of [1.5, 7, 71, 333])
      expect(distance(await frameOf(wall('#3366CC') + effect('马赛克', { 块大小 })), plain)).toBeLessThan(3);
    const whole = await frameOf(SQUARE + effect('马赛克', { 块大小: 1000000000 }));
    expect(whole.pixel(-300, 170)).toEqual(near([(255 * 200 * 200) / (640 * 360), 0, 0], 5));
  });
});

it('颜色反转 inverts, 反转 undoes that, and 透明度 mixes', async () => {
  const seen = async (values = {}) => {
    const { pixel } = await frameOf(SQUARE + effect('颜色反转', values));
    return [pixel(0, 0), pixel(200, 0)];
  };
  expect(await seen()).toEqual([CYAN, WHITE]);
  expect(await seen({ 反转: '是' })).toEqual([RED, BLACK]);
  expect(await seen({ 透明度: 0.25 })).toEqual([near([191, 64, 64]), near([64, 64, 64])]);
});

describe('遮罩', () => {
  const masked = async (values = {}, shape = {}) => {
    const script = wall('#204080') + block('圈', shape, '圆形') + effect('遮罩', { 遮罩形状: '圈', ...values });
    const { pixel } = await frameOf(script);
    return [pixel(0, 0), pixel(90, 90)];
  };
  const WALL = [32, 64, 128];

  it('multiplies by 亮度 inside the shape, or outside it', async () => {
    expect(await masked()).toEqual([BLACK, WALL]);
    expect(await masked({ 反转: '是', 亮度: 0.5 })).toEqual([WALL, near([16, 32, 64])]);
    expect(await masked({ 亮度: 3 })).toEqual([near([96, 192, 255]), WALL]);
  });

  it('is soft where the shape is translucent', async () => {
    expect(await masked({}, { 透明度: 0.5 })).toEqual([near([16, 32, 64]), WALL]);
    expect(await masked({ 亮度: 2, 反转: '是' }, { 透明度: 0.5 })).toEqual([near([48, 96, 192]), near([64, 128, 255])]);
  });

  it('takes the outline of any actor, and follows the camera', async () => {
    const word = make('字幕', '字', { 内容: '口', 字体大小: 200, 可见: '否', 位置: [1000, 0] });
    const stage = block('底', { 宽度: 5000, 高度: 900 }) + set('当前摄像机', { 位置: [1000, 0] });
    const { pixel } = await frameOf(stage + word + effect('遮罩', { 遮罩形状: '字', 反转: '是' }));
    expect([pixel(0, 0), pixel(-66, 0), pixel(-150, 0)]).toEqual([BLACK, RED, BLACK]);
  });
});

describe('变形', () => {
  it('stretches about its centre', async () => {
    const inkOf = async (values = {}) => (await frameOf(SQUARE + effect('变形', values))).ink();
    expect(Object.values(await inkOf({ 宽度比例: 2, 高度比例: 0.5 }))).toEqual(near([-200, -50, 200, 50], 1));
    expect(await inkOf({ 宽度比例: 0.5, 横向位置: 0 })).toMatchObject({ left: -210, right: -110 });
    expect(await inkOf({ 高度比例: 0.25, 纵向位置: 1 })).toMatchObject({ top: 110, bottom: 160 });
  });

  it('mirrors, and vanishes at 0', async () => {
    const off = block('方', { 位置: [200, 0] });
    expect((await frameOf(off + effect('变形', { 宽度比例: -1 }))).ink()).toMatchObject({ left: -300, right: -100 });
    expect((await frameOf(off + effect('变形', { 宽度比例: 0 }))).changes()).toBeUndefined();
  });

  it("squeezes a group's members in from outside the frame", async () => {
    const script = block('方', { 位置: [400, 0] }) + group('方') + effect('变形', { 宽度比例: 0.5 }, 1, '组');
    expect((await frameOf(script)).ink()).toMatchObject({ left: 150, right: 250 });
  });
});

describe('a list of effects', () => {
  it('works in order', async () => {
    const [stage, hole] = [wall('#FF0000') + block('圈'), { 遮罩形状: '圈' }];
    expect((await frameOf(stage + effect('遮罩', hole) + effect('颜色反转', {}, 2))).pixel(0, 0)).toEqual(WHITE);
    expect((await frameOf(stage + effect('颜色反转') + effect('遮罩', hole, 2))).pixel(0, 0)).toEqual(BLACK);
  });

  it("touches only its group, keeps the group's transparency and place, and comes before the stage's", async () => {
    const stage = wall('#0000FF') + SQUARE + block('前', { 宽度: 20 }) + group('方');
    const inverted = stage + effect('颜色反转', {}, 1, '组');
    const { pixel } = await frameOf(inverted, 0, { width: 640, height: 500 });
    expect([pixel(0, 0), pixel(99, 99), pixel(100, 100)]).toEqual([RED, CYAN, BLUE]);
    expect((await frameOf(inverted + effect('颜色反转'))).pixel(50, 0)).toEqual(RED);
    const dark = await frameOf(stage + block('圈', { 宽度: 600 }) + effect('遮罩', { 遮罩形状: '圈' }, 1, '组'));
    expect([dark.pixel(50, 0), dark.pixel(200, 0)]).toEqual([BLACK, BLUE]);
  });

  it('leaves a transparent stage clear', async () => {
    const { alpha, pixel } = await frameOf(SQUARE + effect('颜色反转') + effect('模糊', {}, 2), 0, {
      transparent: true,
    });
    expect([alpha(0, 0), alpha(200, 0)]).toEqual([255, 0]);
    expect([[alpha(100, 0)], pixel(100, 0)]).toEqual([near([116], 10), near(CYAN)]);
  });

  it('lies under 舞台字幕', async () => {
    const words = set('舞台字幕', { 内容: '看得清' });
    expect(distance(await frameOf(words + effect('马赛克')), await frameOf(words))).toBe(0);
  });

  it("leaves a preview's labels sharp, and keeps them out of an export", async () => {
    const script = `【灯笼】入场，变换为【点亮】。\n${group('灯笼')}${effect('马赛克', {}, 1, '组')}`;
    for (const text of [script, script + effect('模糊')]) {
      expect((await frameOf(text, 0, { labels: true })).written).toEqual(['点亮']);
      expect((await frameOf(text)).written).toEqual([]);
    }
  });

  it('gives the same picture whatever was drawn before', async () => {
    const script = SQUARE + group('方') + effect('模糊', {}, 1, '组') + effect('马赛克');
    const first = await frameOf(script);
    await frameOf(wall('#FFFFFF') + effect('模糊') + effect('马赛克', {}, 2) + effect('颜色反转', {}, 3));
    expect(distance(await frameOf(script), first)).toBe(0);
  });

  it.each(EFFECT_FORMS)('draws an opaque frame with the most extreme values of %s', async (form) => {
    const numbers = PROPERTIES.filter(({ forms, type }) => forms?.includes(form) && /number|integer/.test(type));
    const moving = `【1】秒内，【方】的【位置】增加【900】【0】；【1】秒内，【方】的【旋转角度】增加【90000】；【1】秒内，【方】的【缩放比例】变更为【0】【0】。\n`;
    for (const wanted of [0, 0.000001, -1000000000, 1000000000]) {
      const values = Object.fromEntries(
        numbers.map(({ name, range: [least, most] = [-Infinity, Infinity] }) => [
          name,
          name === '最小速度' ? 0 : Math.max(least, Math.min(most, wanted)),
        ]),
      );
      const all = form === '遮罩' ? { ...values, 遮罩形状: '方' } : values;
      const script = wall('#0000FF') + SQUARE + group('方') + effect(form, all, 1, '组') + effect(form, all) + moving;
      const { data } = await frameOf(script, 0.1, { width: 160, height: 90 });
      expect(data.every((value, i) => i % 4 < 3 || value > 250)).toBe(true);
    }
  });
});
