import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FIELDS } from '../../../core/rig/data.js';
import { looseImages, NO_IMAGES } from '../../../core/spine/images.js';
import { posesOf } from '../../../core/spine/poses.js';
import { imagesFolderOf, isSkeletonText, readSkeleton } from '../../../core/spine/skeleton.js';
import { applyEdits } from '../../../core/text/span.js';

const KITE = `{
"skeleton": { "hash": "k", "spine": "4.2.43", "images": "./图/" },
"bones": [
  { "name": "root" },
  { "name": "spar", "parent": "root", "length": 40 },
  { "name": "hand", "parent": "root", "x": 50, "y": 20 },
  { "name": "tip", "parent": "spar", "x": 40, "length": 30, "inherit": "noScale" },
  { "name": "bow", "parent": "tip", "skin": true }
],
"slots": [
  { "name": "mask", "bone": "root", "attachment": "mask" },
  { "name": "sail", "bone": "spar", "attachment": "sail", "color": "ff800080", "blend": "screen" },
  { "name": "eye", "bone": "tip", "attachment": "eye" },
  { "name": "line", "bone": "root", "attachment": "line" }
],
"ik": [{ "name": "pull", "order": 2, "bones": ["spar", "tip"], "target": "hand", "bendPositive": false }],
"transform": [{ "name": "lean", "order": 3, "bones": ["tip"], "target": "root", "mixX": 0.25, "mixScaleX": 0.5 }],
"path": [{ "name": "slide", "order": 1, "bones": ["hand"], "target": "line", "mixX": 0.75 }],
"physics": [
  { "name": "flutter", "bone": "bow", "skin": true, "rotate": 1, "windGlobal": true },
  { "name": "sway", "order": 4, "bone": "tip", "mass": 2 }
],
"skins": [
  { "name": "default", "attachments": {
    "mask": { "mask": { "type": "clipping", "end": "eye", "vertexCount": 3, "vertices": [0, 0, 90, 0, 0, 90] } },
    "sail": { "sail": { "type": "mesh", "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2], "hull": 3,
      "vertices": [1, 3, 5, 6, 1, 1, 2, 7, 8, 1, 2, 1, 0, 0, 0.5, 3, 9, 9, 0.5] } },
    "eye": { "eye": { "width": 8, "height": 6, "path": "face/eye" }, "hit": { "type": "point" } },
    "line": { "line": { "type": "path", "vertexCount": 6, "lengths": [60, 120],
      "vertices": [-5, 0, 0, 0, 20, 9, 40, 9, 60, 0, 65, 0] } } } },
  { "name": "red", "bones": ["bow"], "physics": ["flutter"], "attachments": {
    "sail": { "sail": { "type": "linkedmesh", "name": "red-sail", "parent": "sail" } } } }
],
"events": { "snap": { "int": 1 } },
"animations": { "fly": {
  "bones": { "spar": { "rotate": [{ "value": 5, "curve": [0.1, 5, 0.2, 9] }, { "time": 0.3, "value": 9 }] } },
  "slots": { "eye": { "attachment": [{ "time": 0.2, "name": null }] } },
  "ik": { "pull": [{ "softness": 4, "stretch": true }] },
  "path": { "slide": { "position": [{ "value": 0.5 }] } },
  "physics": { "": { "wind": [{ "value": 7 }], "reset": [{ "time": 1.1 }] } },
  "attachments": { "default": { "sail": { "sail": { "deform": [{ "offset": 6, "vertices": [1, 2] }] } } } },
  "drawOrder": [{ "offsets": [{ "slot": "sail", "offset": 1 }] }],
  "events": [{ "time": 0.25, "name": "snap" }]
} }
}`;

const read = (text: string) => readSkeleton(text, NO_IMAGES);
const kite = read(KITE).rig!;
const BINARY = '\u0012\uFFFDk\u0001\uFFFDz9\uFFFD\u00074.2.43\uFFFD\u0000\u0000';

describe('a sound skeleton', () => {
  it('has its bones depth first, with all that refers to them', () => {
    expect(kite.bones.map(({ name, parent }) => [name, parent])).toEqual([
      ['root', -1],
      ['spar', 0],
      ['tip', 1],
      ['bow', 2],
      ['hand', 0],
    ]);
    expect(kite.attachments[1]).toMatchObject({ vertices: { weights: { counts: [1, 1, 2], bones: [2, 4, 1, 2] } } });
    expect(kite.skins[1]).toMatchObject({ bones: [3], constraints: [0] });
  });

  it('has its constraints in their order, with the defaults of the format', () => {
    expect(kite.constraints).toMatchObject([
      { name: 'flutter', skinOnly: true, inertia: 1, strength: 100, damping: 1, mass: 1, limit: 5000, fps: 60 },
      {
        name: 'slide',
        mixRotate: 1,
        mixY: 0.75,
        positionMode: 'percent',
        spacingMode: 'length',
        rotateMode: 'tangent',
      },
      { name: 'pull', bones: [1, 2], target: 4, bend: -1, mix: 1 },
      { name: 'lean', mixRotate: 1, mixY: 0.25, mixScaleY: 0.5, mixShearY: 1 },
      { name: 'sway', mass: 2 },
    ]);
  });

  it('gives keys for all physics constraints to those that take them, and lasts until its last key', () => {
    const { channels, resets, duration } = kite.clips[0]!;
    const winds = channels.filter(({ values }) => values[0] === 7);
    expect(winds).toMatchObject([{ of: 'constraint', index: 0, field: FIELDS.physics.indexOf('wind') }]);
    expect(resets.map(({ constraint }) => constraint)).toEqual([0, 4]);
    expect(duration).toBe(Math.fround(1.1));
  });

  it('follows every key of a shear mix', () => {
    const keys = '"transform": { "lean": [{ "mixShearY": 0.2 }, { "time": 1, "mixShearY": 0.6 }] }, "drawOrder"';
    const { channels } = read(KITE.replace('"drawOrder"', keys)).rig!.clips[0]!;
    const shear = channels.find(({ index, field }) => index === 3 && field === FIELDS.transform.indexOf('mixShearY'));
    expect(shear?.values).toEqual([0.2, 0.6]);
  });

  it('is plain data', () => {
    expect(JSON.parse(JSON.stringify(kite))).toEqual(kite);
  });

  it.each([
    ['a BOM and CRLF', `\uFEFF${KITE.replaceAll('\n', '\r\n')}`],
    ['a comment and a trailing comma', KITE.replace('"root" },', '"root", }, // 根')],
    ['no version', KITE.replace('"spine": "4.2.43",', '')],
    ['a mode in another case', KITE.replace('noScale', 'NoScale')],
  ])('reads the same with %s', (_, text) => {
    expect({ ...read(text).rig, key: kite.key }).toEqual(kite);
  });

  it('takes names that objects already have', () => {
    const rig = read(KITE.replaceAll('"spar"', '"__proto__"').replaceAll('"eye"', '"constructor"')).rig!;
    const [{ bones }] = posesOf(rig, 0, -1, [0]) as [ReturnType<typeof posesOf>[number]];
    expect(Object.keys(bones)).toEqual(['root', '__proto__', 'tip', 'hand']);
  });
});

describe('loose images', () => {
  const among = (paths: string[], stamp = '1') =>
    looseImages((path) => (paths.includes(path) ? { path: `${path}.png`, stamp } : undefined));
  const ALL = ['sail', 'face/eye', 'red-sail'];

  it('are found by path, else name, else key, and change the key when they change', () => {
    const { rig, problems } = readSkeleton(KITE, among(ALL));
    expect([rig?.pages.map(({ file }) => file.path), problems]).toEqual([ALL.map((path) => `${path}.png`), []]);
    expect(readSkeleton(KITE, among(ALL)).rig?.key).toBe(rig?.key);
    expect(readSkeleton(KITE, among(ALL, '2')).rig?.key).not.toBe(rig?.key);
  });

  it('leave a warning at the attachment when one is missing', () => {
    const { rig, problems } = readSkeleton(KITE, among(['sail', 'red-sail']));
    expect(problems).toMatchObject([{ code: 'missing-spine-image', start: KITE.indexOf('"eye": { "width"') }]);
    expect(rig?.attachments[2]).toMatchObject({ images: [{ page: -1 }] });
  });

  it('are counted when many are missing', () => {
    const { problems } = readSkeleton(
      KITE.replace('"width": 8', '"sequence": { "count": 50 }, "width": 8'),
      among(ALL),
    );
    expect(problems).toHaveLength(20);
    expect(problems.at(-1)?.message).toContain('「face/eye20」和另外 30 张图');
  });

  it('lie in the folder that the header names', () => {
    expect([KITE, KITE.replace('./图/', 'C:\\\\{画}'), '{}'].map(imagesFolderOf)).toEqual([
      './图/',
      'C:\\{画}',
      undefined,
    ]);
  });
});

describe('a damaged skeleton', () => {
  // The marks ‹ › show where the error must be.
  it.each([
    ['"4.2.43"', '‹"3.8.99"›', 'spine-version', '启动器'],
    ['"4.2.43"', '‹"4.3.01"›', 'spine-version', '「版本」选为 4.2'],
    ['"4.2.43"', '‹"4.20.1"›', 'spine-version', '4.20.1'],
    ['"x": 50', '"x": ‹NaN›', 'json-syntax', 'NaN'],
    ['"x": 50', '"x": ‹null›', 'damaged-skeleton', '「x」应该是一个数'],
    ['"x": 50', '"x": ‹1e999›', 'damaged-skeleton', '十亿以内'],
    ['"x": 50', '"x": ‹"50"›', 'damaged-skeleton', '文字「50」'],
    ['{ "name": "root" }', '‹{› }', 'damaged-skeleton', '少了「name」'],
    ['{ "name": "root" }', '‹7›', 'damaged-skeleton', '「bones」的第 1 项应该是一个对象'],
    ['{ "name": "root" }', '{ "name": "root", "parent": ‹"tip"› }', 'damaged-skeleton', 'root → tip → spar → root'],
    ['"name": "hand"', '"name": ‹"spar"›', 'damaged-skeleton', '已经有一个叫「spar」的骨骼'],
    ['"parent": "spar"', '"parent": ‹"spur"›', 'unknown-in-skeleton', '是不是「spar」'],
    ['"inherit": "noScale"', '"inherit": ‹"half"›', 'damaged-skeleton', 'onlyTranslation'],
    ['"inherit": "noScale"', '‹"transform"›: "noScale"', 'damaged-skeleton', '4.2 以前'],
    ['"ff800080"', '‹"orange"›', 'damaged-skeleton', '颜色'],
    ['["spar", "tip"]', '["tip", ‹"spar"›]', 'damaged-skeleton', '下级'],
    ['"target": "line"', '"target": ‹"rope"›', 'unknown-in-skeleton', '插槽'],
    ['"mass": 2', '"mass": ‹0›', 'damaged-skeleton', '大于 0'],
    ['"physics": ["flutter"]', '"physics": [‹"pull"›]', 'unknown-in-skeleton', '物理约束'],
    ['"triangles": [0, 1, 2]', '"triangles": [0, 1, ‹3›]', 'damaged-skeleton', '0 到 2'],
    ['"uvs": [0, 0, ', '‹"uvs"›: [0, ', 'damaged-skeleton', '两个一组'],
    ['[1, 3, 5, 6', '[1, ‹5›, 5, 6', 'damaged-skeleton', '骨骼的序号（0 到 4）'],
    ['"vertices": [1, 3, 5, 6, 1, ', '‹"vertices"›: [', 'damaged-skeleton', '对不上 3 个顶点'],
    ['"lengths": [60, 120]', '‹"lengths"›: []', 'damaged-skeleton', '路径有 1 段'],
    ['"eye": { "width": 8, ', '‹"eye"›: { ', 'damaged-skeleton', '少了「width」'],
    ['"parent": "sail"', '"parent": ‹"jib"›', 'unknown-in-skeleton', '附件'],
    ['"parent": "sail"', '"skin": "red", "parent": ‹"sail"›', 'damaged-skeleton', '绕成了圈'],
    ['{ "spar": {', '{ ‹"mast"›: {', 'unknown-in-skeleton', '骨骼'],
    ['"rotate": [', '‹"spin"›: [', 'damaged-skeleton', 'translatex'],
    ['"value": 5', '‹"angle"›: 5', 'damaged-skeleton', '4.2 以前'],
    ['"curve": [0.1, 5, 0.2, 9]', '‹"curve"›: [0.1, 5]', 'damaged-skeleton', '四个数'],
    ['{ "time": 0.3, ', '{ "time": 0.4 }, { "time": ‹0.3›, ', 'damaged-skeleton', '按时间排列'],
    ['"vertices": [1, 2]', '‹"vertices"›: [1, 2, 3]', 'damaged-skeleton', '只有 8 个数'],
    ['"offset": 1 }', '"offset": ‹3› }', 'damaged-skeleton', '从 -1 到 2'],
    ['"offset": 1 }', '"offset": 1 }, { "slot": "line", "offset": ‹-1› }', 'damaged-skeleton', '同一个位置'],
    ['"name": "snap"', '"name": ‹"crack"›', 'unknown-in-skeleton', '事件'],
  ])('with %s as %s has one error, there', (sound, marked, code, words) => {
    const text = KITE.replace(sound, marked);
    const { rig, problems } = read(text.replace(/[‹›]/g, ''));
    expect(problems).toMatchObject([{ code, severity: 'error', start: text.indexOf('‹'), end: text.indexOf('›') - 1 }]);
    expect(problems[0]?.message).toContain(words);
    expect(rig).toBeUndefined();
  });

  it('tells of several faults at once, and mends a misspelt name', () => {
    const text = KITE.replace('"parent": "spar"', '"parent": "spur"').replace('"parent": "tip"', '"parent": "tipp"');
    expect(
      applyEdits(
        text,
        read(text).problems.flatMap(({ fixes }) => fixes[0]?.edits ?? []),
      ),
    ).toBe(KITE);
  });

  it.each([
    ['', 'damaged-skeleton'],
    ['[]', 'damaged-skeleton'],
    [KITE.slice(0, 700), 'json-syntax'],
    ['['.repeat(100_000), 'json-syntax'],
    [BINARY, 'binary-skeleton'],
  ])('that is no skeleton at all (%#) is told so', (text, code) => {
    expect(read(text).problems.map((problem) => problem.code)).toEqual([code]);
  });

  it('is still known for a skeleton, and other JSON is not', () => {
    const others = ['{ "bones": [{ "name": "臂" }] }', '{ "designFps": 30 }', ''];
    expect([KITE, KITE.slice(0, 60), BINARY].filter((text) => !isSkeletonText(text))).toEqual([]);
    expect(others.filter(isSkeletonText)).toEqual([]);
  });

  it('gives errors or a rig that can be posed, whichever value is replaced', () => {
    const values = [...KITE.matchAll(/"[^"]*"|-?[\d.]+|\[[^[\]{}]*\]|\{[^[\]{}]*\}/g)];
    const odd = fc.constantFrom(
      'null',
      '0',
      '-1',
      '0.5',
      '3',
      '1e9',
      '[]',
      '{}',
      '[[]]',
      '""',
      'true',
      '"root"',
      '"tip"',
      '"sail"',
    );
    fc.assert(
      fc.property(fc.constantFrom(...values), odd, ({ 0: old, index }, value) => {
        const { rig, problems } = read(KITE.slice(0, index) + value + KITE.slice(index + old.length));
        expect(rig === undefined).toBe(problems.length > 0);
        const samples = rig ? posesOf(rig, 0, rig.skins.length - 1, [0.15]) : [];
        expect(samples.flatMap(({ bones }) => Object.values(bones).flat()).every(Number.isFinite)).toBe(true);
      }),
      { seed: 42, numRuns: 400 },
    );
  });
});
