import { describe, expect, it } from 'vitest';
import { LONE, lone, played } from './played.js';

const MANY = { ...LONE, emission: { mode: 'burst', count: 1000 } };
const FRAMES = ['0.png', '1.png', '2.png', '3.png'];

describe('a particle', () => {
  it('multiplies what it drew by its curves', () => {
    const at = lone({
      size: 2,
      sizeCurve: [1, 0],
      stretch: 3,
      stretchCurve: [0, 1],
      color: '#FFFF00',
      colorOverLife: ['#FFFFFF', '#00FFFF'],
      opacity: 0.5,
      opacityCurve: [1, 0],
      images: [{ opacityCurve: [0, 1] }],
    });
    const { scaleX, scaleY, rgba } = at(2.5);
    expect([scaleX, scaleY, ...rgba]).toEqual(
      [1.125, 1.5, 0.75, 1, 0, 0.09375].map((value): unknown => expect.closeTo(value, 6)),
    );
  });

  it('adds up its spin, and its heading if it is aligned', () => {
    expect(lone({ rotation: 10, spin: 100, spinCurve: [1, 0] })(5).rotation).toBeCloseTo(385, 6);
    expect(lone({ rotation: 10, alignToMotion: true, forces: { gravity: [0, 100] } })(1).rotation).toBeCloseTo(55, 6);
  });

  it('keeps its heading when it comes to a stop', () => {
    const at = lone({ alignToMotion: true, emitter: { ...LONE.emitter, direction: 120 }, speedCurve: [1, 0, 0] });
    expect(at(8).rotation).toBeCloseTo(120, 3);
  });

  it.each([
    ['followExport', 'linear', 0.75],
    ['followExport', 'bezier', 0.84375],
    ['linear', 'bezier', 0.75],
    ['bezier', 'linear', 0.84375],
  ])('reads a %s curve under a %s export', (mode, interpolation, expected) => {
    const curve = {
      mode,
      points: [
        { x: 0, y: 1, outY: 0 },
        { x: 1, y: 0, inY: 0 },
      ],
    };
    const rest = {
      export: { interpolation },
      paths: [
        {
          name: 'p',
          points: [
            [0, 0],
            [100, 0],
          ],
          smooth: false,
        },
      ],
    };
    expect(lone({ opacityCurve: curve }, rest)(2.5).rgba[3]).toBeCloseTo(expected, 4);
    expect(lone({ images: [{ opacityCurve: curve }] }, rest)(2.5).rgba[3]).toBeCloseTo(expected, 4);
    const wall = {
      shape: 'plane',
      position: [-101, 0],
      rotation: -90,
      response: 'stick',
      follow: { path: 'p', seconds: 10, curve },
    };
    const stuck = lone({ speed: 0, emitter: { shape: 'point', position: [-1, 0] } }, { ...rest, colliders: [wall] });
    expect(stuck(2.5).x).toBeCloseTo(100 * expected - 101, 1);
  });

  it('picks an image by weight', () => {
    const share = (weights: number[]) =>
      played({ ...MANY, images: weights.map((weight) => ({ weight })) })(1).filter(({ image }) => image === 1).length /
      1000;
    expect(share([1, 3])).toBeCloseTo(0.75, 1);
    expect(share([1, 0, 1])).toBe(0);
    expect(share([0, 0])).toBeCloseTo(0.5, 1);
  });
});

describe('a sequence', () => {
  it.each([
    ['life', [0, 0, 1, 3]],
    ['loop', [0, 2, 1, 1]],
    ['once', [0, 2, 3, 3]],
  ])('plays as %s', (playback, expected) => {
    const at = lone({ images: [{ frames: FRAMES, playback, fps: 1 }] });
    expect([0.1, 2, playback === 'life' ? 4 : 5, 9.9].map((seconds) => at(seconds).imageFrame)).toEqual(expected);
  });

  it('holds a random picture, or starts at one', () => {
    const shown = (image: object, seconds: number) =>
      played({ ...MANY, images: [{ frames: FRAMES, fps: 1, ...image }] })(seconds).map(({ imageFrame }) => imageFrame);
    const held = shown({ playback: 'random' }, 0.5);
    expect(new Set(held).size).toBe(4);
    expect(shown({ playback: 'random' }, 7)).toEqual(held);
    expect(shown({ playback: 'loop', randomStart: true }, 1.5)).toEqual(held.map((first) => (first + 1) % 4));
  });
});
