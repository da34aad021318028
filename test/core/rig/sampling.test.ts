import { describe, expect, it } from 'vitest';
import type { ClipData, SEQUENCE_MODES } from '../../../core/rig/data.js';
import { imageOf } from '../../../core/rig/patches.js';
import { BONE_SIZE, ROTATION, X, type Rig } from '../../../core/rig/rig.js';
import { sample } from '../../../core/rig/sampling.js';
import { WHOLE, channel, ik, mesh, region, rigFrom, rounded } from './drafts.js';

function poseAt(rig: Rig, seconds: number, active?: Uint8Array) {
  const pose = rig.newPose();
  pose.numbers.fill(NaN);
  sample(rig, 0, seconds, pose, active);
  return pose;
}

function xsAt(keys: ReturnType<typeof channel>, times: number[]) {
  const rig = rigFrom({ bones: [{ x: 7 }], clips: [{ channels: [keys] }] });
  return rounded(times.map((time) => poseAt(rig, time).numbers[X]!));
}

describe('channels', () => {
  it('keep the set-up value before the first key, and the last value after the last', () => {
    expect(xsAt(channel(['bone', 0, X], [1, 2, 4], [10, 20, 0]), [0, 1, 1.5, 3, 4, 9])).toEqual([7, 10, 15, 10, 0, 0]);
  });

  it('step exactly on a key', () => {
    expect(xsAt(channel(['bone', 0, X], [0, 1], [10, 20], 'stepped'), [0, 0.9999, 1])).toEqual([10, 10, 20]);
  });

  it('jump between two keys at one time', () => {
    expect(xsAt(channel(['bone', 0, X], [0, 1, 1, 2], [0, 10, 50, 60]), [0.5, 1, 1.5])).toEqual([5, 50, 55]);
  });

  it('play a Bézier as ten straight segments', () => {
    // These handles make time even and the value 1000 t³.
    const cubic = channel(['bone', 0, X], [0, 3], [0, 1000], [1, 0, 2, 0]);
    expect(xsAt(cubic, [0.3, 0.45, 0.6, 1.5, 2.85])).toEqual([1, 4.5, 8, 125, 864.5]);
  });

  it('stay between their keys when handles lie outside them in time', () => {
    const times = Array.from({ length: 21 }, (_, i) => i / 20);
    const values = xsAt(channel(['bone', 0, X], [0, 1], [0, 10], [4, 0, -3, 10]), times);
    expect(values).toEqual(values.toSorted((one, other) => one - other));
    expect([values[0], values[20]]).toEqual([0, 10]);
  });

  it('keep the slope of a segment that runs past its key', () => {
    // The first segment ends at time 1.216 and value 1.
    expect(xsAt(channel(['bone', 0, X], [0, 1], [0, 1000], [5, 0, 0, 0]), [0.608, 1])).toEqual([0.5, 1000]);
  });

  it('reach slots, constraints and curves', () => {
    const addresses = [
      ['slot', 0, 3],
      ['constraint', 0, 0],
      ['curve', 1, 0],
    ] as const;
    const channels = addresses.map((address) => channel([...address], [0, 1], [0, 1]));
    const rig = rigFrom({
      bones: [{}, {}, { parent: 0 }],
      slots: [{ holds: [] }],
      constraints: [ik([1], 2)],
      curves: ['a', 'b'],
      clips: [{ channels }],
    });
    const { numbers } = poseAt(rig, 0.25);
    expect([rig.slotsAt + 3, rig.constraintsAt, rig.curvesAt + 1, rig.curvesAt].map((at) => numbers[at])).toEqual([
      0.25, 0.25, 0.25, 0,
    ]);
  });

  it('leave inactive bones and their slots as they are set up', () => {
    const channels = [0, 1].map((bone) => channel(['bone', bone, ROTATION], [0], [30]));
    const rig = rigFrom({
      bones: [{}, {}],
      slots: [{ bone: 1, holds: [] }],
      clips: [{ channels: [...channels, channel(['slot', 0, 0], [0], [0])] }],
    });
    const { numbers } = poseAt(rig, 0, Uint8Array.of(1, 0));
    expect([numbers[ROTATION], numbers[BONE_SIZE + ROTATION], numbers[rig.slotsAt]]).toEqual([30, 0, 1]);
  });
});

it('gives the set-up pose for clip -1', () => {
  const rig = rigFrom({ clips: [{ channels: [channel(['bone', 0, X], [0], [5])] }] });
  const pose = poseAt(rig, 0);
  sample(rig, -1, 0, pose);
  expect(pose).toEqual(rig.setup);
});

it('switches attachments and the draw order on their keys', () => {
  const clip: Partial<ClipData> = {
    choices: [{ of: 'slot', index: 0, field: 0, times: [1, 2], values: [1, -1] }],
    drawOrder: {
      times: [1, 2],
      values: [
        [1, 0],
        [0, 1],
      ],
    },
  };
  const rig = rigFrom({ slots: [{ holds: [region(), region()] }, { holds: [] }], clips: [clip] });
  const seen = [0.9, 1, 1.9, 2].map((time) => poseAt(rig, time).choices);
  expect(seen.map((choices) => choices[rig.attachmentsAt])).toEqual([0, 1, 1, -1]);
  expect(seen.map((choices) => choices[rig.orderAt])).toEqual([0, 1, 1, 0]);
});

it('mixes deform keys that move different points', () => {
  const values = [
    { start: 0, offsets: [4, 8] },
    { start: 1, offsets: [2, 6] },
    { start: 5, offsets: [1, 9, 9] },
  ];
  const keys = { slot: 0, attachment: 0, times: [1, 2, 3], values, easings: ['linear', 'stepped', 'linear'] } as const;
  const rig = rigFrom({
    slots: [{ holds: [mesh(), mesh()] }],
    clips: [{ deforms: [keys] }, { deforms: [{ ...keys, attachment: 1 }] }],
  });
  const offsetsAt = (time: number) => rounded(poseAt(rig, time).numbers.slice(rig.deformsAt, rig.deformsAt + 7));
  expect([0, 1.5, 2.9, 3].map(offsetsAt)).toEqual([
    [0, 0, 0, 0, 0, 0, 0],
    [2, 5, 3, 0, 0, 0, 0],
    [0, 2, 6, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 1, 0],
  ]);
});

describe('sequences', () => {
  const frames = region({ images: [WHOLE, WHOLE, WHOLE, WHOLE], setupImage: 3 });
  const keys = (attachment: number, mode: (typeof SEQUENCE_MODES)[number]) => ({
    slot: 0,
    attachment,
    times: [0.1],
    values: [{ mode, index: 1, delay: 0.1 }],
  });

  // As Spine's runtime 4.2.119 plays them.
  it.each([
    ['hold', '3111111111'],
    ['once', '3123333333'],
    ['loop', '3123012301'],
    ['pingpong', '3123210123'],
    ['onceReverse', '3210000000'],
    ['loopReverse', '3210321032'],
    ['pingpongReverse', '3210123210'],
  ] as const)('play %s', (mode, images) => {
    const rig = rigFrom({ slots: [{ holds: [frames] }], clips: [{ sequences: [keys(0, mode)] }] });
    expect(Array.from(images, (_, i) => imageOf(rig, poseAt(rig, i / 10), 0)).join('')).toBe(images);
  });

  it('of one slot keep apart, and a linked one follows its source', () => {
    const holds = [frames, frames, { ...frames, follows: 0 }, frames];
    const rig = rigFrom({ slots: [{ holds }], clips: [{ sequences: [keys(0, 'loop'), keys(1, 'hold')] }] });
    expect(holds.map((_, i) => imageOf(rig, poseAt(rig, 0.25), i))).toEqual([2, 1, 2, 3]);
  });
});
