import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import type { Curve, ParticleFile } from '../../../core/particles/data.js';
import { type Change, changed } from '../../../core/particles/editing/change.js';
import {
  addPoint,
  handleAt,
  moveHandle,
  movePoint,
  removePoint,
  resetHandle,
  setCurve,
} from '../../../core/particles/editing/curves.js';
import {
  addObject,
  addResource,
  copyObject,
  moveObject,
  namesIn,
  removeObject,
  renameObject,
  resetResource,
  setSizeMode,
} from '../../../core/particles/editing/objects.js';
import { applyPreset, crowdedBy, imagesIn, presetOf } from '../../../core/particles/editing/presets.js';
import { fileOf } from '../../../core/particles/file.js';

const read = (text: string) => fileOf(parse(text));
const after = (text: string, change: (file: ParticleFile) => Change) => read(changed(text, change(read(text))));

const TEXT = `{
  "loopSeconds": 3,
  "systems": [
    // It circles.
    {
      "name": "萤",
      "emission": { "mode": "loop" },
      "emitter": { "follow": { "path": "Path2" } },
      "collides": false,
      "opacityCurve": { "mode": "bezier", "points": [{ "x": 0, "y": 0, "outX": 0.1, "outY": 1 }, { "x": 1, "y": 1, "inX": -0.2, "inY": 0 }] },
      "images": [{ "frames": ["a.png", "b.png"], "weight": 3 }],
      "trails": [{ "image": "a.png", "trailRatio": 40, "length": 250, "widthSizeMode": "random", "widthMin": 20, "widthMax": 60 }]
    },
    {}
  ],
  "colliders": [{ "follow": { "path": "Path1" } }],
  "paths": [{}, { "closed": true }],
  "editor": { "background": { "image": "night.png" } }
}`;
const FILE = read(TEXT);
const TRAIL = ['systems', 0, 'trails', 0];

describe('objects', () => {
  it('adds one under a free name, until the list is full', () => {
    expect(
      namesIn(
        after('{}', (file) => addObject(file, 'systems')),
        'systems',
      ),
    ).toEqual(['ParticleSystem1', 'ParticleSystem2']);
    expect(after(TEXT, (file) => addObject(file, 'paths')).paths[2]).toMatchObject({ name: 'Path3' });
    const full = JSON.stringify({ systems: Array(32).fill({}) });
    expect(addObject(read(full), 'systems')(full)).toEqual([]);
    expect(crowdedBy(read(full), TEXT)).toBe('systems');
    expect(applyPreset(read(full), TEXT)(full)).toEqual([]);
  });

  it('copies a system with its handles and trail sizes, and changes no other', () => {
    const { systems } = after(TEXT, (file) => copyObject(file, 'systems', 0));
    expect(systems).toEqual([
      FILE.systems[0],
      { ...FILE.systems[0], name: '萤_2', seed: expect.any(Number) },
      FILE.systems[1],
    ]);
    expect(systems[1]!.seed).not.toBe(systems[0]!.seed);
  });

  it('keeps how systems look when they are moved or renamed', () => {
    expect(after(TEXT, (file) => moveObject(file, 'systems', 1, 0)).systems).toEqual(FILE.systems.toReversed());
    expect(after(TEXT, (file) => renameObject(file, 'systems', 0, 'root')).systems[0]).toEqual({
      ...FILE.systems[0],
      name: 'root_2',
    });
  });

  it('keeps followers in step with their paths', () => {
    expect(after(TEXT, (file) => renameObject(file, 'paths', 1, '圈')).systems[0]!.emitter.follow.path).toBe('圈');
    const text = changed(TEXT, removeObject(FILE, 'paths', 0));
    expect(text).not.toContain('Path1');
    expect(read(text).systems).toEqual(FILE.systems);
  });
});

describe('resources', () => {
  const STANDARD = {
    trailResourceVersion: 6,
    trailRatio: 100,
    length: 100,
    width: 100,
    lengthMin: 100,
    widthMax: 100,
    widthSizeMode: 'fixed',
  };

  it('starts new and reset trails at 100', () => {
    expect(after('{}', () => addResource(0, 'trails')).systems[0]!.trails).toMatchObject([STANDARD]);
    expect(after(TEXT, () => resetResource(TRAIL)).systems[0]!.trails).toMatchObject([{ ...STANDARD, image: 'a.png' }]);
  });

  it('puts a named image in place of the implied one', () => {
    expect(after('{}', () => addResource(0, 'images', 'a.png')).systems[0]!.images).toMatchObject([{ image: 'a.png' }]);
    expect(after('{}', () => addResource(0, 'images')).systems[0]!.images).toHaveLength(2);
  });

  it('starts a random range from the fixed value, and keeps one that was set up', () => {
    const switched = (text: string, size: 'length' | 'width', mode: 'fixed' | 'random') =>
      changed(text, setSizeMode(TRAIL, read(text).systems[0]!.trails[0]!, size, mode));
    const current = changed(TEXT, (text) => [
      { offset: text.indexOf('"trailRatio"'), length: 0, content: '"trailResourceVersion": 6, ' },
    ]);
    const text = switched(switched(switched(current, 'length', 'random'), 'width', 'fixed'), 'width', 'random');
    expect(read(text).systems[0]!.trails).toMatchObject([
      { lengthMode: 'random', lengthMin: 250, lengthMax: 250, widthMin: 20, widthMax: 60 },
    ]);
  });
});

describe('presets', () => {
  it('adds one with its comments, renaming what clashes', () => {
    const text = changed(TEXT, applyPreset(FILE, TEXT, { imagePath: (path) => `art/${path}` }));
    const file = read(text);
    expect(file.systems.slice(0, 2)).toEqual(FILE.systems);
    expect(file.systems[2]).toMatchObject({
      name: '萤_2',
      seed: FILE.systems[0]!.seed,
      emitter: { follow: { path: 'Path2_2' } },
    });
    expect(file.colliders[1]!.follow.path).toBe('Path1_2');
    expect(imagesIn(text)).toEqual(['a.png', 'b.png', 'art/a.png', 'art/b.png']);
    expect(text.match(/\n {4}\/\/ It circles/g)).toHaveLength(2);
  });

  it('replaces a file’s objects, but not its settings', () => {
    const file = after('{ "export": { "fps": 60 } }', (own) =>
      applyPreset(own, presetOf(TEXT, FILE), { replace: true }),
    );
    expect(file).toEqual({ ...FILE, export: { ...FILE.export, fps: 60 }, editor: read('{}').editor });
  });

  it('cuts out one system with only what it uses', () => {
    const text = presetOf(TEXT, FILE, { system: 0 });
    expect(read(text)).toMatchObject({ systems: [FILE.systems[0]], colliders: [], paths: [FILE.paths[1]] });
    expect(text).toContain('// It circles.');
    expect(text).not.toContain('night.png');
  });

  it('changes nothing for a broken preset', () => {
    expect(applyPreset(FILE, '{ "systems": [', { replace: true })(TEXT)).toEqual([]);
  });
});

describe('curves', () => {
  const HILL: Curve = {
    mode: 'followExport',
    points: [
      { x: 0, y: 0 },
      { x: 0.6, y: 0.9 },
      { x: 1, y: 0 },
    ],
  };

  it('has handles at a third until they are moved, and stores them from their point', () => {
    expect(handleAt(HILL, 0, 'out')).toEqual([expect.closeTo(0.2), expect.closeTo(0.3)]);
    expect(handleAt(HILL, 0, 'in')).toBeUndefined();
    const bent = moveHandle(HILL, 1, 'in', [-5, 1]);
    expect(bent.points[1]).toEqual({ x: 0.6, y: 0.9, inX: -0.6, inY: 0.1 });
    expect(resetHandle(bent, 1, 'in')).toEqual(HILL);
  });

  it('keeps points in order and within limits', () => {
    expect(movePoint(HILL, 1, [2, 7], { most: 1 }).points[1]).toEqual({ x: 0.999, y: 1 });
    expect(addPoint(HILL, [0.3, -1], { least: 0 }).points[1]).toEqual({ x: 0.3, y: 0 });
    expect(addPoint(HILL, [0.6, 0])).toBe(HILL);
    expect(removePoint(removePoint(removePoint(HILL, 0), 0), 0).points).toHaveLength(1);
  });

  it('writes the short form while that says it all', () => {
    const written = (curve: Curve) => changed('{ "c": [1, 0] }', setCurve(['c'], curve));
    expect(written(movePoint(HILL, 1, [0.5, 1]))).toBe('{ "c": [0, 1, 0] }');
    expect(parse(written(HILL))).toEqual({ c: { points: HILL.points } });
  });
});
