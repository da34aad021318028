// Each line of recorded.jsonl is a small skeleton of our own, with the world matrices that Spine's runtime 4.2.119 gave
// after playing it for some steps. The step is no multiple of a physics tick, so rounding never decides when one is due.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Rig } from '../../../../core/rig/rig.js';
import { sample } from '../../../../core/rig/sampling.js';
import { Skeleton } from '../../../../core/rig/skeleton.js';
import { newSprings, restSprings } from '../../../../core/rig/springs.js';
import { NO_IMAGES } from '../../../../core/spine/images.js';
import { readSkeleton } from '../../../../core/spine/skeleton.js';

const STEP = 0.017;

const recordings = readFileSync(new URL('recorded.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map(
    (line) => JSON.parse(line) as { name: string; steps: number; skeleton: object; world: Record<string, number[]> },
  );

it.each(recordings)('agrees with Spine on $name', ({ steps, skeleton: document, world }) => {
  const rig = new Rig(readSkeleton(JSON.stringify(document), NO_IMAGES).rig!);
  const [skeleton, pose, springs] = [new Skeleton(rig), rig.newPose(), newSprings(rig)];
  for (let step = 0; step <= steps; step++) {
    for (const { constraint, times } of rig.data.clips[0]!.resets)
      if (times.some((time) => Math.ceil(time / STEP) === step)) restSprings(rig, springs, constraint);
    sample(rig, 0, Math.fround(step * STEP), pose);
    skeleton.solve(pose, springs, STEP);
  }
  const got = rig.data.bones.map(({ name }, i) => [name, [...skeleton.world.subarray(i * 6, i * 6 + 6)]]);
  const wanted = Object.entries(world).map(([name, matrix]) => [
    name,
    matrix.map((n): unknown => expect.closeTo(n, 2)),
  ]);
  expect(Object.fromEntries(got)).toEqual(Object.fromEntries(wanted));
});
