import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Key, keyTime, reduce, type Reduction } from '../../../../core/particles/export/reduction/reduce.js';
import { TOLERANCES } from '../../../../core/particles/export/reduction/tolerances.js';
import { unwrap } from '../../../../core/particles/export/reduction/unwrap.js';

const framesOf = (count: number, fps = 30, first = 0) => Array.from({ length: count }, (_, i) => (first + i) / fps);
const POSITION = { tolerances: [TOLERANCES.position], distance: true };
const ROTATION = { tolerances: [TOLERANCES.rotation] };
const MODES = ['linear', 'bezier'] as const;

/** Plays keys in 32-bit numbers, with ten straight segments to a curve. */
function replay(keys: Key[], channel: number, seconds: number) {
  const time = Math.fround(seconds);
  const at = keys.findLastIndex((key) => Math.fround(key.time) <= time);
  const [from, to] = [keys[at]!, keys[at + 1]];
  if (!to || from.curve === 'stepped') return Math.fround(from.values[channel]!);
  const handles = from.curve?.slice(channel * 4);
  const cubic = (a: number, b: number, c: number, d: number, t: number) =>
    (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t * t * c + t ** 3 * d;
  const corners = (
    handles
      ? Array.from({ length: 11 }, (_, step) => [
          cubic(from.time, handles[0]!, handles[2]!, to.time, step / 10),
          cubic(from.values[channel]!, handles[1]!, handles[3]!, to.values[channel]!, step / 10),
        ])
      : [from, to].map((key) => [key.time, key.values[channel]!])
  ).map((corner) => corner.map(Math.fround) as [number, number]);
  const next = corners.findIndex(([when]) => when > time);
  const [[t0, v0], [t1, v1]] = [corners[next - 1]!, corners[next]!];
  return v0 + ((v1 - v0) * (time - t0)) / (t1 - t0);
}

/** In tolerances. */
function worstError(times: number[], channels: number[][], options: Reduction) {
  const keys = JSON.parse(JSON.stringify(reduce(times, channels, options))) as Key[];
  return Math.max(
    ...times.map((time, i) => {
      const misses = channels.map((values, c) => Math.abs(replay(keys, c, time) - values[i]!));
      return options.distance
        ? Math.hypot(...misses) / options.tolerances[0]!
        : Math.max(...misses.map((miss, c) => miss / options.tolerances[c]!));
    }),
  );
}

describe('key reduction', () => {
  it('has the tolerances of the export', () => {
    expect(TOLERANCES).toEqual({ position: 0.1, rotation: 0.01, scale: 0.01, alpha: 0.01, colour: 1 / 255 });
  });

  it.each(MODES)('keeps only the ends of a straight line, with no curve (%s)', (mode) => {
    const times = framesOf(61);
    expect(reduce(times, [times.map((t) => 100 * t), times.map(() => -0)], { ...POSITION, mode })).toEqual([
      { index: 0, time: 0, values: [0, 0] },
      { index: 60, time: 2, values: [200, 0] },
    ]);
  });

  it('takes no sample, or one', () => {
    expect(reduce([], [[]], { ...ROTATION, mode: 'bezier' })).toEqual([]);
    expect(reduce([1], [[2]], { ...ROTATION, mode: 'bezier' })).toEqual([{ index: 0, time: 1, values: [2] }]);
  });

  it('measures a position as a distance', () => {
    const bump = [0, 0.08, 0];
    expect(reduce(framesOf(3), [bump, bump], { tolerances: [0.1, 0.1], mode: 'linear' })).toHaveLength(2);
    expect(reduce(framesOf(3), [bump, bump], { ...POSITION, mode: 'linear' })).toHaveLength(3);
  });

  it.each(MODES)('never crosses a break, even on a straight line (%s)', (mode) => {
    const times = framesOf(10);
    const keys = reduce(times, [times], { ...ROTATION, mode, breaks: [5, 0, 4, 5, 10, 99] });
    expect(keys.map(({ index, curve }) => [index, curve])).toEqual([
      [0, undefined],
      [3, 'stepped'],
      [4, 'stepped'],
      [5, undefined],
      [9, undefined],
    ]);
  });

  it.each(MODES)('does not swing between the frames around a jump (%s)', (mode) => {
    const times = framesOf(20);
    const keys = reduce(times, [times.map((_, i) => (i < 8 ? 0 : 100))], { ...ROTATION, mode });
    expect(keys.map(({ index }) => index)).toEqual([0, 7, 8, 19]);
    for (const time of framesOf(190, 300)) expect(Math.abs(replay(keys, 0, time) - 50)).toBeLessThan(50.1);
  });

  it.each<[string, (t: number) => number, (t: number) => number]>([
    ['a throw', (t) => 300 * t, (t) => 600 * t - 490 * t * t],
    ['drag', (t) => 400 * (1 - Math.exp(-2 * t)), (t) => 90 * t - 250 * Math.exp(-2 * t)],
    ['an orbit', (t) => 100 * Math.cos(2 * t), (t) => 100 * Math.sin(2 * t)],
    ['a drift', (t) => 30 * Math.sin(3 * t), (t) => -80 * t],
  ])('keeps under a quarter of the keys of %s with curves', (_, x, y) => {
    const times = framesOf(61);
    const channels = [times.map(x), times.map(y)];
    const options = { ...POSITION, mode: 'bezier' as const };
    expect(reduce(times, channels, options).length).toBeLessThan(times.length / 4);
    expect(worstError(times, channels, options)).toBeLessThanOrEqual(1);
  });

  it('gives colours in 8 bits, and counts that rounding as error', () => {
    const times = framesOf(61);
    const channels = [times.map((t) => Math.exp(-t)), times.map((t) => Math.sin(1.5 * t))];
    const options = { tolerances: [TOLERANCES.colour, TOLERANCES.alpha], quantum: 1 / 255, mode: 'bezier' as const };
    const keys = reduce(times, channels, options);
    expect(keys.length).toBeLessThan(5);
    for (const value of keys.flatMap(({ values }) => values)) expect(Math.round(value * 255) / 255).toBe(value);
    expect(worstError(times, channels, options)).toBeLessThanOrEqual(1);
  });

  it('keeps the tolerances on any motion, at any rate and late in an animation', () => {
    const wave = fc.record({
      size: fc.integer({ min: 0, max: 500 }),
      pace: fc.integer({ min: 0, max: 60 }),
      drift: fc.integer({ min: -720, max: 720 }),
      bounces: fc.boolean(),
    });
    const track = fc.record({
      waves: fc.tuple(wave, wave),
      fps: fc.constantFrom(12, 24, 30, 60, 120),
      first: fc.nat(600),
      count: fc.integer({ min: 1, max: 90 }),
      breaks: fc.array(fc.nat(90), { maxLength: 3 }),
      mode: fc.constantFrom(...MODES),
      precision: fc.constantFrom(POSITION, { tolerances: [TOLERANCES.rotation, TOLERANCES.scale] }),
    });
    fc.assert(
      fc.property(track, ({ waves, fps, first, count, breaks, mode, precision }) => {
        const channels = waves.map(({ size, pace, drift, bounces }) =>
          framesOf(count, fps).map((t) => drift * t + size * (bounces ? Math.abs : Number)(Math.sin((pace * t) / 10))),
        );
        expect(worstError(framesOf(count, fps, first), channels, { ...precision, mode, breaks })).toBeLessThanOrEqual(
          1,
        );
      }),
      { seed: 6, numRuns: 200 },
    );
  });

  it('names a channel that does not match its times or has no tolerance', () => {
    expect(() => reduce([0, 1], [[0]], { ...ROTATION, mode: 'linear' })).toThrow('Channel 0 has 1 values for 2 times');
    expect(() => reduce([0], [[0], [0]], { ...ROTATION, mode: 'linear' })).toThrow('Channel 1 has no tolerance');
  });

  it('writes times that are their frames in 32 bits', () => {
    for (const time of framesOf(2000)) expect(Math.fround(keyTime(time))).toBe(Math.fround(time));
    expect(keyTime(3 / 30)).toBe(0.1);
  });
});

describe('unwrapping', () => {
  it('takes the shorter way across half a turn', () => {
    expect([...unwrap([170, -175, -10, 160, -170])]).toEqual([170, 185, 350, 520, 550]);
    expect([...unwrap([-170, 175])]).toEqual([-170, -185]);
    expect([...unwrap([])]).toEqual([]);
  });

  it('leaves a steady spin two keys', () => {
    const times = framesOf(91);
    const wrapped = times.map((t) => ((500 * t + 180) % 360) - 180);
    expect(reduce(times, [unwrap(wrapped)], { ...ROTATION, mode: 'linear' }).map(({ values }) => values)).toEqual([
      [0],
      [1500],
    ]);
  });
});
