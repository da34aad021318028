import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pictureKeyOf } from '../../../core/export/frames.js';
import { nodesAt } from '../../../core/panel/picking.js';
import type { Patch } from '../../../core/rig/patch.js';
import { compose } from '../../../core/scene/matrix.js';
import type { ArtNode, SceneNode } from '../../../core/scene/scene.js';
import { imagesOf } from '../../../core/scene/traversal.js';
import { playerOf } from '../film-of.js';
import { at, BLACK, BLUE, draw, PLACED, RED, scene, shape, standIn, WHITE } from './canvas.js';
import { image, page, plain, quad, shown, skinned } from './skins.js';
import { distance, near } from './staging.js';

const [white, red] = [await plain(WHITE), await plain(RED)];
const WALL = shape({ colour: '#4080C0FF' });
const BEHIND = [64, 128, 192];
/** A square with a notch cut down into it. */
const NOTCHED = [-40, -40, 0, 10, 40, -40, 40, 40, -40, 40];

const areaOf = ({ data }: { data: Uint8ClampedArray }) =>
  data.reduce((sum, value, i) => sum + (i % 4 === 3 ? value / 255 : 0), 0);

/** Four by four cells whose inner corners are moved. */
function grid(moves: number[]): Partial<Patch> {
  const corners = Array.from({ length: 25 }, (_, i) => [i % 5, Math.floor(i / 5)] as const);
  return {
    points: corners.flatMap((corner, i) =>
      corner.map((n, axis) => 25 * n - 50 + (corner.some((m) => m % 4 === 0) ? 0 : moves[2 * i + axis]!)),
    ),
    uvs: corners.flatMap((corner) => corner.map((n) => n / 4)),
    triangles: corners.flatMap(([x, y], i) => (x < 4 && y < 4 ? [i, i + 1, i + 5, i + 1, i + 5, i + 6] : [])),
  };
}

describe('triangles', () => {
  it('leave no seam and cover no pixel twice, even with corners on the middles of pixels', () => {
    const moves = fc.array(fc.integer({ min: -8, max: 8 }), { minLength: 50, maxLength: 50 });
    const light = [1, 1, 1, 0.5] as const;
    fc.assert(
      fc.property(moves, fc.constantFrom(0, 90, 45, 17), fc.constantFrom(1, -1), (halves, turn, side) => {
        const matrix = compose([0, 0], turn, [side, 1]);
        const mesh = shown([skinned([quad(white, 50, { ...grid(halves.map((n) => n / 2)), light })], { matrix })]);
        expect(distance(mesh, shown([skinned([quad(white, 50, { light })], { matrix })]))).toBeLessThanOrEqual(1);
      }),
      { seed: 6, numRuns: 24 },
    );
  });

  it('leave no gap between two images that abut', () => {
    const tile = (x: number) => quad(red, 50, { points: [x, -50, x + 50, -50, x + 50, 50, x, 50] });
    const matrix = compose([0.4, 0], 10, [1, 1]);
    const [tiles, whole] = [[tile(-50), tile(0)], [quad(red)]].map((patches) =>
      shown([WALL, skinned(patches, { matrix })]),
    );
    expect(distance(tiles!, whole!)).toBeLessThanOrEqual(2);
  });

  it('copy an image exactly at its own size', async () => {
    const colourAt = (x: number, y: number) => [12 * x, 12 * y, (x * y * 37) % 256];
    const { pixel, ink } = shown([skinned([quad(await page(20, 20, colourAt), 10)])]);
    for (let i = 0; i < 400; i++)
      expect(pixel((i % 20) - 10, Math.floor(i / 20) - 10)).toEqual(colourAt(i % 20, Math.floor(i / 20)));
    expect(ink()).toEqual({ left: -10, top: -10, right: 10, bottom: 10 });
  });

  it('have soft outer edges that cover their true area, however small', () => {
    expect(shown([skinned([quad(white, 10.25)])]).pixel(10, 0)).toEqual(near([64, 64, 64], 1));
    for (const half of [0.3, 2, 30]) {
      const turned = skinned([quad(white, half)], { matrix: compose([0.1, 0.2], 31, [1, 1]) });
      expect(areaOf(shown([turned], true)) / (4 * half * half)).toBeCloseTo(1, 1);
    }
  });

  it('are cut at the canvas, and left out where they are not numbers', () => {
    const huge = skinned([quad(red, 1e6)], { matrix: compose([0, 0], 20, [1, 1]) });
    expect(areaOf(shown([huge], true))).toBe(160 * 160);
    const broken = [quad(white, NaN), quad(white, Infinity), quad(white, 0), quad(white, 50, { triangles: [0, 1, 9] })];
    expect(shown([skinned([...broken, quad(red, 5)])]).ink()).toEqual({ left: -5, top: -5, right: 5, bottom: 5 });
  });
});

describe('images', () => {
  it('are averaged when scaled far down, and only along the axis that shrinks', async () => {
    const stripes = await page(128, 128, (x, y) => [x % 2 ? 255 : 0, y % 2 ? 255 : 0, 0]);
    const small = shown([skinned([quad(stripes, 6.5)])]);
    for (let x = -5; x < 5; x++) expect(small.pixel(x, x)).toEqual(near([128, 128, 0], 14));
    const narrow = shown([skinned([quad(stripes, 64)], { matrix: [1 / 8, 0, 0, 1, 0, 0] })]);
    expect([narrow.pixel(0, 0), narrow.pixel(0, 1)]).toEqual([near([128, 0, 0]), near([128, 255, 0])]);
  });

  it.each([2, 50])('take nothing from their neighbours on the page, at half a side of %d', async (half) => {
    const atlas = await page(48, 16, (x) => (x >= 16 && x < 32 ? RED : BLUE));
    const [from, to] = [1 / 3, 2 / 3];
    const patch = quad(atlas, half, { uvs: [from, 0, to, 0, to, 1, from, 1], window: [from, 0, to, 1] });
    const { pixel } = shown([skinned([patch])]);
    expect([pixel(-half, 0), pixel(half - 1, half - 1)]).toEqual([RED, RED]);
  });

  it('are clear where a mesh reaches beyond what trimming kept', async () => {
    const { pixel } = shown([skinned([quad(await page(40, 40, () => RED), 50, { window: [0.25, 0, 0.75, 1] })])]);
    expect([pixel(-40, 0), pixel(0, -50), pixel(40, 0)]).toEqual([BLACK, RED, BLACK]);
  });

  it.each([false, true])('have no dark rim, premultiplied: %s', async (premultiplied) => {
    const dot = await page(3, 3, (x, y) => (x === 1 && y === 1 ? WHITE : [0, 0, 0, 0]));
    const paper = shape({ colour: '#FFFFFFFF' });
    expect(distance(shown([paper, skinned([quad(dot, 50, { premultiplied })])]), shown([paper]))).toBeLessThanOrEqual(
      1,
    );
  });

  it('keep the faint colours of a premultiplied page', async () => {
    const glow = quad(await plain([9, 5, 2, 10]), 50, { premultiplied: true, blend: 'additive' });
    expect(shown([skinned(Array.from({ length: 20 }, () => glow))]).pixel(0, 0)).toEqual(near([180, 100, 40], 1));
  });

  it('are the same after a far larger picture has been painted', async () => {
    const patches = [quad(await page(9, 9, (x, y) => [28 * x, 28 * y, 0]), 47.3, { clip: NOTCHED }), quad(red, 6.6)];
    const nodes = [skinned(patches, { matrix: compose([0, 0], 17, [1, 1]) })];
    const before = shown(nodes);
    const large = draw(scene([skinned([quad(red, 1e4)])], { size: [2600, 2200] }), { image });
    expect(large.pixel(1290, 1090)).toEqual(RED);
    expect(distance(shown(nodes), before)).toBe(0);
  });

  it('keep their own images when those of a frame outgrow the room for textures', () => {
    const sheets = ['#FF0000', '#0000FF', '#FFFFFF'].map((fillStyle) => {
      const canvas = createCanvas(3600, 3600);
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 3600, 3600);
      return canvas;
    });
    // Each shows a corner of its page at full size, so that no smaller copy serves.
    const patches = [0, 1, 2, 0].map((sheet, i) =>
      quad({ path: `${sheet}`, stamp: '1' }, 70 - 15 * i, { uvs: [0, 0, 0.01, 0, 0.01, 0.01, 0, 0.01] }),
    );
    const { pixel } = draw(scene([skinned(patches)], { size: [160, 160] }), {
      image: ({ path }) => sheets[Number(path)],
    });
    expect([62, 47, 32, 0].map((x) => pixel(x, 0))).toEqual([RED, BLUE, WHITE, RED]);
  });

  it('make a frame new to an export if any vertex, colour or clip differs, and only then', () => {
    const keyOf = (more: Partial<Patch>) => pictureKeyOf(scene([skinned([quad(red, 50, more)])]));
    const { points } = quad(red);
    const changes: Partial<Patch>[] = [
      ...Array.from(points, (_, moved) => ({ points: Array.from(points, (n, i) => (i === moved ? n + 1e-6 : n)) })),
      { points: Array.from(points, (n) => -n) },
      { uvs: [1, 0, 0, 0, 0, 1, 1, 1] },
      { triangles: [0, 1, 2] },
      { light: [1, 1, 1, 0.5] },
      { clip: NOTCHED },
      { points: Float64Array.from(points) },
    ];
    expect(changes.map(keyOf).map((key, _, keys) => keys.indexOf(key))).toEqual([...changes.keys()]);
    expect(keyOf(changes.at(-1)!)).toBe(keyOf({}));
  });

  it('are listed once for loading, and are a named grey shape while missing', () => {
    const lost = { path: '无.png', stamp: '1' };
    expect(imagesOf(scene([skinned([quad(red), quad({ ...red }), quad(lost)])]))).toEqual([red, lost]);
    const { pixel, written } = shown([skinned([quad(lost)])]);
    expect([pixel(-45, -45), written]).toEqual([near([56, 51, 66]), ['甲']]);
  });
});

it('tints white with the light colour and black with the dark one', async () => {
  const shades = await page(3, 1, (x) => [[0, 0, 0], [128, 128, 128], WHITE][x]!);
  const tinted = (alpha: number) =>
    shown([skinned([quad(shades, 60, { light: [1, 0.5, 0, alpha], dark: [0, 0.5, 1] })])]);
  expect([-55, 0, 55].map((x) => tinted(1).pixel(x, 0))).toEqual([
    near([0, 128, 255]),
    near([128, 128, 128]),
    near([255, 128, 0]),
  ]);
  expect(tinted(0.5).pixel(-55, 0)).toEqual(near([0, 64, 128]));
});

describe.each([
  ['normal', (front: number) => front],
  ['additive', (front: number, back: number) => front + back],
  ['multiply', (front: number, back: number) => (front * back) / 255],
  ['screen', (front: number, back: number) => front + back - (front * back) / 255],
] as const)('the %s blend mode', (blend, formula) => {
  const COLOUR = [200, 100, 20];
  const once = (back: number[], share: number) =>
    back.map((value, i) => value + share * (formula(COLOUR[i]!, value) - value));
  const seen = (colour: number[]) => near(colour.map((value) => Math.min(255, value)));
  const patch = async (alpha: number) => quad(await plain(COLOUR), 50, { blend, light: [1, 1, 1, alpha] });

  it('works on what is behind the character, on the character, and on itself', async () => {
    const half = await patch(0.5);
    expect(shown([WALL, skinned([half])]).pixel(0, 0)).toEqual(seen(once(BEHIND, 0.5)));
    expect(shown([WALL, skinned([quad(red), half])]).pixel(0, 0)).toEqual(seen(once(RED, 0.5)));
    expect(shown([WALL, skinned([half, half])]).pixel(0, 0)).toEqual(seen(once(once(BEHIND, 0.5), 0.5)));
  });

  it('still does while the character fades as one picture', async () => {
    const { pixel, alpha } = shown([
      WALL,
      skinned([await patch(0.5), quad(white, 10), quad(red, 10)], { opacity: 0.5 }),
    ]);
    expect([pixel(30, 0), pixel(0, 0), alpha(30, 0)]).toEqual([seen(once(BEHIND, 0.25)), near([160, 64, 96]), 255]);
  });
});

it('leaves the black of a glow and the white of a shadow clear where nothing is behind', async () => {
  const patches = [quad(await plain(BLACK), 50, { blend: 'additive' }), quad(white, 50, { blend: 'multiply' })];
  expect(areaOf(shown([skinned(patches)], true))).toBe(0);
});

it('clips to a concave polygon with soft edges, and only the patches that have it', () => {
  const clipped = shown([skinned([quad(red, 50, { clip: NOTCHED }), quad(white, 2)])], true);
  expect([clipped.alpha(0, -20), clipped.alpha(-35, -20), clipped.alpha(45, 0), clipped.alpha(0, 0)]).toEqual([
    0, 255, 0, 255,
  ]);
  expect(areaOf(clipped)).toBeCloseTo(80 * 80 - 40 * 50 + 16, 0);
});

describe('a flash', () => {
  const flash = { colour: '#0000FFFF', amount: 0.5 };
  const picture: ArtNode = {
    ...PLACED,
    type: 'art',
    layers: [{ ...PLACED, type: 'picture', image: red, matrix: at(0, 0, 0.5) }],
  };

  it.each([
    ['skin', skinned([quad(red)])],
    ['picture', picture],
  ])('colours a %s and nothing around it', (_, node) => {
    const { pixel } = shown([WALL, { ...node, flash }]);
    expect([pixel(0, 0), pixel(60, 0)]).toEqual([near([128, 0, 128]), BEHIND]);
    expect(shown([{ ...node, flash, opacity: 0.5 }]).pixel(0, 0)).toEqual(near([64, 0, 64]));
  });

  it('colours a stand-in within its own outline', () => {
    const calm = draw(scene([standIn('figure')]), { transparent: true });
    const struck = draw(scene([standIn('figure', { flash: { ...flash, amount: 1 } })]), { transparent: true });
    expect(struck.pixel(0, 0)).toEqual(BLUE);
    expect(areaOf(struck) / areaOf(calm)).toBeCloseTo(1, 2);
  });
});

describe('a skin among other things', () => {
  const triangle = skinned([quad(red, 50, { triangles: [0, 1, 2] })]);
  const showing = (nodes: SceneNode[], more = {}) => draw(scene(nodes, { size: [160, 160], ...more }), { image });

  it('is cut into pieces, and glows in them as before', () => {
    const content = [skinned([quad(red, 50, { blend: 'additive' })])];
    const piece = (x: number): SceneNode => ({
      ...PLACED, type: 'piece', content, outline: [[x, -50], [x + 50, -50], [x + 50, 50], [x, 50]],
    }); // prettier-ignore
    const half = showing([WALL, piece(0)]);
    expect([half.pixel(20, 0), half.pixel(-20, 0)]).toEqual([[255, 128, 192], BEHIND]);
    expect(distance(showing([WALL, piece(0), piece(-50)]), showing([WALL, ...content]))).toBeLessThanOrEqual(1);
  });

  it('is the shape of a mask', () => {
    const mask = { actor: 2, opacity: 1, form: '遮罩', shape: [triangle], reversed: false, brightness: 0 };
    const { pixel } = showing([WALL], { effects: [mask] });
    expect([pixel(20, -20), pixel(-20, 20)]).toEqual([BLACK, BEHIND]);
  });

  it('is smeared as it moves, and as each limb does', () => {
    const blur = { actor: 2, opacity: 1, form: '运动模糊', frames: 1, tileSize: 16, samples: 16, maxRadius: 40, minSpeed: 0, softness: 0, depthTolerance: 0 }; // prettier-ignore
    const motions = { 1: { before: at(-10, 0), after: at(10, 0) } };
    const [body, arm] = [quad(white, 20), quad(red)];
    const swung = { ...arm, points: Array.from(arm.points, (value, i) => value + (i % 2) * 10) };
    const limbs = showing([skinned([arm, body])], {
      effects: [blur],
      motions: { 1: { before: at(0, 0), after: at(0, 0), patches: [swung, body] } },
    });
    expect([limbs.pixel(0, 50), limbs.pixel(55, 0), limbs.pixel(0, 19)]).toEqual([near([128, 0, 0], 30), BLACK, WHITE]);
    const { pixel } = showing([skinned([quad(red)])], { effects: [blur], motions });
    expect([pixel(0, 0), pixel(50, 0), pixel(0, 55)]).toEqual([near(RED), near([128, 0, 0], 30), BLACK]);
  });

  it('is picked by its triangles within their clip, even outside its box', async () => {
    const { film } = await playerOf('【甲】入场。');
    const picks = (node: SceneNode, x: number, y: number) => nodesAt(film, scene([node]), [x, y]).length === 1;
    expect([picks(triangle, 20, -20), picks(triangle, -20, 20)]).toEqual([true, false]);
    const clipped = skinned([quad(red, 50, { clip: NOTCHED })]);
    expect([picks(clipped, 0, 20), picks(clipped, 0, -20)]).toEqual([true, false]);
    expect(picks(skinned([quad(red, 150)]), 140, 0)).toBe(true);
    expect(picks(skinned([quad(red, 50, { light: [1, 1, 1, 0] })]), 0, 0)).toBe(false);
  });
});
