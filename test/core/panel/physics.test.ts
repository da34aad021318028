import { describe, expect, it } from 'vitest';
import { castOf } from '../../../core/panel/cast.js';
import { physicalsOf, rolesOf } from '../../../core/panel/physics/facts.js';
import { LAYERS, LEGEND } from '../../../core/panel/physics/layers.js';
import { Load, standingOf } from '../../../core/panel/physics/load.js';
import { marksOf, type Sight } from '../../../core/panel/physics/marks.js';
import { loadPhysics } from '../../../core/physics/load.js';
import { boxAround } from '../../../core/scene/bounds.js';
import { Meter } from '../../../core/scene/meter.js';
import type { PhysicsDebug } from '../../../core/scene/physics/participant.js';
import { Player } from '../../../core/scene/player.js';
import { previewOf } from './preview-of.js';

const BALL = {
  body: 'ball',
  owner: 1,
  kind: 'dynamic',
  isAsleep: false,
  shape: { is: 'circle', centre: [0, 0], radius: 20 },
  bounds: { x: -20, y: -20, width: 40, height: 40 },
} as const;
const bone = (actor: number, weight: number) =>
  ({ actor, weight, name: '臂', from: [0, 0], to: [30, 40 * weight], drive: 'both' }) as const;
const contact = (x: number, impulse: number) => ({ point: [x, 20], normal: [0, -1], impulse }) as const;

const ALL: PhysicsDebug = {
  colliders: [BALL, { ...BALL, isAsleep: true }, { ...BALL, kind: 'kinematic' }, { ...BALL, kind: 'static', owner: 2 }],
  contacts: [contact(0, 16)],
  joints: [{ point: [0, 0], angle: 0, limits: [0, Math.PI / 2] }],
  rays: [
    { from: [0, 0], to: [0, 40], hit: [0, 20], normal: [0, -1] },
    { from: [9, 0], to: [9, 40] },
  ],
  bones: [bone(1, 0), bone(1, 0.4), bone(2, 1)],
};

const zoomed = (x: number, y = x) => ({ toScreen: [x, 0, 0, y, 200, 200] as const });
const seen = (physics: Partial<PhysicsDebug>, sight: Partial<Sight>) =>
  marksOf({ ...ALL, ...physics }, { ...zoomed(1), size: [400, 400], layers: LAYERS, ...sight });
const boxOf = (physics: Partial<PhysicsDebug>, sight: Partial<Sight>) => {
  const { x, y, width, height } = boxAround(seen(physics, sight).marks.flatMap(({ points }) => points));
  return [x, y, width, height].map(Math.round);
};

describe('marks', () => {
  it.each(LAYERS)('of %s are in the colours of its legend, and no others', (layer) => {
    expect(new Set(seen({}, { layers: [layer] }).marks.map(({ ink }) => ink))).toEqual(new Set(LEGEND[layer]));
  });

  it('of a collider follow a camera that stretches', () => {
    expect(boxOf({}, { layers: ['colliders'], ...zoomed(3, 1) })).toEqual([140, 180, 120, 40]);
    const shape = { is: 'capsule', from: [0, 0], to: [0, 50], radius: 10 } as const;
    expect(boxOf({ colliders: [{ ...BALL, shape }] }, { layers: ['colliders'] })).toEqual([190, 190, 20, 70]);
  });

  it.each(['contacts', 'joints'] as const)('of %s keep their size at any zoom', (layer) => {
    const sizeAt = (zoom: number) => boxOf({}, { layers: [layer], ...zoomed(zoom) }).slice(2);
    expect(sizeAt(5)).toEqual(sizeAt(0.2));
  });

  it("of a joint's limits turn over with a mirrored camera", () => {
    const [fan] = seen({}, { layers: ['joints'], ...zoomed(-1, 1) }).marks;
    expect(Object.values(boxAround(fan!.points)).map(Math.round)).toEqual([191, 200, 9, 9]);
  });

  it('leave out what is off screen', () => {
    expect(seen({}, { toScreen: [1, 0, 0, 1, 900, 200] })).toEqual({ marks: [], labels: [] });
  });

  it('name the greater impulse where two would overlap, and none that is nothing', () => {
    const contacts = [contact(0, 300), contact(2, 400), contact(90, 16), contact(-90, 0)];
    expect(seen({ contacts }, {}).labels.map(({ text }) => text)).toEqual(['400', '16']);
  });

  it("fade all but the selected actor's, and give its blends", () => {
    const { marks, labels } = seen({}, { layers: ['bones'], isSelected: (actor) => actor === 1 });
    expect(marks.map(({ isFaint }) => isFaint)).toEqual([false, false, true]);
    expect(labels.map(({ text }) => text)).toEqual(['40%']);
    expect(seen({}, { isSelected: (actor) => actor === 7 }).marks.filter(({ isFaint }) => isFaint)).toEqual([]);
  });
});

describe('meters', () => {
  it('take inner work off outer work, also when it fails', () => {
    let nowMs = 0;
    const meter = new Meter(() => nowMs);
    meter.time('physics', () => (nowMs += 100));
    meter.isOn = true;
    meter.time('physics', () => {
      nowMs += 3;
      meter.time('posing', () => (nowMs += 2));
    });
    expect(() => meter.time('physics', () => JSON.parse('') as unknown)).toThrow();
    nowMs += 100;
    meter.time('posing', () => meter.time('posing', () => (nowMs += 5)));
    expect(meter.take()).toEqual({ physics: 3, animation: 2, posing: 5 });
    expect(meter.take()).toEqual({ physics: 0, animation: 0, posing: 0 });
  });

  it.each([1, 5])('read the same when one frame in %i is shown', (stride) => {
    const load = new Load();
    const spent = { physics: 4 * stride, animation: stride, posing: 3 };
    const readings = Array.from({ length: 14 }, (_, i) => load.add(40 * stride * i, spent, 25));
    const { physics, animation } = readings.find(Boolean)!;
    expect(physics).toBeCloseTo(0.1);
    expect(animation).toBeCloseTo(0.1);
  });

  it('leave out seeks, loops and pauses', () => {
    const load = new Load();
    const add = (atMs: number, physics: number) => load.add(atMs, { physics, animation: 0, posing: 0 }, 30);
    for (const atMs of [0, 9000, 100]) add(atMs, 999);
    load.interrupt();
    add(200, 999);
    expect(add(700, 10)?.physics).toBe(0.02);
  });

  it('know the budgets', () => {
    expect([0.1, 0.11].map((share) => standingOf('physics', share))).toEqual(['within', 'over']);
    expect([0.08, 0.15, 0.16].map((share) => standingOf('animation', share))).toEqual(['within', 'tight', 'over']);
  });

  it('time a film without changing it', async () => {
    const { film } = await previewOf(
      '使用【圆形】的模板创建【球】，入场，【球】的【刚体】变更为【动态】。',
      '【1】秒后。',
    );
    let ticks = 0;
    const [meter, physics] = [new Meter(() => ticks++), await loadPhysics()];
    meter.isOn = true;
    const scene = new Player(film, undefined, { physics, meter }).sceneAt(490);
    expect(scene).toEqual(new Player(film, undefined, { physics }).sceneAt(490));
    expect(meter.take()).toEqual({ physics: 30, animation: 0, posing: 0 });
  });
});

it('lists the physical properties that act on each actor', async () => {
  const { film } = await previewOf(
    '【箱】【墙】【云】【偶】入场。',
    '【箱】的【刚体】变更为【动态】，【墙】的【刚体】变更为【静态】，【偶】的【布娃娃】变更为【是】。',
  );
  const listed = castOf(new Player(film), 0).map((state) => [state.name, [rolesOf(state), physicalsOf(state)]]);
  expect(Object.fromEntries(listed)).toMatchObject({
    箱: [['动态'], ['刚体', '质量', '弹性', '摩擦', '速度', '角速度']],
    墙: [['静态'], ['刚体', '弹性', '摩擦']],
    云: [[], []],
    偶: [['布娃娃'], ['布娃娃', '质量', '弹性', '摩擦']],
  });
});

it('shows the impulses that hold a weight up, in the units of 冲量', async () => {
  const { film } = await previewOf(
    '使用【矩形】的模板创建【地】，入场，【地】的【缩放比例】变更为【4】【1】，【地】的【刚体】变更为【静态】。',
    '使用【矩形】的模板创建【砖】，入场，【砖】的【位置】变更为【0】【-100】，【砖】的【刚体】变更为【动态】。',
    '【砖】的【质量】变更为【6】，【砖】的【弹性】变更为【0】，【1】秒后。',
  );
  const { contacts } = new Player(film, undefined, { physics: await loadPhysics() }).physicsAt(400);
  const lift = contacts.reduce((sum, { normal, impulse }) => sum - normal[1] * impulse, 0);
  // The engine counts one of its sixteen sub-steps twice.
  expect(Math.abs(lift / ((6 * 980) / 60) - 1)).toBeLessThan(0.1);
});

it('leaves out the contacts of a body that has gone since the step', async () => {
  const space = (await loadPhysics()).newSpace(16);
  const fixtures = [{ shape: BALL.shape, bounce: 0, friction: 1 }];
  space.control.put('ball', { kind: 'dynamic', owner: 1, fixtures, mass: 1 }, { position: [0, -40], angle: 0 });
  space.control.put('post', { kind: 'static', owner: 2, fixtures, mass: 1 }, { position: [0, 0], angle: 0 });
  space.control.setGravity([0, 980]);
  for (let step = 0; step < 5; step++) space.step(1 / 60);
  expect(space.published.debugAt(1).contacts).toHaveLength(1);
  space.control.remove('post');
  expect(space.published.debugAt(1).contacts).toEqual([]);
});
