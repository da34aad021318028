import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Listing } from '../../core/particles/export/listing.js';
import { projectWith } from '../server/project-folder.js';
import { juben, jubenIn } from './juben.js';

const COMET = JSON.stringify({
  systems: [
    {
      name: '彗星',
      emission: { mode: 'burst', count: 1 },
      emitter: { direction: -90, spread: 0 },
      lifetime: 0.5,
      speed: 120,
      spinn: 5,
      images: [{ image: '没有.png' }],
      trails: [{ boneCount: 3 }],
    },
  ],
  export: { fps: 20, omitFps: true },
});
const FILES = { '彗星.particles.json': COMET };

it('exports under the default name, with options before settings, and tells of keys and images', () => {
  const project = projectWith(FILES);
  const run = jubenIn(
    project.pathOf(),
    'export',
    'spine',
    '彗星.particles.json',
    '--no-omit-fps',
    '--images-path',
    '图/',
  );
  expect(run.status).toBe(0);
  expect(run.stdout).toMatch(/SpineParticle\.json.*关键帧从 \d+ 个精简到 \d+ 个/);
  expect(run.stderr.match(/找不到图片「没有.png」|不认识「spinn」/g)).toHaveLength(2);
  expect(JSON.parse(readFileSync(project.pathOf('SpineParticle.json'), 'utf8'))).toMatchObject({
    skeleton: { spine: '4.2', images: '图/', fps: 20 },
  });
});

it('lists frames by exported bone, with y up', () => {
  const { fps, animations } = juben(
    FILES,
    'particles 彗星.particles.json --json --fps 10',
  ).json() as unknown as Listing;
  const { frames } = animations[0]!;
  expect([fps, frames[0], frames[1]!.length]).toEqual([10, [], 1]);
  expect(frames[3]![0]!.y - frames[2]![0]!.y).toBeCloseTo(12);
  expect(frames[1]![0]!.trail.map(({ bone }) => bone)).toEqual([0, 1, 2].map((i) => `_particle_000_trail_1_${i}`));
});

it('writes nothing for a file with errors', () => {
  const project = projectWith({ '坏.particles.json': '{ "systems": [{ "lifetime": "久" }] }' });
  const run = jubenIn(project.pathOf(), 'export', 'spine', '坏.particles.json', '-o', '出.json', '--json');
  expect([run.status, existsSync(project.pathOf('出.json'))]).toEqual([1, false]);
  expect(run.json().diagnostics).toMatchObject([{ line: 1, severity: 'error' }]);
});

it.each([
  ['export spine 彗星.particles.json -o 彗星.particles.json', '请换个名字'],
  ['export spine 彗星.particles.json --fps 0', '1 到 240'],
  ['export srt 片.juben -o 片.srt --fps 60', '是给 spine 的'],
  ['particles 片.juben', '不是粒子特效'],
])('turns down %s', (args, words) => {
  const { status, stderr } = juben({ ...FILES, '片.juben': '' }, args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});
