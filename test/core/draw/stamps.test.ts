import { describe, expect, it } from 'vitest';
import type { BlendMode } from '../../../core/rig/data.js';
import { SOFT_DOT, SOFT_STREAK, type Patch } from '../../../core/rig/patch.js';
import { compose } from '../../../core/scene/matrix.js';
import { imagesOf } from '../../../core/scene/traversal.js';
import { at, PLACED, scene, shape, WHITE } from './canvas.js';
import { page, plain, quad, shown, skinned } from './skins.js';

const white = await plain(WHITE);
const glow = await page(32, 32, (x, y) => [8 * x, 8 * y, 200, Math.max(0, 255 - 18 * Math.hypot(x - 15.5, y - 15.5))]);
const WALL = shape({ colour: '#4080C0FF' });
const MODES: BlendMode[] = ['normal', 'additive', 'multiply', 'screen'];

const worstOf = (one: { data: Uint8ClampedArray }, other: { data: Uint8ClampedArray }) =>
  one.data.reduce((worst, value, i) => Math.max(worst, Math.abs(value - other.data[i]!)), 0);
const inkOf = ({ data }: { data: Uint8ClampedArray }) => data.reduce((sum, value, i) => sum + (i % 4 ? 0 : value), 0);

describe('a stamp', () => {
  it.each(MODES)('looks like the same triangles, tinted and %s', (blend) => {
    for (const matrix of [at(0, 0), compose([7.3, -4.6], 33, [-2.5, 1.2]), compose([70, 75], 90, [0.5, 0.3])]) {
      const drawn = (more: Partial<Patch>) =>
        shown([WALL, skinned([quad(glow, 16, { blend, light: [1, 0.5, 0.25, 0.8], ...more })], { matrix })]);
      expect(drawn({ isStamp: true }).changes(shown([WALL]))).toBeDefined();
      expect(worstOf(drawn({ isStamp: true }), drawn({}))).toBeLessThan(8);
    }
  });

  it('keeps the sharp edge of an enlarged image', () => {
    const { pixel } = shown([skinned([quad(white, 40, { isStamp: true })])]);
    expect([pixel(39, 0)[0], pixel(40, 0)[0]]).toEqual([255, 0]);
  });

  it('smaller than a pixel is as bright wherever it lies', () => {
    for (const x of [0, 0.25, 0.5]) {
      const ink = inkOf(shown([skinned([quad(white, 0.25, { isStamp: true })], { matrix: at(x, 0.1) })]));
      expect(Math.abs(ink - 255 / 4)).toBeLessThan(4);
    }
  });

  it('is a soft dot where its image is not there, and built-in images are not loaded', () => {
    const loose = (patch: Patch) =>
      skinned([], { layers: [{ ...PLACED, type: 'skin', patches: [patch], isLoose: true }] });
    for (const file of [SOFT_DOT, { path: 'gone.png', stamp: '1' }]) {
      const { pixel, written } = shown([loose(quad(file, 40, { isStamp: true }))]);
      expect([pixel(0, 0)[0]! > 245, pixel(35, 35)[0], written]).toEqual([true, 0, []]);
    }
    const { pixel } = shown([loose(quad(SOFT_STREAK, 40))]);
    expect(pixel(-30, 0)[0]).toBeGreaterThan(3 * pixel(30, 0)[0]!);
    expect(imagesOf(scene([loose(quad(SOFT_DOT)), loose(quad(SOFT_STREAK))]))).toEqual([]);
  });
});

it.each([
  ['a wall', [WALL], false],
  ['nothing', [], true],
])('blends patches whose mode keeps changing as if one by one, over %s', (_, behind, transparent) => {
  const patches = Array.from({ length: 40 }, (_, i) => {
    const [x, y] = [17 * (i % 7) - 60, 19 * Math.floor(i / 7) - 60];
    return quad(glow, 0, { points: [x, y, x + 32, y, x + 32, y + 32, x, y + 32], blend: MODES[i % 4], isStamp: true });
  });
  const together = shown([...behind, skinned(patches)], transparent);
  const singly = shown([...behind, ...patches.map((patch) => skinned([patch]))], transparent);
  const premultiplied = ({ data }: typeof together) => ({
    data: data.map((value, i) => (i % 4 === 3 ? value : (value * data[i | 3]!) / 255)),
  });
  expect(inkOf(together)).toBeGreaterThan(0);
  expect(worstOf(premultiplied(together), premultiplied(singly))).toBeLessThan(8);
});
