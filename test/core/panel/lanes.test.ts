import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Clip } from '../../../core/film/film.js';
import { occurrencesIn, packLanes, type Lane } from '../../../core/panel/lanes.js';

const clip = (startMs: number, endMs: number, rest: Partial<Clip> = {}): Clip => ({
  source: 0,
  command: 1507,
  actors: [],
  label: '',
  estimated: false,
  depth: 0,
  startMs,
  endMs,
  ...rest,
});
const spans = (lane: Lane, fromMs = 0, toMs = Infinity, grainMs = 0) =>
  [...occurrencesIn(lane, { fromMs, toMs, grainMs })].map(({ startMs, endMs }) => [startMs, endMs]);

const someClips = fc.array(
  fc.tuple(fc.nat(200), fc.integer({ min: 1, max: 60 })).map(([start, length]) => clip(start, start + length)),
  { maxLength: 40 },
);

describe('packing', () => {
  it('loses no clip, overlaps none, and uses as many lanes as there are clips at once', () => {
    fc.assert(
      fc.property(someClips, (clips) => {
        const lanes = packLanes(clips).map((lane) => spans(lane));
        expect(lanes.flat().sort()).toEqual(clips.map(({ startMs, endMs }) => [startMs, endMs]).sort());
        for (const lane of lanes) expect(lane.flat()).toEqual(lane.flat().sort((a, b) => a - b));
        const atOnce = clips.map(
          (one) => clips.filter((c) => c.startMs <= one.startMs && one.startMs < c.endMs).length,
        );
        expect(lanes).toHaveLength(Math.max(0, ...atOnce));
      }),
      { seed: 7 },
    );
  });

  it('puts a band above what it holds', () => {
    const lanes = packLanes([clip(0, 100, { depth: 1 }), clip(0, 300)]);
    expect(lanes.map((lane) => spans(lane))).toEqual([[[0, 300]], [[0, 100]]]);
  });
});

describe('an async loop', () => {
  const repeat = { periodMs: 200, untilMs: 1450 };
  const body = [clip(1000, 1100, { repeat }), clip(1100, 1200, { repeat })];

  it('repeats in one lane, and is cut where it stops', () => {
    expect(packLanes(body).map((lane) => spans(lane).join(' '))).toEqual([
      '1000,1100 1100,1200 1200,1300 1300,1400 1400,1450',
    ]);
  });

  it('keeps its lane until then', () => {
    const lanes = packLanes([...body, clip(1300, 1350), clip(1450, 1500)]);
    expect(spans(lanes[1]!)).toEqual([[1300, 1350]]);
    expect(spans(lanes[0]!).at(-1)).toEqual([1450, 1500]);
  });

  it('counts its rounds from wherever the view begins', () => {
    const [lane] = packLanes([clip(0, 100, { repeat: { periodMs: 200, untilMs: 1e7 } })]);
    const found = [...occurrencesIn(lane!, { fromMs: 1_000_050, toMs: 1_000_250, grainMs: 0 })];
    expect(found.map(({ round }) => round)).toEqual([5000, 5001]);
  });
});

describe('what is in view', () => {
  it('is what touches the stretch', () => {
    fc.assert(
      fc.property(someClips, fc.nat(260), fc.nat(80), (clips, from, length) => {
        const shown = packLanes(clips).flatMap((lane) => spans(lane, from, from + length));
        const touching = clips.filter(({ startMs, endMs }) => endMs >= from && startMs <= from + length);
        expect(shown.sort()).toEqual(touching.map(({ startMs, endMs }) => [startMs, endMs]).sort());
      }),
      { seed: 7 },
    );
  });

  it('grows with the pixels, and keeps a long clip among tiny ones', () => {
    const tiny = Array.from({ length: 100_000 }, (_, index) => clip(index, index + 1));
    const [lane] = packLanes([...tiny, clip(100_000, 150_000)]);
    const shown = spans(lane!, 0, 150_000, 300);
    expect(shown.length).toBeLessThan(500);
    expect(shown.at(-1)).toEqual([100_000, 150_000]);

    const [loop] = packLanes([clip(0, 1, { repeat: { periodMs: 1, untilMs: 21_600_000 } })]);
    expect(spans(loop!, 0, 21_600_000, 43_200)).toHaveLength(500);
  });
});
