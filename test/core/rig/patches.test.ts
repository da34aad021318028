import { describe, expect, it } from 'vitest';
import { boxOfPatches, patchesOf, setupBox } from '../../../core/rig/patches.js';
import { sample } from '../../../core/rig/sampling.js';
import { worldPoints } from '../../../core/rig/skinning.js';
import { WHOLE, channel, clipping, mesh, region, rigFrom, rounded, solved, type Draft } from './drafts.js';

function patchesFrom(draft: Draft, seconds = 0, opacityOf?: (bone: number) => number) {
  const rig = rigFrom(draft);
  const pose = rig.newPose();
  sample(rig, 0, seconds, pose);
  return patchesOf(solved(rig, pose), pose, opacityOf);
}

const deformed = (start: number, offsets: number[]) => [
  {
    deforms: [
      {
        slot: 0,
        attachment: 0,
        times: [0, 1],
        values: [
          { start: 0, offsets: [] },
          { start, offsets },
        ],
        easings: ['linear' as const],
      },
    ],
  },
];

describe('worldPoints', () => {
  function pointsOf(draft: Draft, attachment = 0) {
    const rig = rigFrom(draft);
    const [pose, into] = [rig.newPose(), new Float64Array(20)];
    sample(rig, 0, 1, pose);
    return rounded(into.slice(0, worldPoints(rig, pose, solved(rig, pose).world, 0, attachment, into)));
  }

  it('gives a region its corners, from the top left of its image', () => {
    const holds = [region({ x: 5, rotation: 90, scaleX: 2 })];
    expect(pointsOf({ bones: [{ x: 100 }], slots: [{ holds }] })).toEqual([100, -20, 100, 20, 110, 20, 110, -20]);
  });

  it('pulls a weighted point by each of its bones, with a deform for each', () => {
    const vertices = {
      count: 2,
      points: [10, 0, 0, 0, 4, 0],
      weights: { counts: [2, 1], bones: [0, 1, 1], shares: [0.75, 0.25, 1] },
    };
    const draft = { bones: [{}, { x: 10, rotation: 90 }], slots: [{ holds: [mesh({ vertices })] }] };
    expect(pointsOf(draft)).toEqual([10, 0, 10, 4]);
    expect(pointsOf({ ...draft, clips: deformed(2, [8]) })).toEqual([10, 2, 10, 4]);
  });

  it('deforms a linked mesh with its source, and no other', () => {
    const draft = { slots: [{ holds: [mesh(), mesh({ follows: 0 }), mesh()] }], clips: deformed(0, [3]) };
    expect([0, 1, 2, -1].map((attachment) => pointsOf(draft, attachment)[0])).toEqual([3, 3, 0, undefined]);
  });
});

describe('patchesOf', () => {
  it('draws only what trimming kept of a region, from its turned place on the page, with y down', () => {
    const images = [{ page: 0, map: [0, -0.5, 0.25, 0, 0.5, 0.75], kept: [0.5, 0, 1, 0.5] } as const];
    const [patch] = patchesFrom({ bones: [{ y: 100 }], slots: [{ holds: [region({ images })] }] });
    expect(rounded(patch!.points)).toEqual([0, -105, 10, -105, 10, -100, 0, -100]);
    expect(rounded(patch!.uvs)).toEqual([0.5, 0.5, 0.5, 0.25, 0.625, 0.25, 0.625, 0.5]);
    expect(patch!.window).toEqual([0.5, 0.25, 0.625, 0.5]);
  });

  it('maps a mesh onto the page of its current image', () => {
    const pages = ['one.png', 'two.png'].map((path) => ({ file: { path, stamp: '' }, premultiplied: true }));
    const images = [WHOLE, { ...WHOLE, page: 1, map: [0.5, 0, 0, 0.5, 0.5, 0] }];
    const [patch] = patchesFrom({ pages, slots: [{ holds: [mesh({ images, setupImage: 1 })] }] });
    expect(patch).toMatchObject({ image: { path: 'two.png' }, premultiplied: true, triangles: [0, 1, 2] });
    expect(rounded(patch!.uvs)).toEqual([0.5, 0.5, 1, 0.5, 0.5, 0]);
  });

  it('multiplies the colours of slot and attachment and the opacity of the bone, within 0 to 1', () => {
    const slots: Draft['slots'] = [
      { red: 0.5, alpha: 0.5, darkBlue: 0.25, blend: 'screen', holds: [region({ colour: [0.5, 1, 0.5, 0.5] })] },
      { holds: [region()] },
    ];
    const [tinted, plain] = patchesFrom(
      { slots, clips: [{ channels: [channel(['slot', 0, 1], [0], [1.2])] }] },
      0,
      () => 0.5,
    );
    expect(tinted).toMatchObject({ light: [0.25, 1, 0.5, 0.125], dark: [0, 0, 0.25], blend: 'screen' });
    expect(plain).not.toHaveProperty('dark');
  });

  it('follows the draw order, and leaves out what cannot show', () => {
    const slots: Draft['slots'] = [
      { holds: [region()], blend: 'additive' },
      { holds: [region()], blend: 'multiply' },
      { holds: [region()], alpha: 0 },
      { holds: [region()], attachment: -1 },
      { holds: [region()], bone: 1 },
      { holds: [region({ images: [{ ...WHOLE, page: -1 }] })] },
    ];
    const clips = [{ drawOrder: { times: [0], values: [[5, 4, 3, 2, 1, 0]] } }];
    expect(patchesFrom({ bones: [{}, { skinOnly: true }], slots, clips }).map(({ blend }) => blend)).toEqual([
      'multiply',
      'additive',
    ]);
  });
});

describe('clipping', () => {
  /** A digit is a clip that ends at that slot, p a picture, - nothing, and x a picture on an inactive bone. */
  function clipsOf(layout: string, order?: number[]) {
    const slots = Array.from(layout, (sign, slot) => ({
      bone: sign === 'x' ? 1 : 0,
      holds: sign === '-' ? [] : [/\d/.test(sign) ? clipping([slot, 0, 9, 0, 9, 9], Number(sign)) : region()],
    }));
    const clips = order && [{ drawOrder: { times: [0], values: [order] } }];
    return patchesFrom({ bones: [{}, { skinOnly: true }], slots, clips })
      .map(({ clip }) => clip?.[0] ?? '.')
      .join('');
  }

  // For each picture, the slot that clips it. Spine's runtime 4.2.119 keeps the same rules.
  it.each([
    ['up to and including its end slot', 'p3ppp', '.11.'],
    ['up to an empty end slot', '2p-p', '0.'],
    ['to the front if it ends at itself', 'p1pp', '.11'],
    ['to the front if its end slot is behind it', 'p0pp', '.11'],
    ['in turn with a later one', '1pp4pp', '0.3.'],
    ['in spite of another that starts meanwhile', '3p5ppp', '00..'],
    ['past an end slot that shows another clip', '2p3pp', '000'],
  ])('holds %s', (_, layout, clips) => expect(clipsOf(layout)).toBe(clips));

  it('goes by the draw order', () => expect(clipsOf('2ppp', [1, 0, 3, 2])).toBe('.00'));

  it('ends at an end slot that the skin leaves out', () => expect(clipsOf('2pxp')).toBe('0.'));

  it('has the polygon that the runtime gives, deformed and carried by its bone', () => {
    const slots = [{ holds: [clipping([0, 0, 10, 0, 3, 3, 0, 10], 0)] }, { holds: [region()] }];
    const [patch] = patchesFrom(
      { bones: [{ x: 5, y: 2, rotation: 30, scaleX: 2 }], slots, clips: deformed(4, [2, -1]) },
      0.5,
    );
    expect(rounded(patch!.clip!)).toEqual([5, -2, 22.3205, -12, 10.6782, -8.1651, 0, -10.6603]);
  });
});

describe('boxes', () => {
  it('cover only what a clip lets through', () => {
    const slots = [clipping([0, 0, 50, 0, 0, 50], 0), region(), region({ x: -500 })].map((held) => ({ holds: [held] }));
    expect(boxOfPatches(patchesFrom({ slots }))).toEqual({ x: 0, y: -5, width: 10, height: 5 });
    expect(boxOfPatches([])).toEqual({ x: 0, y: 0, width: 0, height: 0 });
  });

  it('depend on the skin', () => {
    const rig = rigFrom({
      bones: [{}, { y: 100, skinOnly: true }],
      slots: [0, 1].map((bone) => ({ bone, holds: [region()] })),
      skins: [{ name: 'hatted', entries: [], bones: [1], constraints: [] }],
    });
    expect([setupBox(rig, -1), setupBox(rig, 1)]).toEqual([
      { x: -10, y: -5, width: 20, height: 10 },
      { x: -10, y: -105, width: 20, height: 110 },
    ]);
  });
});
