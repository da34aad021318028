import { describe, expect, it } from 'vitest';
import { isSerious } from '../../core/diagnostics/problem.js';
import { NO_IMAGES } from '../../core/spine/images.js';
import { posesOf } from '../../core/spine/poses.js';
import { readSkeleton } from '../../core/spine/skeleton.js';
import { inRoot } from '../../scripts/project.mjs';
import { Batch } from '../../server/batch.js';
import { analysisOf } from '../../server/script/script-document.js';
import { analyseText } from '../core/film-of.js';
import { read, scriptsIn } from './pages.js';

const rig = readSkeleton(read('examples/trail/素材/角色/阿枫/hiker.json'), NO_IMAGES).rig!;
const film = analysisOf(await new Batch().open(inRoot('examples/trail/山顶见.juben')))!;

function bonesAt(name: string, frame: number) {
  const clip = rig.clips.findIndex((each) => each.name === name);
  return posesOf(rig, clip, -1, [frame / 30])[0]!.bones;
}

function expectSamePose(name: string, frame: number, other: number) {
  const wanted = Object.values(bonesAt(name, other)).flat();
  expect(Object.values(bonesAt(name, frame)).flat()).toEqual(wanted.map((value): unknown => expect.closeTo(value, 1)));
}

describe('the example hiker', () => {
  it.each([
    { name: 'walk', frames: 24, planted: 13, speed: 210 },
    { name: 'run', frames: 18, planted: 5, speed: 480 },
  ])('keeps a planted foot still when its $name moves at $speed px a second', ({ name, frames, planted, speed }) => {
    for (const [foot, lands] of [
      ['foot-r', 0],
      ['foot-l', frames / 2],
    ] as const) {
      const start = bonesAt(name, lands)[foot]![4]!;
      for (let since = 0; since <= planted; since += 0.5) {
        const [, , tilt, , x, y] = bonesAt(name, (lands + since) % frames)[foot]!;
        expect(x! + (speed * since) / 30).toBeCloseTo(start, 1);
        expect(y).toBeCloseTo(24, 1);
        expect(tilt).toBeCloseTo(0, 2);
      }
    }
  });

  it.each([
    ['idle', 0, 72],
    ['walk', 0, 24],
    ['run', 0, 18],
    ['wave', 0, 48],
    ['hurt', 0, 18],
    ['cheer', 0, 36],
    ['cheer', 9, 24],
  ])('joins %s up between frames %i and %i', expectSamePose);

  it('leaps 360 px on its root', () => {
    expect(bonesAt('leap', 39).root![4]).toBeCloseTo(360);
  });

  it('is in a film that has art for every actor', () => {
    expect(film.problems.filter(({ severity }) => severity !== 'hint')).toEqual([]);
    const hiker = film.catalogue.assets.find(({ rigging }) => rigging)!;
    expect(hiker.forms.map(({ name }) => name)).toEqual(expect.arrayContaining(['便装', '雨衣']));
  });

  it.each(scriptsIn('docs/manual/骨骼动画.md'))('can play the script at $place', async ({ text }) => {
    expect((await analyseText(text, film.catalogue)).problems.filter(isSerious)).toEqual([]);
  });
});
