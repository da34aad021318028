import { describe, expect, it } from 'vitest';
import { LIMB_PLACES, standInBox, type Limb } from '../../../core/film/stand-in-layout.js';
import type { Scene, StandInNode, StandInPart } from '../../../core/scene/scene.js';
import { at, BLACK, draw, scene, standIn } from './canvas.js';

// The test frame is a third of the size that the layout is given for.
const UNIT = 1 / 3;
const FACE_Y = LIMB_PLACES.face[1] * UNIT;
const part = (name: string, more: Partial<StandInPart> = {}): StandInPart => ({
  name,
  matrix: at(0, 0),
  opacity: 1,
  text: '',
  ...more,
});
const limb = (name: Limb, dx = 0, dy = 0) =>
  part(name, { limb: name, matrix: at(LIMB_PLACES[name][0] * UNIT + dx, LIMB_PLACES[name][1] * UNIT + dy) });
const figure = (more: Partial<StandInNode> = {}, around: Partial<Scene> = {}) =>
  draw(scene([standIn('figure', more)], around));
const expectOnFace = (box?: { top: number; bottom: number; left: number; right: number }) =>
  expect(Math.max(-box!.left, box!.right, FACE_Y - box!.top, box!.bottom - FACE_Y)).toBeLessThan(30);

describe('a figure', () => {
  it('fills its box and bears its name', () => {
    const picture = figure({ name: '栗子' });
    const { width, height } = standInBox('figure', [640, 360]);
    const { left, right, top, bottom } = picture.ink();
    expect(Math.abs(right - left - width)).toBeLessThan(12);
    expect(Math.abs(bottom - top - height)).toBeLessThan(16);
    expect(picture.written).toEqual(['栗子']);
  });

  it('takes its looks from its template', () => {
    const shirt = (template: string, name = '甲') => figure({ template, name }).pixel(0, 38).join();
    expect(shirt('观众', '观众1')).toBe(shirt('观众', '观众2'));
    expect(new Set(Array.from('甲乙丙丁戊己庚辛壬癸').map((template) => shirt(template))).size).toBeGreaterThan(4);
  });

  it('blinks now and then, and is otherwise still', () => {
    const still = figure();
    const changes = Array.from({ length: 45 }, (_, step) => figure({}, { atMs: step * 100 }).changes(still)).filter(
      Boolean,
    );
    expect(changes.length).toBeGreaterThan(0);
    expect(changes.length).toBeLessThan(5);
    changes.forEach(expectOnFace);
  });

  it('moves its mouth while it speaks', () => {
    expectOnFace(figure({ speakingMs: 110 }).changes(figure({ speakingMs: 220 })));
  });

  it.each(['walk', '挥手', '跳', '琢磨'])('moves in the middle of %s, and starts and ends at rest', (name) => {
    const during = (progress: number) => figure({ action: { name, progress } }, { atMs: 130 }).changes(figure());
    expect([during(0), during(1)]).toEqual([undefined, undefined]);
    expect(during(0.5)).toBeDefined();
  });

  it.each(Object.keys(LIMB_PLACES) as Limb[])('has its %s where the layout says, and follows that part', (name) => {
    expect(figure({ parts: [limb(name)] }).changes(figure())).toBeUndefined();
    const [x, y] = LIMB_PLACES[name];
    const moved = figure({ parts: [limb(name), limb(name, 150, 20)] });
    expect(moved.ink().right).toBeGreaterThan(x * UNIT + 150);
    expect(moved.changes(figure())!.bottom).toBeGreaterThan(y * UNIT + 20);
  });

  it('keeps its name readable when it is flipped', () => {
    const name = (scale: number) => {
      const matrix = [scale, 0, 0, 1, 0, 0] as const;
      return figure({ name: 'L    ', matrix }).changes(figure({ name: '.', matrix }));
    };
    expect(name(-1)).toEqual(name(1));
  });

  it('fades as one picture', () => {
    const [solid, faded] = [figure(), figure({ opacity: 0.5 })];
    const off = solid.data.filter((value, i) => i % 4 < 3 && Math.abs(value / 2 - faded.data[i]!) > 12);
    expect(off.length).toBeLessThan(30);
  });
});

describe('a face', () => {
  const wearing = (form: string, more: Partial<StandInNode> = {}) =>
    draw(scene([standIn('figure', more), standIn('face', { name: '脸色', form, matrix: at(0, FACE_Y) })]));

  it("takes the place of a figure's features, and speaks with it", () => {
    expect(wearing('平常').changes(figure())).toBeUndefined();
    expectOnFace(wearing('震惊', { speakingMs: 110 }).changes(wearing('震惊', { speakingMs: 220 })));
  });

  it('looks different in each common mood', () => {
    const moods = ['平常', '开心', '不开心', '生气', '震惊', '大哭', '害怕', '呆滞', '得意', '害羞', '无语', '疑惑'];
    expect(new Set(moods.map((mood) => Buffer.from(wearing(mood).data).toString('base64'))).size).toBe(moods.length);
  });

  it('stands alone, with its name, away from a figure', () => {
    const picture = draw(scene([standIn('figure'), standIn('face', { name: '脸色', matrix: at(200, 0) })]));
    expect(picture.pixel(200, -12)).not.toEqual(BLACK);
    expect(picture.written).toEqual(['甲', '脸色']);
  });
});

describe('a prop', () => {
  it('shows its name and the texts that are not hidden', () => {
    const parts = [part('价格', { text: '三元' }), part('暗号', { text: '秘密', opacity: 0 })];
    expect(draw(scene([standIn('prop', { name: '招牌', text: '营业', parts })])).written).toEqual([
      '招牌',
      '营业',
      '三元',
    ]);
  });

  it('keeps a text of any length on its card', () => {
    const picture = draw(scene([standIn('prop', { text: '很长的告示'.repeat(2000) })]));
    expect(picture.ink()).toEqual(draw(scene([standIn('prop')])).ink());
    expect(picture.written.at(-1)).toMatch(/…$/);
  });
});

describe('a backdrop', () => {
  it.each(['书房', '河边', '夜空'])('%s leaves no black wherever the camera goes', (template) => {
    for (const view of [at(0, 0), at(0, 0, 0.3), at(9000, -700, 2), at(0, 0, 0.001)]) {
      const picture = draw(scene([standIn('scene', { name: template, template })], { view }));
      expect(picture.has(BLACK)).toBe(false);
      expect(picture.written).toEqual([template]);
    }
  });

  it('keeps to its box in front of another', () => {
    const behind = standIn('scene', { template: '河边' });
    const picture = draw(scene([behind, standIn('scene', { matrix: at(0, 0, 0.5) })]));
    expect(picture.changes(draw(scene([behind])))).toEqual({ left: -160, top: -90, right: 160, bottom: 90 });
  });
});

it('shows anchors, forms and sounds only with labels', () => {
  const drawn = scene(
    [standIn('scene', { name: '书房', parts: [part('窗前')] }), standIn('figure', { form: '坐着' })],
    { sounds: [{ name: '雨声', form: '小雨' }] },
  );
  expect(draw(drawn).written).toEqual(['书房', '甲']);
  expect(draw(drawn, { labels: true }).written).toEqual(['书房', '窗前', '甲', '坐着', '♪ 雨声 · 小雨']);
});
