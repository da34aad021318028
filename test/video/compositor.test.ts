import { createCanvas } from '@napi-rs/canvas';
import { expect, it, onTestFinished } from 'vitest';
import { Renderer } from '../../cli/render/renderer.js';
import { Compositor } from '../../cli/render/video/compositor.js';
import { splitScene } from '../../cli/render/video/sprites.js';
import { centredBox } from '../../core/film/stand-in-layout.js';
import type { Vector } from '../../core/project/catalogue.js';
import type { Patch } from '../../core/rig/patch.js';
import { IDENTITY, type Matrix } from '../../core/scene/matrix.js';
import type { ArtNode, Scene } from '../../core/scene/scene.js';
import { at, PLACED, scene, shape, text } from '../core/draw/canvas.js';
import { quad, skinned } from '../core/draw/skins.js';
import { projectWith } from '../server/project-folder.js';

/** The width is no multiple of the four pixels that are worked on at a time. */
const SIZE: Vector = [162, 90];

function bitmap(width: number, height: number, ground: string) {
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = ground;
  context.fillRect(0, 0, width, height);
  context.fillStyle = '#20E060';
  context.ellipse(width / 3, height / 2, width / 4, height / 3, 0.4, 0, 7);
  context.fill();
  context.fillStyle = '#F0108080';
  context.fillRect(width / 2, 0, width / 4, height);
  return context.canvas.encodeSync('png');
}

const FILES = {
  'set.png': bitmap(162, 90, '#D0C090'),
  'card.png': bitmap(41, 50, '#3050FF'),
  'cut.png': bitmap(41, 50, '#0000'),
  'leaf.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="41" height="50">
    <ellipse cx="20" cy="25" rx="14" ry="20" fill="#E06020" stroke="#402010" stroke-width="3"/></svg>`,
};

function art(path: keyof typeof FILES, matrix: Matrix = IDENTITY, more: Partial<ArtNode> = {}): ArtNode {
  const box = path === 'set.png' ? centredBox(...SIZE) : centredBox(41, 50);
  return {
    ...PLACED,
    type: 'art',
    matrix,
    layers: [{ ...PLACED, type: 'picture', box, image: { path, stamp: '' } }],
    ...more,
  };
}

const turned = (angle: number, x: number, y: number, scale = 1): Matrix =>
  [scale * Math.cos(angle), scale * Math.sin(angle), -scale * Math.sin(angle), scale * Math.cos(angle), x, y]; // prettier-ignore
const staged = (nodes: Scene['nodes'], more: Partial<Scene> = {}) => scene([...nodes], { size: SIZE, ...more });

function studio() {
  const root = projectWith(FILES).pathOf();
  const renderer = new Renderer({ root, dist: 'dist', size: SIZE, warn: expect.unreachable });
  onTestFinished(() => renderer.close());
  return { renderer, compositor: new Compositor(renderer, SIZE, 'dist') };
}

const SET = art('set.png');
const mesh = (matrix: Matrix, patch: Partial<Patch> = {}, more: Partial<ArtNode> = {}) =>
  skinned([quad({ path: 'card.png', stamp: '' }, 15), quad({ path: 'cut.png', stamp: '' }, 25, patch)], {
    matrix,
    ...more,
  });

it.each<[string, Scene, number]>([
  ['turned', staged([SET, art('card.png', turned(0.5, -30.3, 4.6)), art('cut.png', turned(-2, 20, 0, 1.4))]), 3],
  ['over the edges', staged([SET, art('card.png', turned(0.2, 80, -40)), art('card.png', at(-80.5, 40.25))]), 3],
  ['out of the frame', staged([art('card.png', at(900, 0)), art('card.png', turned(1, 0, -1e6))]), 2],
  ['mirrored and faded', staged([SET, art('card.png', [-1.5, 0, 0, 0.8, 3, 3], { opacity: 0.4 })]), 2],
  ['on its side', staged([art('card.png', [0, 1, -1, 0, 0, 0.5])]), 1],
  ['under a zoom and a subtitle', staged([SET], { view: at(3, 2, 1.3), subtitle: text('你好', { fontSize: 20 }) }), 1],
  ['among shapes', staged([SET, shape({ box: centredBox(60, 30) }), art('cut.png')]), 1],
  ['shrunk far', staged([SET, art('card.png', at(0, 0, 0.3))]), 0],
  ['flashing', staged([art('card.png', IDENTITY, { flash: { colour: '#FFFFFFFF', amount: 0.5 } })]), 0],
  ['meshes', staged([SET, mesh(turned(0.5, -30.3, 4.6)), mesh(at(20, 0), { light: [1, 0.5, 0.2, 0.6] })]), 3],
  ['a faded mesh', staged([SET, mesh(turned(1, 0, 0), {}, { opacity: 0.5 })]), 2],
  ['meshes at and past the edges', staged([SET, mesh(turned(0.2, -80, -40)), mesh(at(0, 0, 9)), mesh(at(900, 0))]), 4],
  ['a mesh that adds light', staged([SET, mesh(IDENTITY, { blend: 'additive' })]), 0],
])('lays art as the canvas does: %s', async (_, shown, sprites) => {
  const { renderer, compositor } = studio();
  const laid = await compositor.pixelsOf(shown);
  const drawn = (await renderer.draw(shown)).data();
  const errors = [...laid].map((value, i) => Math.abs(value - drawn[i]!));
  expect(splitScene(shown, SIZE, (image) => renderer.sizeOf(image)).sprites).toHaveLength(sprites);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.3);
  // The two work out an edge's coverage in different ways.
  expect(errors.reduce((most, error) => Math.max(most, error))).toBeLessThan(64);
});

it.each<[string, Matrix]>([
  ['as it is', at(0.5, 0)],
  ['turned', turned(0.5, -30.3, 4.6)],
  ['enlarged', turned(0.2, 0, 0, 2.7)],
  ['shrunk far', at(0, 0, 0.3)],
  ['mirrored and squashed', [-1.5, 0, 0, 0.6, 3, 3]],
])('lays a drawing as sharply as the canvas does: %s', async (_, matrix) => {
  const { renderer, compositor } = studio();
  const shown = staged([SET, art('leaf.svg', matrix)]);
  const laid = await compositor.pixelsOf(shown);
  const drawn = (await renderer.draw(shown)).data();
  expect(splitScene(shown, SIZE, (image) => renderer.sizeOf(image)).sprites).toHaveLength(2);
  expect(laid.reduce((sum, value, i) => sum + Math.abs(value - drawn[i]!), 0) / laid.length).toBeLessThan(0.5);
});

it('gives the same frame whatever came before it', async () => {
  const card = (x: number) => art('card.png', turned(0.3, x, 0));
  const block = (x: number) => shape({ box: centredBox(30, 30), matrix: at(x, 0) });
  const shots = [
    staged([SET, card(0), card(20)]),
    staged([SET, card(0), card(30)], { subtitle: text('一') }),
    staged([SET, card(9), card(30)], { subtitle: text('二') }),
    staged([SET, card(9)]),
    staged([SET, card(9), block(0)]),
    staged([SET, card(9), block(5)]),
    staged([SET, card(9), block(5), card(-40)]),
    staged([SET, card(9), block(5), card(-40)], { view: at(4, 0) }),
    staged([SET, art('leaf.svg')]),
    staged([SET, art('leaf.svg', at(0, 0, 2))]),
    staged([SET, mesh(at(0, 0, 2)), card(9)]),
    staged([SET, mesh(at(7, 0)), card(9)]),
    staged([]),
  ];
  const { compositor } = studio();
  for (const [index, shot] of shots.entries()) {
    const afresh = await studio().compositor.pixelsOf(shot);
    for (let frame = 0; frame < 7; frame++)
      expect(Buffer.compare(await compositor.pixelsOf(shot), afresh), `shot ${index}, frame ${frame}`).toBe(0);
  }
});

it.each([
  ['#000000', [16, 128, 128]],
  ['#FFFFFF', [235, 128, 128]],
  ['#FF0000', [63, 102, 240]],
  ['#00FF00', [173, 42, 26]],
  ['#0000FF', [32, 240, 118]],
])('converts %s by BT.709', async (colour, values) => {
  const planes = await studio().compositor.planesOf(staged([shape({ colour: `${colour}FF` })]));
  expect(planes.map((plane) => [...new Set(plane)])).toEqual(values.map((value) => [value]));
});
