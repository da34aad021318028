import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fileOf } from '../../../core/particles/file.js';
import { readParticles } from '../../../core/particles/reading.js';
import type { ParticleField } from '../../../core/particles/schema/field.js';
import { PARTICLE_FIELDS } from '../../../core/particles/schema/file.js';
import { applyEdits } from '../../../core/text/span.js';

const inSystem = (keys: string) => `{ "systems": [{ ${keys} }] }`;
const trailOf = (trail: object) => fileOf({ systems: [{ trails: [trail] }] }).systems[0]!.trails[0]!;

describe('defaults', () => {
  it.each(['', '{}', '\uFEFF// 火\r\n{ "systems": [{},], }'])('make %j a system with something to see', (text) => {
    const { file, problems } = readParticles(text);
    expect(problems).toEqual([]);
    expect(file!.systems).toMatchObject([
      { name: 'ParticleSystem1', visible: true, emission: { rate: 20 }, images: [{ pictures: [{ width: 32 }] }] },
    ]);
  });

  it('fill in the settings of the export and the editor', () => {
    expect(fileOf({})).toMatchObject({
      export: { imagesPath: './images/', spineVersion: '4.2', fps: 30, bonePool: true, omitFps: false },
      editor: { bonePointDrawSize: 1, boneAxisDrawSize: 2 },
    });
  });

  it('give a new trail 100% of everything', () => {
    const sizes = { length: 100, lengthMin: 100, lengthMax: 100, width: 100, widthMin: 100, widthMax: 100 };
    expect(trailOf({ trailResourceVersion: 6 })).toMatchObject({ trailRatio: 100, lengthMode: 'fixed', ...sizes });
  });

  it('are all accepted when they are written out', () => {
    const spelt = ({ control, properties = {}, item, least = 0, default: start }: ParticleField): unknown => {
      if (item) return Array.from({ length: Math.max(least, 1) }, () => spelt(item));
      if (control !== 'object') return start;
      return Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, spelt(field)]));
    };
    expect(readParticles(JSON.stringify(spelt(PARTICLE_FIELDS))).problems).toEqual([]);
  });
});

it('spells out the shorthands', () => {
  expect(fileOf({ systems: [{ speed: 5, sizeCurve: [0, 2, 1], color: '#FF0000' }] }).systems[0]).toMatchObject({
    speed: [5, 5],
    sizeCurve: {
      mode: 'followExport',
      points: [
        { x: 0, y: 0 },
        { x: 0.5, y: 2 },
        { x: 1, y: 1 },
      ],
    },
    color: [{ at: 0, color: [1, 0, 0] }],
  });
});

it('keeps a system’s seed when another is put before it', () => {
  const [alone] = fileOf({ systems: [{ name: '焰' }] }).systems;
  const [other, same] = fileOf({ systems: [{ name: '烟' }, { name: '焰' }] }).systems;
  expect([same!.seed === alone!.seed, other!.seed === alone!.seed]).toEqual([true, false]);
});

it('gives each system a name of its own, and leaves the written ones be', () => {
  const systems = ['', 'ParticleSystem1', 'root', '甲', '甲', '甲_2'].map((name) => ({ name }));
  const names = fileOf({ systems }).systems.map(({ name }) => name);
  expect(names).toEqual(['ParticleSystem1_2', 'ParticleSystem1', 'root_2', '甲', '甲_3', '甲_2']);
});

it('finds a path however its name is composed', () => {
  const { file, problems } = readParticles(
    '{ "systems": [{ "follow": { "path": " e\u0301" } }], "paths": [{ "name": "é" }] }',
  );
  expect([file!.systems[0]!.follow.path, problems]).toEqual(['é', []]);
});

it('keeps the path of a missing image, with a size that is safe', () => {
  const images = (path: string) => (path === '1.png' ? { width: 8, height: 4 } : undefined);
  expect(
    fileOf({ systems: [{ images: [{ frames: ['1.png', '2.png'] }] }] }, images).systems[0]!.images[0]!.pictures,
  ).toEqual([
    { path: '1.png', width: 8, height: 4 },
    { path: '2.png', width: 32, height: 32 },
  ]);
});

describe('an old trail', () => {
  it.each([{ trailResourceVersion: 5 }, {}])('keeps its sizes, and starts its ranges from them: %j', (version) => {
    expect(trailOf({ ...version, length: 60, width: 250 })).toMatchObject({
      trailResourceVersion: 6,
      trailRatio: 100,
      ...{ lengthMode: 'fixed', length: 60, lengthMin: 60, lengthMax: 60 },
      ...{ widthSizeMode: 'fixed', width: 250, widthMin: 250, widthMax: 250 },
    });
  });

  it('keeps what it already says, but all its bones are active', () => {
    const trail = trailOf({ trailResourceVersion: 3, trailRatio: 0, length: 0, boneCount: 9, activeBoneCount: 2 });
    expect(trail).toMatchObject({ trailRatio: 0, length: 0, lengthMax: 0, activeBoneCount: 9 });
  });

  it('is rewritten to the same effect, with its comments', () => {
    const text = inSystem('"trails": [{\n  "length": 60, // 短一点\n  "trailResourceVersion": 5\n}]');
    const before = readParticles(text);
    expect(before.problems).toMatchObject([{ code: 'old-trail', severity: 'info' }]);
    const mended = applyEdits(text, before.problems[0]!.fixes[0]!.edits);
    expect(mended).toContain('60, // 短一点\n  "trailResourceVersion": 6,\n  "trailRatio": 100,\n');
    expect(readParticles(mended)).toEqual({ file: before.file, problems: [] });
  });
});

it.each([
  [inSystem('"trails": [{ "trailRatio": 120 }]'), 'wrong-value', '0 到 100', '"trailRatio": 100'],
  [inSystem('"trails": [{ "length": 501 }]'), 'wrong-value', '0 到 500', '"length": 500'],
  ['{ "editor": { "bonePointDrawSize": 0 } }', 'wrong-value', '0.1 到 10', ': 0.1'],
  ['{ "editor": { "boneAxisDrawSize": 11 } }', 'wrong-value', '0.1 到 10', ': 10'],
  ['{ "export": { "spineVersion": 4.2 } }', 'wrong-value', '"4.2"', '"4.2"'],
  [inSystem('"lifetime": [1, 900]'), 'wrong-value', '到 60', '[1, 60]'],
  [inSystem('"emission": { "mode": "爆发" }'), 'wrong-value', '"burst"（爆发）', '"burst"'],
  [inSystem('"space": " ＳＴＡＧＥ"'), 'wrong-value', 'space', '"stage"'],
  [inSystem('"emission": { "mode": "循环" }'), 'wrong-value', 'mode', '"loop"'],
  [inSystem('"images": [{ "blend": "aditive" }]'), 'wrong-value', 'blend', '"additive"'],
  [inSystem('"sizeCurve": { "mode": "贝塞尔" }'), 'wrong-value', 'mode', '"bezier"'],
  [inSystem('"color": ["#FFFFFF", "f80"]'), 'wrong-value', '#FF8800', '"#ff8800"'],
  [inSystem('"寿命": 2'), 'unknown-key', '寿命', '"lifetime": 2'],
  [inSystem('"color": [{ "at": 0, "colour": "#FFFFFF" }]'), 'unknown-key', 'color', '"color": "#FFFFFF"'],
  [inSystem('"speed"：[1，2]'), 'json-punctuation', '：', ':[1,2]'],
  [inSystem('"size": [3, 1]'), 'reversed-range', '3', '[1, 3]'],
  [inSystem('"emitter": { "shape": "ring", "radius": 5, "innerRadius": 9 }'), 'reversed-range', '9', '"radius": 9'],
  [inSystem('"emission": { "count": 5 }'), 'idle-particle-key', '"burst"', '"count": 5, "mode": "burst"'],
  [inSystem('"name": "root"'), 'taken-particle-name', '根骨骼', '"root_2"'],
  ['{ "paths": [{ "name": "圈" }, { "name": "圈" }] }', 'taken-particle-name', '另一个路径', '"圈_2"'],
  [inSystem('"follow": { "path": "弧" }'), 'unknown-particle-path', '弧', '"paths": [{"name":"弧"'],
])('mends %s', (text, code, told, result) => {
  const { file, problems } = readParticles(text);
  expect(problems).toMatchObject([{ code, message: expect.stringContaining(told) }]);
  const fix = problems[0]!.fixes[0]!;
  const mended = applyEdits(text, fix.edits);
  expect(mended).toContain(result);
  expect(readParticles(mended).problems).toEqual([]);
  if (fix.preferred) expect(readParticles(mended).file).toEqual(file);
});

it.each([
  [inSystem('"emission": { "rate": 100 }, "maxParticles": 10'), 'crowded-particles', '约 100 个'],
  [JSON.stringify({ systems: Array(3).fill({ emission: { rate: 9000 } }) }), 'crowded-particles', '约 27000 个'],
  [JSON.stringify({ systems: Array(33).fill({}) }), 'wrong-value', '最多 32 个'],
  ['{ "paths": [{ "points": [[0, 0]] }] }', 'wrong-value', '2 到 256 个'],
  ['{ "schemaVersion": 2, "later": 1 }', 'newer-format', '第 2 版'],
])('tells of a limit in %s', (text, code, told) => {
  expect(readParticles(text).problems).toMatchObject([{ code, message: expect.stringContaining(told) }]);
});

it.each([
  ['"speed": "80"', '"speed": 80'],
  ['"speeed": 80', '"speed": 80'],
])('uses the default for %s, and keeps the rest', (wrong, right) => {
  const text = inSystem(`${wrong}, "size": 2`);
  const { file, problems } = readParticles(text);
  expect(file!.systems[0]).toMatchObject({ speed: [120, 200], size: [2, 2] });
  expect(applyEdits(text, problems[0]!.fixes[0]!.edits)).toContain(right);
});

it.each(['{ "systems": [{ "name": ', '[]', '7'])('gives no effect for %s, and says why', (text) => {
  expect(readParticles(text)).toMatchObject({ file: undefined, problems: [{ severity: 'error' }] });
});

it('reads any JSON at any key as finite data', () => {
  const valueOf = ({ item, properties }: ParticleField): fc.Arbitrary<unknown> => {
    const any = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.array(fc.double({ noNaN: true }), { maxLength: 3 }));
    const keys = Object.entries(properties ?? {}).map(([key, field]) => [key, valueOf(field)] as const);
    const shaped = item
      ? fc.array(valueOf(item), { maxLength: 2 })
      : fc.record(Object.fromEntries(keys), { requiredKeys: [] });
    return (item ?? properties) ? fc.oneof(any, shaped, shaped, shaped) : any;
  };
  fc.assert(
    fc.property(valueOf(PARTICLE_FIELDS), (json) => {
      const text = JSON.stringify(json);
      expect(JSON.stringify(fileOf(json))).not.toMatch(/[:,[]null/);
      for (const { start, end } of readParticles(text).problems) expect(start <= end && end <= text.length).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});
