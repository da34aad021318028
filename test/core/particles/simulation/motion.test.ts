import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Effect } from '../../../../core/particles/effect.js';
import { fileOf } from '../../../../core/particles/file.js';
import { Route } from '../../../../core/particles/simulation/route.js';
import type { Matrix } from '../../../../core/scene/matrix.js';
import { LONE, lone, particlesOf, played } from './played.js';

const near = (x: number, y: number, digits = 2) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
const CORNER = {
  paths: [
    {
      name: 'p',
      points: [
        [10, 0],
        [110, 0],
        [110, 300],
      ],
      smooth: false,
    },
  ],
};

describe('emitters', () => {
  const many = (emitter: object, speed = 0) =>
    played({ ...LONE, emission: { mode: 'burst', count: 600 }, emitter, speed })(1);
  const extent = (values: number[]) => [Math.min(...values), Math.max(...values)].map((value) => Math.round(value) + 0);

  it('fill a turned line and a rectangle', () => {
    const line = many({ shape: 'line', width: 40, rotation: 90, position: [5, 0] });
    expect([extent(line.map(({ x }) => x)), extent(line.map(({ y }) => y))]).toEqual([
      [5, 5],
      [-20, 20],
    ]);
    const box = many({ shape: 'rectangle', width: 40, height: 10 });
    expect([extent(box.map(({ x }) => x)), extent(box.map(({ y }) => y))]).toEqual([
      [-20, 20],
      [-5, 5],
    ]);
  });

  it('fill a circle evenly, and a ring', () => {
    const distances = (shape: string) =>
      many({ shape, radius: 20, innerRadius: 15 }).map(({ x, y }) => Math.hypot(x, y));
    expect(distances('circle').filter((distance) => distance < 10).length / 600).toBeCloseTo(0.25, 1);
    expect(extent(distances('ring'))).toEqual([15, 20]);
  });

  it('aim in a fan, or outward', () => {
    const fan = many({ shape: 'point', direction: -90, spread: 40, rotation: 10 }, 10);
    expect(extent(fan.map(({ x, y }) => (Math.atan2(y, x) * 180) / Math.PI))).toEqual([-100, -60]);
    const ring = many({ shape: 'ring', radius: 20, innerRadius: 20, outward: true, spread: 0 }, 10);
    expect(extent(ring.map(({ x, y }) => Math.hypot(x, y)))).toEqual([30, 30]);
  });

  it('travel a path, leaving their particles behind', () => {
    const emitter = { shape: 'point', position: [0, 7], follow: { path: 'p', seconds: 2 } };
    const all = played({ ...LONE, emission: { rate: 1, duration: 4 }, emitter, speed: 0 }, CORNER)(4);
    expect(all).toMatchObject([near(10, 7), near(110, 107), near(110, 307), near(110, 307)]);
  });
});

describe('forces', () => {
  it('are exact for gravity and drag, between steps too', () => {
    expect(lone({ forces: { gravity: [0, 200] } })(1.234)).toMatchObject(near(123.4, 100 * 1.234 ** 2, 6));
    const coasted = (1 - Math.exp(-2 * 1.234)) / 2;
    const dragged = lone({ forces: { gravity: [0, 200], drag: 2 } });
    expect(dragged(1.234)).toMatchObject(near(100 * coasted, 100 * (1.234 - coasted), 5));
  });

  it('attract within a radius, and swirl clockwise', () => {
    const pulled = (attraction: object) =>
      lone({ speed: 0, forces: { attraction: { position: [0, 500], ...attraction } } })(1);
    expect(pulled({ strength: 100 })).toMatchObject(near(0, 50, 1));
    expect(pulled({ strength: 100, radius: 400 })).toMatchObject(near(0, 0));
    expect(pulled({ swirl: 100 }).x).toBeCloseTo(50, 0);
  });

  it('stir smoothly', () => {
    const at = lone({ forces: { noise: { strength: 800 } } });
    const heights = Array.from({ length: 700 }, (_, frame) => at((frame + 1) / 144).y);
    const pulls = heights.slice(2).map((y, frame) => (y - 2 * heights[frame + 1]! + heights[frame]!) * 144 ** 2);
    expect(Math.max(...pulls.map(Math.abs))).toBeGreaterThan(200);
    expect(Math.max(...pulls.slice(1).map((pull, frame) => Math.abs(pull - pulls[frame]!)))).toBeLessThan(200);
  });

  it('leave the speed curve to the launch', () => {
    expect(lone({ speedCurve: [1, 0], forces: { gravity: [0, 2] } })(5)).toMatchObject(near(375, 25));
  });
});

describe('paths', () => {
  it('carry a particle by length, on top of its own motion', () => {
    const at = lone({ speed: 1, follow: { path: 'p' } }, CORNER);
    expect([at(1.25), at(5)]).toMatchObject([near(51.25, 0), near(105, 100)]);
    expect(lone({ speed: 0, follow: { path: 'p' }, alignToMotion: true }, CORNER)(5).rotation).toBeCloseTo(90);
  });

  it('keep an even pace through the points of a smooth, closed one', () => {
    const points = [
      [0, 0],
      [60, 0],
      [300, 200],
      [0, 200],
    ] as const;
    const route = new Route({ name: 'p', points, smooth: true, closed: true });
    for (const [x, y] of points) expect(route.outline()).toContainEqual([expect.closeTo(x), expect.closeTo(y)]);
    for (let step = 0; step < 200; step++) {
      route.seek(step / 200);
      const { x, y } = route;
      route.seek((step + 1) / 200);
      expect(Math.hypot(route.x - x, route.y - y) / (route.length / 200)).toBeCloseTo(1, 1);
    }
  });

  it('stay put when all their points coincide', () => {
    const paths = [
      {
        name: 'p',
        points: [
          [4, 4],
          [4, 4],
        ],
      },
    ];
    expect(lone({ follow: { path: 'p' } }, { paths })(1)).toMatchObject(near(100, 0));
  });
});

describe('colliders', () => {
  const WALL = { shape: 'plane', position: [101, 0], rotation: -90, bounce: 0.5, friction: 0 };
  const against = (collider: object, system: object = {}) => lone(system, { ...CORNER, colliders: [collider] });

  it.each([
    WALL,
    { ...WALL, shape: 'circle', position: [131, 0], radius: 30 },
    { ...WALL, shape: 'rectangle', position: [102, 0], width: 50, height: 2 },
    { ...WALL, shape: 'rectangle', position: [102, 0], width: 2, height: 50, rotation: 0 },
  ])('bounce off a $shape, however fast', (collider) => {
    const at = against(collider);
    expect([at(1.005), at(1.015), at(2.01)]).toMatchObject([near(100.5, 0), near(100.75, 0), near(51, 0)]);
    expect(against(collider, { speed: 9000 })(1).x).toBeLessThan(0);
  });

  it('are passed by what misses them, starts inside or does not collide', () => {
    expect(against({ shape: 'rectangle', position: [100, 30], width: 50, height: 50 })(2).x).toBeCloseTo(200);
    expect(against({ shape: 'circle', position: [5, 0], radius: 50 })(2).x).toBeCloseTo(200);
    expect(against({ ...WALL, enabled: false })(2).x).toBeCloseTo(200);
    expect(against(WALL, { collides: false })(2).x).toBeCloseTo(200);
  });

  it('take a share of the speed along them at a hit', () => {
    const at = against(
      { ...WALL, friction: 0.25 },
      { speed: 100 * Math.SQRT2, emitter: { ...LONE.emitter, direction: 45 } },
    );
    expect(at(2.01)).toMatchObject(near(51, 176));
  });

  it('keep the height of a perfect bounce, and bring a poor one to rest', () => {
    const dropped = (bounce: number) =>
      against({ shape: 'plane', position: [0, 100], bounce, friction: 0.3 }, { forces: { gravity: [0, 800] } });
    expect(Math.abs(dropped(1)(9).y)).toBeLessThan(1);
    const at = dropped(0.5);
    expect(at(6).y).toBeCloseTo(100, 1);
    expect(at(9)).toMatchObject(near(at(6).x, 100, 1));
  });

  it('let a particle slide down a smooth slope', () => {
    const at = against(
      { shape: 'plane', position: [0, 0], rotation: 30, bounce: 0, friction: 0 },
      { speed: 0, forces: { gravity: [0, 100] } },
    );
    expect(Math.hypot(at(2).x, at(2).y) / 100).toBeCloseTo(1, 1);
    expect(at(2).y / at(2).x).toBeCloseTo(Math.tan(Math.PI / 6), 3);
  });

  it('end a particle at the moment that it touches', () => {
    const at = against({ ...WALL, response: 'die' });
    expect([at(1.005), at(1.015), at(3), at(1)]).toMatchObject([near(100.5, 0), undefined, undefined, near(100, 0)]);
  });

  it('hold a stuck particle, which stops spinning', () => {
    const at = against({ ...WALL, response: 'stick' }, { spin: 100, forces: { gravity: [0, 0] } });
    expect(at(5)).toMatchObject({ ...near(101, 0), rotation: expect.closeTo(101) });
  });

  it('bat and carry particles as they travel', () => {
    const bat = { shape: 'circle', position: [-60, 0], radius: 20, bounce: 1, follow: { path: 'p', seconds: 4 } };
    expect(against(bat, { speed: 0 })(0.8)).toMatchObject(near(100, 0, 1));
    expect(against({ ...bat, response: 'stick' }, { speed: 0 })(6)).toMatchObject(near(70, 300, 1));
  });

  it('let nothing through a corner', () => {
    const holds = fc.property(
      fc.nat(),
      fc.integer({ min: 20, max: 80 }),
      fc.constantFrom(0, 0.4, 1),
      (seed, rotation, bounce) => {
        const colliders = [rotation, -rotation].map((turn) => ({
          shape: 'plane',
          position: [0, 100],
          rotation: turn,
          bounce,
        }));
        const system = {
          emission: { mode: 'burst', count: 15 },
          lifetime: 4,
          speed: [0, 900],
          forces: { gravity: [0, 900] },
        };
        const at = played({ ...system, emitter: { shape: 'point', spread: 360 } }, { seed, colliders });
        const depths = [1, 2, 3.9]
          .flatMap((seconds) => at(seconds))
          .map(({ x, y }) => y - 100 + Math.abs(x) * Math.tan((rotation * Math.PI) / 180));
        expect(Math.max(...depths)).toBeLessThan(0.01);
      },
    );
    fc.assert(holds, { seed: 4, numRuns: 20 });
  });
});

describe('stage space', () => {
  const staged = (system: object, origin: (seconds: number) => Matrix) =>
    new Effect(fileOf({ systems: [{ ...LONE, space: 'stage', ...system }] }), { origin });

  it('leaves particles where the actor was, and asks only about the past', () => {
    const asked: number[] = [];
    const moving = (seconds: number): Matrix => {
      asked.push(seconds);
      return [1, 0, 0, 1, 0, 50 * seconds];
    };
    const frame = staged({ emission: { rate: 1, duration: 5 } }, moving).playAt(2.5);
    expect(particlesOf(frame)).toMatchObject([near(250, 0), near(150, 50), near(50, 100)]);
    expect([frame.systems[0]!.isOnStage, asked]).toEqual([true, [0, 1, 2]]);
    expect(staged({ space: 'local' }, moving).playAt(1).systems[0]!.isOnStage).toBe(false);
  });

  it('turns and scales a particle and its trail, but does not turn gravity', () => {
    const turned = (): Matrix => [0, 2, -2, 0, 0, 0];
    const [particle] = particlesOf(staged({ forces: { gravity: [0, 100] }, trails: [{}] }, turned).playAt(1));
    expect(particle).toMatchObject({ ...near(0, 300), rotation: expect.closeTo(90), scaleX: 2, scaleY: 2 });
    expect(particle!.trail[0]!.slice(0, 2)).toEqual([expect.closeTo(0), expect.closeTo(300)]);
  });

  it('mirrors with the actor', () => {
    const [particle] = particlesOf(staged({}, () => [-1, 0, 0, 1, 0, 0]).playAt(1));
    expect(particle).toMatchObject({ ...near(-100, 0), rotation: expect.closeTo(180), scaleX: 1, scaleY: -1 });
  });
});
