import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DecodedSource, MOST_PIECES, MOST_READERS } from '../../../core/sound/decoded-source.js';
import { CEILING } from '../../../core/sound/limiter.js';
import type { MixClip } from '../../../core/sound/mix.js';
import { FADE, Mixer, SAMPLE_RATE } from '../../../core/sound/mixer.js';
import { Peaks } from '../../../core/sound/peaks.js';
import { PIECE } from '../../../core/sound/pieces.js';
import { levelOf, sine, worstOf, type Wave } from './waves.js';

interface Recording {
  rate?: number;
  seconds?: number;
  waves: Wave[];
}

const fileOf = (path: string) => ({ path, stamp: '1' });
const ramp: Wave = (seconds) => seconds / 10;
const steady = (level: number) => () => level;

function sourceOf(files: Record<string, Recording>, seeks = true) {
  const seen = { opened: 0, running: 0, failed: [] as string[] };
  const source = new DecodedSource({
    seeks,
    async *chunks({ path }, fromSeconds) {
      const { rate = SAMPLE_RATE, seconds = 4, waves } = await Promise.resolve(files[path]!);
      seen.opened++;
      seen.running++;
      try {
        for (
          let at = seeks ? Math.max(0, Math.floor((fromSeconds - 0.1) * rate)) : 0;
          at < seconds * rate;
          at += 1152
        ) {
          const length = Math.min(1152, seconds * rate - at);
          const channels = waves.map((wave) => new Float32Array(length).map((_, i) => wave((at + i) / rate)));
          yield { rate, atSeconds: at / rate, channels };
        }
      } finally {
        seen.running--;
      }
    },
    failed: ({ path }) => void seen.failed.push(path),
  });
  return { source, seen };
}

const clip = (path: string, startMs: number, endMs: number, more: Partial<MixClip> = {}): MixClip => ({
  file: fileOf(path),
  actor: 1,
  startMs,
  endMs,
  fromMs: 0,
  direction: 1,
  gains: [],
  ...more,
});
const mixed = (files: Record<string, Recording>, clips: MixClip[], count = SAMPLE_RATE) =>
  new Mixer(clips, sourceOf(files).source).render(0, count);
const steepest = (samples: Float32Array) =>
  samples.reduce((most, value, i) => Math.max(most, Math.abs(value - (samples[i - 1] ?? value))), 0);

describe('the mixer', () => {
  it('places a clip to the sample, and gives mono to both sides unchanged', async () => {
    const [left, right] = await mixed({ a: { waves: [steady(0.5)] } }, [clip('a', 101, 300)]);
    expect([left.findIndex(Boolean), left.findLastIndex(Boolean)]).toEqual([101 * 48, 300 * 48 - 1]);
    expect(new Set(left.subarray(101 * 48, 300 * 48 - FADE))).toEqual(new Set([0.5]));
    expect(right).toEqual(left);
  });

  it('plays from the middle of a file, forwards and backwards', async () => {
    const files = { a: { waves: [ramp] } };
    const [forwards] = await mixed(files, [clip('a', 100, 900, { fromMs: 2000 })]);
    const [backwards] = await mixed(files, [clip('a', 100, 900, { fromMs: 2000, direction: -1 })]);
    expect(forwards[600 * 48]).toBe(Math.fround(ramp(2.5)));
    expect(backwards[600 * 48 - 1]).toBe(Math.fround(ramp(1.5)));
  });

  it('multiplies envelopes', async () => {
    const fall = [0, 1000].map((ms) => [ms, 1 - ms / 1000] as const);
    const [left] = await mixed({ a: { waves: [steady(0.8)] } }, [clip('a', 0, 2000, { gains: [fall, [[0, 0.5]]] })]);
    expect(worstOf(left, (seconds) => 0.4 * (1 - seconds))).toBeLessThan(1e-6);
  });

  it('has no click at a cut or a jump in volume, and no dip where a clip goes on', async () => {
    const [left] = await mixed({ a: { waves: [steady(0.9)] } }, [
      clip('a', 100, 300, { fromMs: 1000 }),
      clip('a', 300, 500, { fromMs: 1200 }),
      clip('a', 500, 700, { fromMs: 1400, gains: [[[0, 0.2]]] }),
    ]);
    expect(steepest(left)).toBeLessThan(1 / FADE);
    expect(worstOf(left.subarray(200 * 48, 500 * 48), steady(0.9))).toBeLessThan(1e-6);
  });

  it('turns a loud sum down without bending its shape, and leaves the rest alone', async () => {
    const tone = sine(440, 0.8);
    const clips = [clip('a', 0, 2000), ...[2, 3].map((actor) => clip('a', 200, 600, { actor, fromMs: 200 }))];
    const [left] = await mixed({ a: { waves: [tone] } }, clips);
    expect(worstOf(left, steady(0))).toBeLessThan(CEILING + 1e-6);
    expect(worstOf(left.subarray(300 * 48, 500 * 48), sine(440, CEILING))).toBeLessThan(0.005);
    expect(worstOf(left.subarray(800 * 48), tone)).toBeLessThan(1e-6);
  });

  it('gives the same samples in parts, each from a mixer of its own, as in one go', async () => {
    const files = {
      a: { rate: 44_100, waves: [sine(300, 0.9), sine(500, 0.7)] },
      b: { rate: 8000, seconds: 1, waves: [sine(90, 0.9)] },
    };
    const clips = fc
      .tuple(fc.constantFrom('a', 'b'), fc.nat(600), fc.nat(900), fc.nat(1200), fc.boolean(), fc.nat(20))
      .map(([path, startMs, lengthMs, fromMs, back, gain]) =>
        clip(path, startMs / 0.9, startMs / 0.9 + lengthMs, {
          fromMs,
          direction: back ? -1 : 1,
          gains: [[0, 700].map((ms) => [ms, ms ? gain / 10 : 1] as const)],
        }),
      );
    const cuts = fc.array(fc.nat(SAMPLE_RATE), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(fc.array(clips, { minLength: 2, maxLength: 5 }), cuts, async (mix, inner) => {
      const whole = await mixed(files, mix);
      const edges = [0, ...inner.toSorted((a, b) => a - b), SAMPLE_RATE];
      for (const [index, from] of edges.slice(0, -1).entries()) {
        const to = edges[index + 1]!;
        const part = await new Mixer(mix, sourceOf(files, index % 2 === 0).source).render(from, to - from);
        expect(part.map((side, c) => side.findIndex((value, i) => value !== whole[c]![from + i]))).toEqual([-1, -1]);
      }
    });
    await fc.assert(property, { seed: 48, numRuns: 10 });
  });
});

describe('a source', () => {
  const read = async (recording: Recording) => sourceOf({ a: recording }).source.read(fileOf('a'), 4800, SAMPLE_RATE);

  it.each([8000, 11_025, 22_050, 44_100, 44_101, 96_000, 192_000])('keeps a tone at %i Hz clean', async (rate) => {
    const [left] = await read({ rate, waves: [sine(3000, 0.5)] });
    expect(worstOf(left, sine(3000, 0.5))).toBeLessThan(2e-4);
  });

  it('drops what is too high to be held, where it would fold down', async () => {
    const [left] = await read({ rate: 96_000, waves: [sine(30_000, 1)] });
    expect(levelOf(left)).toBeLessThan(1e-4);
  });

  it('folds 5.1 into stereo, without the bass channel or a value that is no number', async () => {
    const sides = await read({ waves: [0.1, 0.2, 0.3, 0.9, 0.1, NaN].map(steady) });
    expect(sides[0][0]).toBeCloseTo(0.1 + 0.4 * Math.SQRT1_2);
    expect(sides[1][0]).toBeCloseTo(0.2 + 0.3 * Math.SQRT1_2);
  });

  it('reads a long file once, and does not keep it', async () => {
    const { source, seen } = sourceOf({ a: { seconds: 200, waves: [steady(0.5)] } });
    for (let piece = 0; piece <= MOST_PIECES; piece++) await source.read(fileOf('a'), piece * PIECE, PIECE);
    expect(seen.opened).toBe(1);
    await source.read(fileOf('a'), 0, 1);
    expect(seen.opened).toBe(2);
  });

  it('does not begin a file anew for each piece that is read backwards', async () => {
    const { source, seen } = sourceOf({ a: { seconds: 25, waves: [steady(0.5)] } }, false);
    for (let piece = 45; piece >= 0; piece--) await source.read(fileOf('a'), piece * PIECE, PIECE);
    expect(seen.opened).toBe(2);
  });

  it('runs a bounded number of decoders, and none once closed', async () => {
    const names = Array.from({ length: 2 * MOST_READERS }, (_, i) => `${i}`);
    const { source, seen } = sourceOf(Object.fromEntries(names.map((name) => [name, { waves: [ramp] }])));
    await Promise.all(names.map((name) => source.read(fileOf(name), 0, 1)));
    expect(seen.running).toBe(MOST_READERS);
    await source.close();
    expect(seen.running).toBe(0);
  });

  it('tells once of a file that fails, which is then silent', async () => {
    const { source, seen } = sourceOf({});
    for (const from of [0, PIECE]) expect(levelOf((await source.read(fileOf('gone'), from, 9))[0])).toBe(0);
    expect(seen.failed).toEqual(['gone']);
  });
});

it('measures peaks only where they are asked for', async () => {
  const peaks = new Peaks(sourceOf({ a: { seconds: 10, waves: [steady(0), ramp] } }).source);
  const between = (fromMs: number, toMs: number) => peaks.readerOf(fileOf('a'))(fromMs, toMs);
  between(0, 100);
  peaks.forgetWanted();
  expect(between(5000, 7000)).toBe(0);
  while (await peaks.loadNext());
  expect(between(5000, 7000)).toBeCloseTo(0.7, 2);
  expect(between(0, 1000)).toBe(0);
});
