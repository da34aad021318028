import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { drawScene } from '../../../core/draw/draw-scene.js';
import { centredBox } from '../../../core/film/stand-in-layout.js';
import { compose } from '../../../core/scene/matrix.js';
import type { InsetNode, PieceNode } from '../../../core/scene/scene.js';
import { at, BLACK, BLUE, createLayer, draw, FRAME, PLACED, RED, scene, shape } from './canvas.js';

const HALF = expect.toSatisfy((value: number) => Math.abs(value - 128) <= 2);
const EVERYWHERE = centredBox(5000, 5000);

describe('the frame', () => {
  it('is opaque black when empty, whatever the canvas held, and leaves the context as it was', () => {
    const context = createCanvas(64, 36).getContext('2d');
    context.fillStyle = '#FFFFFF';
    context.fillRect(0, 0, 32, 36);
    context.translate(20, 0);
    context.globalAlpha = 0.5;
    drawScene(context, scene([]), { width: 64, height: 36, labels: true, createLayer });
    expect(context.getImageData(0, 0, 64, 36).data.every((value, i) => value === (i % 4 === 3 ? 255 : 0))).toBe(true);
    expect(context.getTransform().e).toBe(20);
  });

  it('scales to the canvas', () => {
    expect(draw(scene([shape()]), { width: 320, height: 180 }).ink()).toEqual({
      left: -50,
      top: -50,
      right: 50,
      bottom: 50,
    });
  });

  it('keeps its proportions on a canvas of another shape, but leaves no sliver on one that is off by a rounding', () => {
    const full = scene([shape({ box: EVERYWHERE })]);
    expect(draw(full, { width: 320, height: 320 }).ink()).toEqual({ left: -160, top: -90, right: 160, bottom: 90 });
    expect(draw(full, { width: 100, height: 57 }).pixel(0, 28)).toEqual(RED);
  });

  it('shows the stage through the view', () => {
    const picture = draw(scene([shape({ matrix: at(1000, 0) })], { view: at(-500, 0, 0.5) }));
    expect(picture.ink()).toEqual({ left: -50, top: -50, right: 50, bottom: 50 });
  });
});

describe('shapes', () => {
  it.each([
    ['矩形', RED, RED],
    ['圆形', BLACK, BLACK],
    ['三角形', BLACK, RED],
  ] as const)('fills a %s', (form, top, bottom) => {
    const { pixel } = draw(scene([shape({ form })]));
    expect([pixel(0, 0), pixel(0, -90), pixel(85, -85), pixel(85, 85), pixel(105, 0)]).toEqual([
      RED,
      RED,
      top,
      bottom,
      BLACK,
    ]);
  });

  it('turns clockwise', () => {
    const { pixel } = draw(scene([shape({ box: centredBox(200, 20), matrix: compose([0, 0], 45, [1, 1]) })]));
    expect([pixel(50, 50), pixel(50, -50)]).toEqual([RED, BLACK]);
  });

  it('draws from back to front, with opacity and the alpha of a colour', () => {
    const over = (more: object) => draw(scene([shape({ colour: '#0000FFFF' }), shape(more)])).pixel(0, 0);
    expect([over({}), over({ opacity: 0 })]).toEqual([RED, BLUE]);
    expect(over({ opacity: 0.5 })).toEqual([HALF, 0, HALF]);
    expect(over({ colour: '#FF000080' })).toEqual([HALF, 0, HALF]);
  });

  it('leaves out what is flat or nowhere, and draws the rest', () => {
    const lost = [at(0, 0, 0), at(NaN, 0), at(0, Infinity)].map((matrix) => shape({ matrix }));
    const picture = draw(
      scene([...lost, shape({ form: '圆形', box: centredBox(-5, -5) }), shape({ matrix: at(210, 0) })]),
    );
    expect(picture.ink()).toEqual({ left: 110, top: -100, right: 310, bottom: 100 });
  });
});

describe('a 画中画', () => {
  const inset = (more: Partial<InsetNode>): InsetNode => ({
    ...PLACED,
    type: 'inset',
    box: centredBox(...FRAME),
    matrix: at(0, 0, 0.5),
    ...more,
  });
  const behind = shape({ box: EVERYWHERE, colour: '#0000FFFF' });

  it('shows its own black stage through its own view, cut off at its edge', () => {
    const { pixel } = draw(scene([behind, inset({ scene: scene([shape()], { view: at(300, 0) }) })]));
    expect([pixel(0, 0), pixel(155, 0), pixel(165, 0), pixel(0, 95)]).toEqual([BLACK, RED, BLUE, BLUE]);
  });

  it('nests', () => {
    const inner = inset({ scene: scene([shape()]) });
    expect(draw(scene([inset({ scene: scene([inner]) })])).ink()).toEqual({
      left: -25,
      top: -25,
      right: 25,
      bottom: 25,
    });
  });

  it('fades as one picture', () => {
    const { pixel } = draw(scene([behind, inset({ scene: scene([shape()]), opacity: 0.5 })]));
    expect(pixel(0, 0)).toEqual([HALF, 0, HALF]);
  });

  it('is a dark screen until it has a shot, named only in a preview', () => {
    expect(draw(scene([behind, inset({})])).pixel(0, 0)).toEqual(BLACK);
    expect(draw(scene([inset({})]), { labels: true }).written).toEqual(['甲']);
  });
});

it('draws a 碎片 as the part of its sources inside its outline', () => {
  const piece: PieceNode = {
    ...PLACED,
    type: 'piece',
    matrix: at(-150, 0),
    outline: [[-100, -100], [100, -100], [-100, 100]],
    content: [shape({ box: EVERYWHERE }), shape({ colour: '#0000FFFF', matrix: at(-100, -100, 0.5) })],
  }; // prettier-ignore
  const { pixel } = draw(scene([piece]));
  expect([pixel(-170, -20), pixel(-230, -80), pixel(-130, 20), pixel(-260, -80)]).toEqual([RED, BLUE, BLACK, BLACK]);
});
