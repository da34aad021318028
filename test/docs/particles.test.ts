import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { isSerious } from '../../core/diagnostics/problem.js';
import type { Film } from '../../core/film/film.js';
import { animationsOf, Effect } from '../../core/particles/effect.js';
import { exportSpine } from '../../core/particles/export/spine.js';
import { patchesOfFrame } from '../../core/particles/patches.js';
import { readParticles } from '../../core/particles/reading.js';
import { PARTICLE_FIELDS } from '../../core/particles/schema/file.js';
import type { ParticleField } from '../../core/particles/schema/field.js';
import { Player } from '../../core/scene/player.js';
import { folderOf, POSES, PRESETS } from '../../scripts/particles/presets.js';
import { inRoot } from '../../scripts/project.mjs';
import { Batch } from '../../server/batch.js';
import { analysisOf } from '../../server/script/script-document.js';
import { analyseText } from '../core/film-of.js';
import { blocksIn, read, scriptsIn } from './pages.js';

const PAGE = 'docs/manual/粒子特效.md';
const example = analysisOf(await new Batch().open(inRoot('examples/trail/守岁.juben')))!;
const presets = example.catalogue.assets.flatMap(({ name, forms }) =>
  forms.flatMap(({ particles }) => (particles ? [{ name, file: particles }] : [])),
);
const fileOf = (preset: string) => presets.find(({ name }) => name === preset)!.file;

/** The actors that show particles at some half second of a film. */
function emittersIn(film: Film) {
  const player = new Player(film);
  const names = new Set<string>();
  for (let atMs = 0; atMs < film.durationMs; atMs += 500)
    for (const node of player.sceneAt(atMs).nodes)
      if (node.type === 'art' && node.layers.some((layer) => layer.type === 'skin' && layer.isLoose))
        names.add(node.name);
  return [...names].sort();
}

describe.each(PRESETS)('the preset %s', (preset) => {
  const file = fileOf(preset);

  it('has just the images that it uses, in its own folder', () => {
    const pictures = file.systems.flatMap(({ images, trails }) => [
      ...images.flatMap((image) => image.pictures),
      ...trails.map(({ picture }) => picture),
    ]);
    const present = readdirSync(path.join(folderOf(preset), 'images')).map((name) => `images/${name}`);
    expect(new Set(pictures.map((picture) => picture.file && picture.path))).toEqual(new Set(present));
  });

  it('has a thumbnail, of a moment when it shows something', () => {
    const png = readFileSync(inRoot(`examples/trail/previews/${preset}.png`));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([240, 180]);
    expect(patchesOfFrame(file, new Effect(file).playAt(POSES[preset].seconds)).length).toBeGreaterThan(20);
  });

  it('exports with no notice, in under a megabyte, and with under a quarter of its keys if they are Bézier', () => {
    const result = exportSpine(file);
    if ('problems' in result) throw new Error(result.problems.join('\n'));
    expect(result.notices).toEqual([]);
    expect(Buffer.byteLength(result.text)).toBeLessThan(2 ** 20);
    const { keysBefore, keysAfter } = result.report;
    expect(keysAfter / keysBefore).toBeLessThan(file.export.interpolation === 'bezier' ? 0.25 : 1);
  });
});

describe('the presets together', () => {
  it('show trails, sequences, loops, colliders, paths and both kinds of key', () => {
    const files = presets.map(({ file }) => file);
    const systems = files.flatMap((file) => file.systems);
    expect(systems.some(({ trails }) => trails.length > 0)).toBe(true);
    expect(systems.some(({ images }) => images.some(({ pictures }) => pictures.length > 1))).toBe(true);
    expect(systems.some(({ follow, emitter }) => follow.path || emitter.follow.path)).toBe(true);
    expect(files.some(({ colliders }) => colliders.length > 0)).toBe(true);
    expect(new Set(files.map((file) => animationsOf(file).length))).toEqual(new Set([1, 3]));
    expect(new Set(files.map((file) => file.export.interpolation))).toEqual(new Set(['linear', 'bezier']));
  });

  it('all play in the example film, which has art for every actor', () => {
    expect(example.problems.filter(({ severity }) => severity !== 'hint')).toEqual([]);
    expect(emittersIn(example.film)).toEqual([...PRESETS, '小烟花'].sort());
  });
});

describe('the pages on particles', () => {
  it.each(scriptsIn(PAGE))('can play the script at $place, and it shows the fire', async ({ text }) => {
    const { film, problems } = await analyseText(text, example.catalogue);
    expect(problems.filter(isSerious)).toEqual([]);
    expect(emittersIn(film)).toEqual(['火焰']);
  });

  it.each(blocksIn(PAGE).filter(({ info }) => info === 'json particles'))('can play the file at $place', ({ text }) => {
    const { file, problems } = readParticles(text, () => undefined);
    expect(problems).toEqual([]);
    expect(patchesOfFrame(file!, new Effect(file!).playAt(0.5)).length).toBeGreaterThan(20);
  });

  it('lists every key of the format', () => {
    const keysIn = ({ properties = {}, item }: ParticleField): string[] => [
      ...Object.entries(properties).flatMap(([key, field]) => [key, ...keysIn(field)]),
      ...(item ? keysIn(item) : []),
    ];
    const page = read('docs/manual/粒子文件的键.md');
    const listed = [...page.matchAll(/^\| `(?:[^`]*\.)?(\w+)`/gm)].map((row) => row[1]);
    expect(keysIn(PARTICLE_FIELDS).filter((key) => !listed.includes(key))).toEqual(['$schema']);
  });
});
