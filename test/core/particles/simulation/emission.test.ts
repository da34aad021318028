import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animationsOf, Effect } from '../../../../core/particles/effect.js';
import { fileOf } from '../../../../core/particles/file.js';
import { busy, LONE, particlesOf, played } from './played.js';

const unnumbered = (frame: Parameters<typeof particlesOf>[0]) => particlesOf(frame).map(({ birth, ...rest }) => rest);

describe('emission', () => {
  it.each(['burst', 'continuous', 'loop'])('leaves frame 0 of a %s system empty, and frame 1 not', (mode) => {
    const at = played({ emission: { mode, rate: 1 }, trails: [{}] });
    expect(at(0)).toEqual([]);
    expect(at(1 / 60)).not.toEqual([]);
  });

  it('emits nothing in a step of no time', () => {
    const at = played(LONE);
    expect([0, 0, 1 / 30, 1 / 30, 2 / 30].map((seconds) => at(seconds).length)).toEqual([0, 0, 1, 1, 1]);
  });

  it('repeats a burst after its delay', () => {
    const at = played({ emission: { mode: 'burst', count: 3, bursts: 2, interval: 0.5, delay: 1 }, lifetime: 2 });
    expect([1, 1.1, 1.5, 1.6, 3, 3.5].map((seconds) => at(seconds).length)).toEqual([0, 3, 3, 6, 3, 0]);
  });

  it('emits at its rate for its duration, and lasts until the last death', () => {
    const system = { emission: { rate: 10, duration: 2 }, lifetime: 5 };
    expect([1, 2, 4].map((seconds) => played(system)(seconds).length)).toEqual([10, 20, 20]);
    const file = fileOf({ systems: [system] });
    expect(animationsOf(file)).toEqual([{ name: 'animation', phase: 'once', seconds: 6.9, from: 0 }]);
    expect(new Effect(file).endOf()).toBe(6.9);
  });

  it.each(['burst', 'continuous', 'loop'])('keeps a %s system within maxParticles', (mode) => {
    const at = played({ emission: { mode, rate: 200, count: 50 }, lifetime: [0.2, 0.9], maxParticles: 17 });
    const counts = Array.from({ length: 500 }, (_, frame) => at(frame / 97).length);
    expect(Math.max(...counts)).toBeLessThanOrEqual(17);
    expect(Math.max(...counts)).toBeGreaterThan(14);
  });

  it('plays a file with nothing to emit', () => {
    const file = fileOf({
      systems: [{ emission: { mode: 'loop', rate: 0 } }, { emission: { mode: 'burst', count: 0 } }],
    });
    expect(particlesOf(new Effect(file).frameAt('loop', 1))).toEqual([]);
    expect(animationsOf(file).map(({ seconds }) => seconds)).toEqual([0.1, 2, 0.1]);
  });

  it('leaves a hidden system out, and names an animation that is not there', () => {
    const effect = new Effect(fileOf({ systems: [{ visible: false, emission: { mode: 'loop' } }, LONE] }));
    expect(effect.frameAt('animation', 1).systems.map(({ system }) => system)).toEqual([1]);
    expect(() => effect.frameAt('loop', 0)).toThrow('no animation called loop');
  });
});

describe('a loop', () => {
  it('has an empty start and end, and joins exactly, slots and all', () => {
    const file = fileOf(busy('loop'));
    const [start, loop, end] = animationsOf(file);
    const effect = new Effect(file);
    const join = unnumbered(effect.frameAt('loop', 0));
    expect(join.length).toBeGreaterThan(8);
    expect(unnumbered(effect.frameAt('start', 0))).toEqual([]);
    expect(unnumbered(effect.frameAt('start', start!.seconds))).toEqual(join);
    expect(unnumbered(effect.frameAt('loop', loop!.seconds))).toEqual(join);
    expect(unnumbered(effect.frameAt('end', 0))).toEqual(join);
    expect(unnumbered(effect.frameAt('end', end!.seconds))).toEqual([]);
    expect(unnumbered(effect.playAt(start!.seconds + 5000 * loop!.seconds))).toEqual(join);
  });

  it('shows the same particles at both ends when they outlive it', () => {
    const effect = new Effect(fileOf(busy('loop', [1, 4])));
    const seen = (seconds: number) =>
      unnumbered(effect.frameAt('loop', seconds))
        .map(({ slot, ...rest }) => rest)
        .sort((a, b) => a.age - b.age);
    expect(seen(0).length).toBeGreaterThan(20);
    expect(seen(1.27)).toEqual(seen(0));
  });

  it('keeps its join beside an ordinary system, which plays out in the start', () => {
    const effect = new Effect(fileOf({ systems: [{ emission: { mode: 'loop' } }, { ...LONE, lifetime: 3 }] }));
    const systemsIn = (name: string, seconds: number) =>
      new Set(particlesOf(effect.frameAt(name, seconds)).map(({ system }) => system));
    expect(systemsIn('start', 2.9)).toEqual(new Set([0, 1]));
    expect(systemsIn('loop', 0)).toEqual(new Set([0]));
    expect(systemsIn('end', 0)).toEqual(new Set([0]));
  });

  it('lets the living finish after a stop at any time', () => {
    const effect = new Effect(fileOf({ systems: [{ emission: { mode: 'loop', rate: 10 }, lifetime: 1 }] }));
    const running = particlesOf(effect.playAt(7.75));
    expect(particlesOf(effect.playAt(7.75, 7.25))).toEqual(running.filter(({ age }) => age > 0.5));
    expect([effect.endOf(), effect.endOf(7.25)]).toEqual([Infinity, 8.2]);
    expect(particlesOf(effect.playAt(8.2, 7.25))).toEqual([]);
  });
});

describe('the pool', () => {
  it('shows every birth, in one slot for life, with a dead frame between two lives', () => {
    const settings = fc.record({
      mode: fc.constantFrom('continuous', 'loop'),
      rate: fc.integer({ min: 1, max: 30 }),
      longest: fc.constantFrom(0.3, 0.95, 2.6),
      fps: fc.constantFrom(10, 24, 30),
    });
    const holds = fc.property(settings, ({ mode, rate, longest, fps }) => {
      const system = { emission: { mode, rate, duration: 5 }, lifetime: [0.2, longest] };
      const at = played(system, { loopSeconds: 1, export: { fps } });
      const lives = new Map<number, { slot: number; last: number }>();
      let before = new Map<number, number>();
      let faults = 0;
      for (let frame = 0; frame <= 5 * fps; frame++) {
        const now = new Map<number, number>();
        for (const { slot, birth } of at(frame / fps)) {
          const life = lives.get(birth) ?? { slot, last: frame - 1 };
          if (life.slot !== slot || life.last !== frame - 1 || (before.get(slot) ?? birth) !== birth) faults++;
          lives.set(birth, { slot, last: frame });
          now.set(slot, birth);
        }
        before = now;
      }
      expect([faults, lives.size]).toEqual([0, 5 * rate]);
    });
    fc.assert(holds, { seed: 9, numRuns: 40 });
  });

  it.each(['continuous', 'loop'])('reuses the slots of a %s system', (mode) => {
    const file = fileOf({
      loopSeconds: 10,
      systems: [{ emission: { mode, rate: 50, duration: 10 }, lifetime: [0.4, 0.6] }],
    });
    expect(new Effect(file).playAt(0).systems[0]!.slots).toBeLessThan(50);
  });
});

describe('a frame', () => {
  it.each(['burst', 'continuous', 'loop'])('of a %s system does not depend on earlier calls', (mode) => {
    const file = fileOf(busy(mode));
    const effect = new Effect(file);
    const times = fc.sample(fc.integer({ min: 0, max: 400 }), { seed: 3, numRuns: 25 });
    for (const seconds of [...times.map((time) => time / 120), 0.5, 0.499, 0.51, 0.52, 0.6]) {
      expect(particlesOf(effect.playAt(seconds))).toEqual(particlesOf(new Effect(file).playAt(seconds)));
    }
  });

  it('is the same at any fps of the export', () => {
    const [slow, fast] = [24, 60].map((fps) => fileOf({ ...busy('loop'), export: { fps } }));
    expect(animationsOf(slow!)).toEqual(animationsOf(fast!));
    expect(particlesOf(new Effect(slow!).playAt(2))).toEqual(particlesOf(new Effect(fast!).playAt(2)));
  });
});

describe('seeds', () => {
  const places = (system: object, rest?: object) =>
    played({ name: 'a', ...system }, rest)(0.7).map(({ x, y, lifetime }) => [x, y, lifetime]);

  it('give each parameter its own stream', () => {
    const more = { spin: [0, 90], size: [1, 2], color: ['#000000', '#FFFFFF'], images: [{}, {}], trails: [{}] };
    expect(places(more)).toEqual(places({}));
    const sizes = (system: object) => played({ size: [1, 2], ...system })(0.7).map(({ scaleY }) => scaleY);
    expect(sizes({ opacity: [0, 1], emitter: { shape: 'circle' } })).toEqual(sizes({}));
  });

  it('do not tie two parameters together', () => {
    const all = played({ emission: { mode: 'burst', count: 2000 }, size: [0, 1], rotation: [0, 1] })(0.1);
    const both = all.filter(({ scaleY, rotation }) => scaleY < 0.5 && rotation < 0.5);
    expect(both.length / 2000).toBeCloseTo(0.25, 1);
  });

  it('come from the file and from the system', () => {
    expect(places({}, { seed: 5 })).not.toEqual(places({}, { seed: 6 }));
    expect(places({ seed: 5 })).not.toEqual(places({ seed: 6 }));
  });
});
