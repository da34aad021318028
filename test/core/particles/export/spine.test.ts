import { describe, expect, it } from 'vitest';
import { timelinesIn } from '../../../../core/particles/export/animation.js';
import type { SpineKey } from '../../../../core/particles/export/document.js';
import { exportSpine, type SpineExport } from '../../../../core/particles/export/spine.js';
import { effectOf, exported, ONE, STREAM, TRAIL } from './exported.js';

const first = ({ document }: SpineExport) => Object.values(document.animations)[0]!;
const framesOf = (keys: SpineKey[], fps = 30) => keys.map(({ time = 0 }) => Math.round(Number(time) * fps * 100) / 100);
const lengthOf = (result: SpineExport, index = 0) =>
  Math.max(
    ...timelinesIn(Object.values(result.document.animations)[index]!).map((keys) => Number(keys.at(-1)!.time ?? 0)),
  );
const attachmentsOf = ({ document }: SpineExport) => document.skins[0]!.attachments;
const LOOP = { ...STREAM, emission: { mode: 'loop', rate: 10 } };

describe('what is exported', () => {
  it('names Spine 4.2, the images folder and the frame rate, in the text too', () => {
    const { document, text } = exported([ONE]);
    expect(document.skeleton).toEqual({ spine: '4.2', images: './images/', fps: 30 });
    expect(JSON.parse(text)).toEqual(document);
    expect(exported([ONE], { imagesPath: '../图/' }).document.skeleton.images).toBe('../图/');
  });

  it('leaves out hidden systems', () => {
    const { document } = exported([{ ...ONE, name: '藏', visible: false }, ONE]);
    expect(document).toEqual(exported([ONE]).document);
  });

  it('bakes colliders in, and has nothing of them, of paths or of the editor', () => {
    const falling = { ...ONE, speed: 0, forces: { gravity: [0, 900] }, collides: true };
    const result = exported(
      [falling],
      {},
      {
        colliders: [{ name: '地面', shape: 'plane', position: [0, 50] }],
        paths: [
          {
            name: '小路',
            points: [
              [0, 0],
              [9, 9],
            ],
          },
        ],
        editor: { background: { image: '背景.png' }, reference: { character: '小猫' } },
      },
    );
    expect(result.text).not.toMatch(/地面|小路|背景|小猫/);
    const lowest = Math.min(...first(result).bones!._particle_000!.translate!.map(({ y = 0 }) => Number(y)));
    expect(lowest).toBeGreaterThan(-50.2);
    expect(lowest).toBeLessThan(-30);
  });

  it('keeps a missing image, with a size and one notice', () => {
    const result = exported([{ ...STREAM, images: [{ image: '火/丢了.png' }] }]);
    expect(attachmentsOf(result)._particle_000_normal!['火/丢了']!.width).toBeGreaterThan(0);
    expect(result.notices).toEqual([expect.stringContaining('找不到图片「火/丢了.png」')]);
  });

  it('names images from the images folder, and keeps two files apart', () => {
    const result = exported([
      { ...ONE, images: [{ frames: ['./images/a.png', '../a.jpg', 'b.svg', '__proto__.png'] }] },
    ]);
    expect(Object.keys(attachmentsOf(result)._particle_000_normal!)).toEqual(['a', 'a_2', 'b', '__proto__']);
    expect(result.notices).toEqual([expect.stringContaining('a_2.png'), expect.stringContaining('b.png')]);
  });

  it('refuses an effect that needs too many bones', () => {
    const crowd = { ...ONE, lifetime: 0.1, maxParticles: 2000, emission: { mode: 'burst', count: 2000 } };
    expect(exportSpine(effectOf([{ ...crowd, trails: [{ ...TRAIL, boneCount: 12 }] }]))).toEqual({
      problems: [expect.stringContaining('26002 根骨骼')],
    });
  });
});

describe('settings', () => {
  it('keeps the seconds at another frame rate', () => {
    const at = (fps: number) => exported([LOOP], { fps }, { loopSeconds: 1 });
    expect([24, 30, 60].map((fps) => lengthOf(at(fps), 1))).toEqual([1, 1, 1]);
    expect(at(60).report.keysBefore / at(30).report.keysBefore).toBeGreaterThan(1.5);
  });

  it('leaves out fps and changes nothing else', () => {
    expect(exported([ONE], { omitFps: true }).document).toEqual({
      ...exported([ONE]).document,
      skeleton: { spine: '4.2', images: './images/' },
    });
  });

  it('puts every key on a whole frame, or else ends on the very second', () => {
    const [aligned, free] = [true, false].map((alignFrames) =>
      exported([LOOP], { alignFrames }, { loopSeconds: 1.01 }),
    );
    const keys = Object.values(aligned!.document.animations).flatMap(timelinesIn).flat();
    expect(framesOf(keys).every(Number.isInteger)).toBe(true);
    expect(Math.abs(lengthOf(aligned!, 1) - 1.01)).toBeLessThan(1 / 30);
    expect(aligned!.notices).toEqual([expect.stringContaining('已对齐为 1 秒')]);
    expect(lengthOf(free!, 1)).toBeCloseTo(1.01, 6);
  });

  it('keeps an empty animation unless told not to', () => {
    const none = { ...STREAM, emission: { mode: 'continuous', rate: 0 } };
    const kept = exported([none], { omitEmptyAnimations: false });
    expect(Object.values(kept.document.animations)).toEqual([{}]);
    expect(kept.notices).toEqual([expect.stringContaining('没有发出任何粒子')]);
    expect(exported([none], { omitEmptyAnimations: true }).document.animations).toEqual({});
  });

  it('reuses bones with the pool, and gives each life its own without', () => {
    expect(exported([STREAM], { bonePool: false }).report.bones).toBe(22);
    const pooled = exported([STREAM]);
    expect(pooled.report.bones).toBeLessThan(9);
    const names = first(pooled).slots!._particle_000_normal!.attachment!.map(({ name }) => name);
    expect(names.slice(0, 4)).toEqual(['星', null, '星', null]);
  });
});

describe('hierarchy', () => {
  it('puts particles and trails side by side under their system, all at rest and clear', () => {
    const { bones, slots } = exported([
      { ...ONE, trails: [TRAIL] },
      { ...ONE, name: '二' },
    ]).document;
    expect(bones).toEqual([
      { name: 'root' },
      { name: '流星', parent: 'root' },
      ...['', '_trail_1_0', '_trail_1_1', '_trail_1_2'].map((end) => ({ name: `_particle_000${end}`, parent: '流星' })),
      { name: '二', parent: 'root' },
      { name: '_particle_001', parent: '二' },
    ]);
    expect(slots.map(({ name, color }) => `${name} ${color}`)).toEqual(
      ['000_trail_1', '000_normal', '001_normal'].map((end) => `_particle_${end} ffffff00`),
    );
  });

  it('keeps names unique when a system is called like a particle', () => {
    const { bones } = exported([{ ...ONE, name: '_particle_000' }]).document;
    expect(bones.map(({ name }) => name)).toEqual(['root', '_particle_000', '__particle_000']);
  });

  it('gives a bone a slot for each blend mode that it uses', () => {
    const images = ['normal', 'additive', 'multiply', 'screen'].map((blend) => ({ image: '星.png', blend }));
    const { slots } = exported([
      { ...STREAM, emission: { mode: 'continuous', rate: 20, duration: 2 }, images },
    ]).document;
    expect(new Set(slots.map(({ blend }) => blend))).toEqual(new Set([undefined, 'additive', 'multiply', 'screen']));
    expect(slots.every(({ name, bone, blend = 'normal' }) => name === `${bone}_${blend}`)).toBe(true);
  });
});

describe('keys', () => {
  it('turns y and angles into Spine’s axes', () => {
    const { translate, rotate, scale } = first(
      exported([{ ...ONE, emitter: { direction: 90, spread: 0 }, rotation: 30, spin: 0, size: 2, sizeCurve: [1] }]),
    ).bones!._particle_000!;
    expect(translate!.at(-1)!.y).toBeLessThan(-150);
    expect([rotate, scale]).toMatchObject([[{ value: -30 }], [{ x: 2, y: 2 }]]);
  });

  it('switches a sequence in one slot, with a key in every timeline at each switch', () => {
    const result = exported([{ ...ONE, images: [{ frames: ['一.png', '二.png', '三.png'], playback: 'life' }] }]);
    const { attachment, rgba } = first(result).slots!._particle_000_normal!;
    expect([result.report.bones, result.report.slots]).toEqual([3, 1]);
    expect(attachment!.slice(0, 4).map(({ name }) => name)).toEqual(['一', '二', '三', null]);
    for (const keys of [rgba!, first(result).bones!._particle_000!.translate!])
      expect(framesOf(keys)).toEqual(expect.arrayContaining(framesOf(attachment!.slice(0, 3))));
  });

  it.each(['linear', 'bezier'])('steps from each life to the next with %s keys', (interpolation) => {
    const animation = first(exported([{ ...STREAM, forces: { gravity: [0, 500] } }], { interpolation }));
    const keys = animation.bones!._particle_000!.translate!;
    const births = framesOf(animation.slots!._particle_000_normal!.attachment!.filter(({ name }) => name));
    expect(births.length).toBeGreaterThan(2);
    for (const birth of births.slice(1)) expect(keys[framesOf(keys).indexOf(birth) - 1]!.curve).toBe('stepped');
  });

  it('unwraps a spin of many turns into two keys', () => {
    const { rotate } = first(exported([{ ...ONE, rotation: 0, spin: 1000 }])).bones!._particle_000!;
    expect(rotate).toHaveLength(2);
    expect(rotate![1]!.value).toBeLessThan(-900);
  });

  it('counts keys, and keeps under a quarter of smooth motion as Bézier curves', () => {
    const arcs = {
      ...ONE,
      emission: { mode: 'burst', count: 10 },
      lifetime: 2,
      forces: { gravity: [0, 400], drag: 1 },
    };
    const [linear, bezier] = ['linear', 'bezier'].map((interpolation) => exported([arcs], { interpolation }));
    expect(linear!.text).not.toContain('"curve":[');
    expect(bezier!.report.keysAfter).toBe(timelinesIn(first(bezier!)).flat().length);
    const moves = (result: SpineExport) => first(result).bones!._particle_000!.translate!.length;
    expect(moves(bezier!)).toBeLessThan(60 / 4);
    expect(moves(linear!)).toBeGreaterThan(moves(bezier!));
    expect(bezier!.report.keysAfter).toBeLessThan(bezier!.report.keysBefore / 4);
  });
});

describe('trails', () => {
  it('hides by alpha alone, and waits in its first pose', () => {
    const trails = [{ ...TRAIL, shapeCurve: [1, 0.5], width: 200, opacity: 0.75, followsColor: false }];
    const emission = { mode: 'burst', count: 1, delay: 0.5 };
    const { slots, bones } = first(exported([{ ...ONE, emission, opacityCurve: [1], sizeCurve: [1], trails }]));
    expect(Object.keys(slots!._particle_000_trail_1!)).toEqual(['rgba']);
    expect(slots!._particle_000_trail_1!.rgba!.map(({ color }) => String(color).slice(6))).toEqual(['bf', '00']);
    const { translate, scale } = bones!._particle_000_trail_1_0!;
    expect(translate![0]).toEqual({ ...translate![1], time: undefined, curve: 'stepped' });
    expect(scale).toEqual([{ y: 2 }]);
  });

  it('makes nothing for a resource that never trails', () => {
    const { document, report } = exported([{ ...ONE, trails: [{ ...TRAIL, weight: 0 }, TRAIL] }]);
    expect(report.meshes).toBe(1);
    expect(document.bones.map(({ name }) => name).join()).toMatch(/^(?!.*trail_1).*trail_2_2$/);
    expect(exported([{ ...STREAM, trails: [{ ...TRAIL, trailRatio: 0 }] }]).text).not.toContain('trail');
  });
});
