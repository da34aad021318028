import fc from 'fast-check';
import { decompressFrames, parseGIF } from 'gifuct-js';
import { describe, expect, it } from 'vitest';
import { evenSize } from '../../../core/export/frames.js';
import { GifEncoder } from '../../../core/export/gif.js';
import { clockOf, Pace } from '../../../core/export/pace.js';

describe('a GIF', () => {
  function encoded(frames: number[][], fps: number, transparent = false) {
    const encoder = new GifEncoder([2, 1], fps, transparent);
    const bytes = Buffer.concat([...frames.map((rgba) => encoder.add(Uint8Array.from(rgba))), encoder.finish()]);
    return decompressFrames(parseGIF(new Uint8Array(bytes).buffer), true);
  }
  const [RED, BLUE, CLEAR] = [
    [255, 0, 0, 255],
    [0, 0, 255, 255],
    [0, 0, 0, 0],
  ] as const;

  it.each([12, 24, 30, 60, 120])('lasts as long as the film at %i fps, with no delay that browsers stretch', (fps) => {
    const frames = Array.from({ length: 2 * fps }, (_, i) => [i, 0, 0, 255, ...RED]);
    const delays = encoded(frames, fps).map(({ delay }) => delay);
    expect(delays.length).toBeGreaterThanOrEqual(2 * Math.min(fps, 40));
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(20);
    expect(Math.abs(delays.reduce((a, b) => a + b) - 2000)).toBeLessThanOrEqual(fps > 50 ? 20 : 0);
  });

  it('holds a still picture once, and then only what changes until it needs new colours', () => {
    const still = [...RED, ...BLUE];
    const frames = encoded([still, still, still, [...RED, ...RED], [0, 255, 0, 255, ...RED]], 10);
    expect(frames.map(({ delay, patch, disposalType }) => [delay, [...patch], disposalType])).toEqual([
      [300, still, 1],
      [100, [...CLEAR, ...RED], 1],
      [100, [0, 255, 0, 255, ...RED], 1],
    ]);
  });

  it('clears each transparent frame before the next', () => {
    const pictures = [
      [...RED, ...BLUE],
      [...RED, ...CLEAR],
      [...CLEAR, ...CLEAR],
    ];
    expect(encoded(pictures, 10, true).map(({ patch, disposalType }) => [[...patch], disposalType])).toEqual(
      pictures.map((picture) => [picture, 2]),
    );
  });
});

describe('the time left', () => {
  it('is unknown at first, and nothing at the end', () => {
    const pace = new Pace(100);
    const left = [pace.at(0, 0), pace.at(1, 200), pace.at(10, 2000), pace.at(100, 2100)].map(({ leftMs }) => leftMs);
    expect(left).toEqual([undefined, undefined, 18_000, 0]);
  });

  it('follows the recent pace', () => {
    const pace = new Pace(2000);
    for (let second = 0; second < 10; second++) pace.at(100 * second, 1000 * second);
    for (let second = 0; second < 20; second++) pace.at(1000 + second, 10_000 + 1000 * second);
    expect(pace.at(1020, 30_000).leftMs).toBe(980_000);
  });

  it('reads as a clock', () => {
    expect([0, 6100, 59_500, 3_723_000].map(clockOf)).toEqual(['0:00', '0:07', '1:00', '1:02:03']);
  });
});

it('gives a video even sides that the picture fills', () => {
  const side = fc.integer({ min: 200, max: 4000 });
  fc.assert(
    fc.property(side, side, fc.double({ min: 0.05, max: 2, noNaN: true }), (across, down, scale) => {
      const [width, height] = evenSize([across, down], scale);
      const fitted = Math.min(width / across, height / down);
      expect([width % 2, height % 2]).toEqual([0, 0]);
      expect(Math.max(width - across * fitted, height - down * fitted)).toBeLessThan(2);
    }),
    { seed: 1 },
  );
});
