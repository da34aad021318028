import { describe, expect, it } from 'vitest';
import type { Patch } from '../../../core/rig/patch.js';
import { patchesOf } from '../../../core/rig/patches.js';
import { Rig } from '../../../core/rig/rig.js';
import { sample } from '../../../core/rig/sampling.js';
import { Skeleton } from '../../../core/rig/skeleton.js';
import { atlasImages, readAtlas } from '../../../core/spine/atlas.js';
import { readSkeleton } from '../../../core/spine/skeleton.js';
import recorded from './recorded.json' with { type: 'json' };
import { ATLAS, CHIMES, STUDIES } from './skeletons.js';

function rigFrom(document: object) {
  const images = atlasImages(readAtlas(ATLAS).atlas!, (path) => ({ file: { path, stamp: '' }, width: 1, height: 1 }));
  const { rig, problems } = readSkeleton(JSON.stringify(document), images);
  expect(problems).toEqual([]);
  return new Rig(rig!);
}

const SEEN = {
  // Players start a region at different corners, so these are sorted by their place on the page.
  corners: ({ points, uvs }: Patch) =>
    Array.from({ length: uvs.length / 2 }, (_, i) => [
      uvs[2 * i]!,
      uvs[2 * i + 1]!,
      points[2 * i]!,
      -points[2 * i + 1]!,
    ])
      .sort((a, b) => Math.round((a[0]! - b[0]!) * 1e5) || a[1]! - b[1]!)
      .flat(),
  // The flames lie side by side across their page, from number 8 on.
  image: ({ uvs }: Patch) => [8 + Math.floor(uvs[0]! * 4)],
  colours: ({ light, dark = [0, 0, 0] }: Patch) => [...light, ...dark],
};

describe.each(Object.entries(STUDIES))('%s', (study, { document, times, skins = ['default'], seen }) => {
  const cases = Object.keys(document.animations).flatMap((animation) => skins.map((skin) => [animation, skin]));

  it.each(cases)('%s in %s plays as it does in Spine', (animation, skin) => {
    const rig = rigFrom(document);
    const [skeleton, pose] = [new Skeleton(rig), rig.newPose()];
    const clip = rig.data.clips.findIndex(({ name }) => name === animation);
    skeleton.wear(rig.data.skins.findIndex(({ name }) => name === skin));
    const frames = times.map((time) => {
      sample(rig, clip, Math.fround(time), pose);
      skeleton.solve(pose);
      return patchesOf(skeleton, pose).flatMap(SEEN[seen]);
    });
    const wanted = (recorded as Record<string, number[][]>)[`${study}: ${animation} in ${skin}`]!;
    expect(frames).toEqual(wanted.map((frame) => frame.map((value): unknown => expect.closeTo(value, 3))));
  });
});

it('reads events as Spine does, with the values of their definition unless a key has its own', () => {
  const rig = rigFrom(CHIMES);
  const heard = rig.data.clips[0]!.events;
  expect(heard.map(({ time, name, int = 0, float = 0, string = '' }) => [time, name, int, float, string])).toEqual([
    [0, 'knock', 0, 0, ''],
    [Math.fround(0.1), 'bell', 3, 0.5, 'low'],
    [Math.fround(0.1), 'bell', 0, 0.5, ''],
    [Math.fround(0.7), 'knock', -2, 1.25, '咚'],
  ]);
  expect(rig.data.clips[0]?.duration).toBe(Math.fround(0.7));
});
