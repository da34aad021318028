import { describe, expect, it } from 'vitest';
import { retarget } from '../../../core/rig/retarget.js';
import { Rig } from '../../../core/rig/rig.js';
import { sample } from '../../../core/rig/sampling.js';
import { hiker, indexOf } from '../graph/gait/hiker.js';
import { channel, rigFrom, rounded, solved } from './drafts.js';

function worldAt(rig: Rig, clip: number, seconds: number, bone: number) {
  const pose = rig.newPose();
  sample(rig, clip, seconds, pose);
  const [a, , c, , x, y] = solved(rig, pose).world.subarray(bone * 6);
  return rounded([x!, y!, (Math.atan2(c!, a!) * 180) / Math.PI]);
}

const borrowed = (from: Rig, clip: number, to: Rig, pairs: [number, number][]) =>
  new Rig({ ...to.data, clips: [retarget(from.data, from.data.clips[clip]!, to.data, new Map(pairs))] });
const near = (values: number[], digits: number) => values.map((value): unknown => expect.closeTo(value, digits));

describe('retarget', () => {
  const walk = indexOf(hiker.data.clips, 'walk');
  const foot = indexOf(hiker.data.bones, 'foot-r');
  const all = hiker.data.bones.map((_, i): [number, number] => [i, i]);
  const body = all.filter(([i]) => !hiker.data.bones[i]!.name.includes('target'));

  it('applies differences from the set-up pose', () => {
    const from = rigFrom({
      bones: [{}, { x: 10, rotation: 30 }],
      clips: [{ channels: [channel(['bone', 1, 2], [0, 1], [30, 70])] }],
    });
    const to = rigFrom({ bones: [{}, { x: 10, rotation: -90 }] });
    expect(
      worldAt(
        borrowed(from, 0, to, [
          [0, 0],
          [1, 1],
        ]),
        0,
        0.5,
        1,
      ),
    ).toEqual([10, 0, -70]);
  });

  it('keeps the direction of a move under a turned parent, and scales its length', () => {
    const channels = [
      channel(['bone', 1, 0], [0, 1], [0, 10]),
      channel(['bone', 1, 1], [0, 0.5], [100, 120], 'stepped'),
    ];
    const from = rigFrom({ bones: [{}, { y: 100 }], clips: [{ channels }] });
    const to = rigFrom({ bones: [{ rotation: 45 }, { x: 200 * Math.SQRT1_2, y: 200 * Math.SQRT1_2 }] });
    const rig = borrowed(from, 0, to, [
      [0, 0],
      [1, 1],
    ]);
    expect([0.4, 0.5].map((time) => worldAt(rig, 0, time, 1))).toEqual([
      [8, 200, 45],
      [10, 240, 45],
    ]);
  });

  it('has a bone make the turn of one above it that the target lacks', () => {
    const channels = [channel(['bone', 1, 2], [0, 1], [0, 20]), channel(['bone', 2, 2], [0, 1], [0, 30])];
    const from = rigFrom({ bones: [{}, { x: 10 }, { x: 10 }], clips: [{ channels }] });
    expect(
      worldAt(
        borrowed(from, 0, rigFrom({ bones: [{}, { x: 20 }] }), [
          [0, 0],
          [2, 1],
        ]),
        0,
        1,
        1,
      ),
    ).toEqual([20, 0, 50]);
  });

  it('doubles the stride of a character twice the size, and keeps the events', () => {
    const bones = hiker.data.bones.map((it) => ({ ...it, x: it.x * 2, y: it.y * 2, length: it.length * 2 }));
    const rig = borrowed(hiker, walk, new Rig({ ...hiker.data, bones }), all);
    for (const time of [0.1, 0.6]) {
      const [x, y, tilt] = worldAt(hiker, walk, time, foot);
      expect(worldAt(rig, 0, time, foot)).toEqual(near([x! * 2, y! * 2, tilt!], 1));
    }
    expect(rig.data.clips[0]!.events).toEqual(hiker.data.clips[walk]!.events);
  });

  it.each([
    ['has no IK', new Rig({ ...hiker.data, constraints: [], clips: [] })],
    ['has IK targets that the map leaves out', hiker],
  ])('bends the legs of a character that %s', (_, to) => {
    const rig = borrowed(hiker, walk, to, body);
    for (const time of [0.1, 0.6])
      expect(worldAt(rig, 0, time, foot)).toEqual(near(worldAt(hiker, walk, time, foot), 0));
  });
});
