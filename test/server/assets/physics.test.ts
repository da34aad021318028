import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { CodeAction } from 'vscode-languageserver';
import type { Asset } from '../../../core/project/catalogue.js';
import { edited } from '../edited.js';
import { openFixture } from '../session.js';
import { buildWith, picture } from './art.js';
import { expectMended } from './mended.js';

const limb = (parent: string, position: number[], more = {}) => ({
  file: '条.png',
  pivot: '上',
  parent,
  position,
  ...more,
});
const BONES = {
  胯: { position: [0, -130] },
  身: { file: '块.png', pivot: '下', parent: '胯' },
  头: { file: '块.png', pivot: '下', parent: '身', position: [0, -80] },
  鼻子: limb('头', [30, -40]),
  围巾: limb('身', [-20, -75]),
  大腿: limb('胯', [0, 0]),
  小腿: limb('大腿', [0, 60]),
  脚: limb('小腿', [0, 60], { rotation: -90 }),
};
const ART = { '角色/偶/条.png': picture(20, 60), '角色/偶/块.png': picture(60, 80) };
const IN_PROJECT = Object.fromEntries(Object.entries(ART).map(([path, file]) => [`素材/${path}`, file]));
const PUPPET = `"bones": ${JSON.stringify(BONES)}, "anchors": { "帽顶": { "parent": "头" } }`;

const puppet = async (actor: object | string = {}) =>
  (
    await buildWith({ ...ART, '角色/偶/actor.json': typeof actor === 'string' ? actor : { bones: BONES, ...actor } })
  ).asset('偶');
const open = (text: string) => openFixture(text, IN_PROJECT, '素材/角色/偶/actor.json');

function tableOf({ rigging }: Asset) {
  const nameOf = (bone: number) => rigging!.rig.bones[bone]!.name;
  const { bindings, feet, hips, ...rest } = rigging!.physique!;
  const rows = Object.fromEntries(bindings.map((binding) => [nameOf(binding.bone), binding]));
  return { ...rest, rows, names: Object.keys(rows), feet: feet.map(nameOf), hips: nameOf(hips), nameOf };
}

describe('a derived physique', () => {
  it("binds a cut-out's trunk and limbs, in capsules as large as their pictures", async () => {
    const { rows, names, feet, hips, capsule } = tableOf(await puppet());
    expect(names).toEqual(['胯', '身', '头', '大腿', '小腿', '脚']);
    expect([feet, hips]).toEqual([['脚'], '胯']);
    expect(rows['大腿']).toMatchObject({ from: [0, -13], to: [0, -47], radius: 8.5 });
    expect(Object.values(rows).reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
    expect(capsule.height).toBeGreaterThan(270);
    expect(capsule.height).toBeLessThan(300);
  });

  it.each([
    [40, { least: -135, most: 3 }],
    [-40, { least: -3, most: 135 }],
  ])('bends a knee the way that a clip turns it by %d°', async (rotation, limits) => {
    const actions = { 踢: { keys: [{ at: 500, bones: { 小腿: { rotation } } }] } };
    expect(tableOf(await puppet({ actions })).rows['小腿']).toMatchObject(limits);
  });

  it('joins limbs that are no children of the trunk to it', async () => {
    const bones = {
      腿: { ...limb('', [0, -60]), parent: undefined },
      身: { file: '块.png', pivot: '下', position: [0, -60] },
    };
    const { rows, names, nameOf } = tableOf(await puppet({ bones }));
    expect(names).toEqual(['身', '腿']);
    expect(nameOf(rows['腿']!.joinedTo!)).toBe('身');
  });

  it.each([
    [{ 点: {} }],
    [{ 甲: { scale: 0 }, 乙: limb('甲', [0, 9]) }],
    [{ 甲: {}, 乙: { parent: '甲', position: [0, 50] } }],
  ])('has a body and only finite numbers for %j', async (bones) => {
    const { physique } = (await puppet({ bones })).rigging!;
    expect(physique!.bindings.length).toBeGreaterThan(0);
    expect(JSON.stringify(physique)).not.toContain('null');
  });

  it("leaves out a skeleton's targets, face, scarf and pack", async () => {
    const folder = new URL('../../../examples/trail/素材/角色/阿枫/', import.meta.url);
    const files = ['json', 'atlas', 'png'].map(
      (end) => [`角色/枫/hiker.${end}`, fs.readFileSync(new URL(`hiker.${end}`, folder))] as const,
    );
    const { names, rows, feet, hips } = tableOf((await buildWith(Object.fromEntries(files))).asset('枫'));
    expect([...new Set(names.map((name) => name.replace(/-.$/, '')))].join(' ')).toBe(
      'hip torso head upper-arm forearm hand thigh shin foot tail',
    );
    expect([feet, hips]).toEqual([['foot-r', 'foot-l'], 'hip']);
    expect(rows['shin-l']!.least).toBeLessThan(-3 * rows['shin-l']!.most);
    expect(rows['forearm-l']!.most).toBeGreaterThan(-3 * rows['forearm-l']!.least);
  });
});

describe('a written table', () => {
  it('overrides the derived one key by key, in the axes of a rig', async () => {
    const bones = { 头: { drive: '物理', limits: [-10, 30], to: [5, -50], share: 0.5 }, 围巾: {}, 脚: false };
    const before = tableOf(await puppet());
    const after = tableOf(await puppet({ ragdoll: { blendMs: '4f', bones }, feet: [], controller: { maxSlope: 30 } }));
    expect(after.names).toEqual(['胯', '身', '头', '围巾', '大腿', '小腿']);
    const changes = { drive: 'physics', least: -30, most: 10, to: [5, 50], share: expect.closeTo(0.5) as number };
    expect(after.rows['头']).toEqual({ ...before.rows['头'], ...changes });
    expect(after).toMatchObject({ blendMs: 133, feet: [], capsule: { ...before.capsule, steepestDegrees: 30 } });
  });

  it.each([
    `{ ${PUPPET} }`,
    `{\r\n\t${PUPPET} // 纸偶\r\n}`,
    `{ "ragdoll": {}, ${PUPPET} }`,
    `{ ${PUPPET}, "ragdoll": { "bones": { "头": { "damping": 5 } /* 纸偶, */ } } }`,
  ])('is written out without changing anything (%#)', async (text) => {
    const file = await open(text);
    const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
    const ask = () => file.ask<CodeAction[]>('codeAction', { range, context: { diagnostics: [], only: ['refactor'] } });
    const written = edited(text, (await ask())[0]!.edit!.changes![file.uri]!);
    await file.change(written);
    expect([await file.diagnostics(), await ask()]).toEqual([[], []]);
    expect(written).toMatch(/\n\s+"小腿": \{ "drive": "混合", "limits": \[-3, 135\]/);
    expect(written.includes('纸偶')).toBe(text.includes('纸偶'));
    const { bindings, ...rest } = (await puppet(text)).rigging!.physique!;
    expect((await puppet(written)).rigging!.physique).toEqual({
      ...rest,
      bindings: bindings.map((row) => ({ ...row, share: expect.closeTo(row.share, 2) as number })),
    });
  });
});

describe('colliders', () => {
  it('are placed, mirrored and split', async () => {
    const colliders = {
      球: { circle: 10, position: [5, 6], parent: '头', bounce: 1 },
      柱: { capsule: [20, 100], scale: 2 },
      板: { box: [100, 20], rotation: 90 },
      梯: { stairs: [90, 60], steps: 3, position: [100, 0], scale: [-1, 1] },
      槽: { polygon: [[0, 0], [50, 40], [100, 0], [100, 60], [0, 60]] }, // prettier-ignore
      坏: { box: [0, 5] },
    };
    const asset = await puppet({ colliders });
    const [ball, post, board, stairs, trough, broken] = asset.colliders!;
    expect(ball).toMatchObject({ bounce: 1, shapes: [{ is: 'circle', centre: [5, 6], radius: 10 }] });
    expect(asset.children[ball!.child!]!.name).toBe('头');
    expect(post!.shapes).toEqual([{ is: 'capsule', from: [0, -80], to: [0, 80], radius: 20 }]);
    const cornersOf = ({ shapes }: NonNullable<typeof ball>) =>
      shapes.flatMap((shape) =>
        shape.is === 'polygon' ? shape.points.map((point) => point.map(Math.round).join()) : [],
      );
    expect(cornersOf(board!).sort()).toEqual(['-10,-50', '-10,50', '10,-50', '10,50']);
    expect(cornersOf(stairs!)).toEqual(expect.arrayContaining(['100,-20', '70,-40', '40,-60', '10,-60']));
    expect([trough!.shapes.length, broken]).toEqual([2, undefined]);
  });
});

describe('the editor', () => {
  const row = (keys: string) => `"ragdoll": { "bones": { "头": { ${keys} } } }`;
  const collider = (keys: string) => `"colliders": { "块": { ${keys} } }`;

  it.each([
    ['unknown-part', '"小退"', '"ragdoll": { "bones": { "小退": {} } }'],
    ['not-a-bone', '"帽顶"', '"ragdoll": { "bones": { "帽顶": {} } }'],
    ['reversed-limit', '[20, -20]', row('"limits": [20, -20]')],
    ['limits-exclude-rest', '[10, 40]', row('"limits": [10, 40]')],
    ['unusual-damping', '3', row('"damping": 3')],
    ['unusual-damping', '13', row('"damping": 13')],
    ['unusual-hand-over', '20', '"ragdoll": { "blendMs": 20 }'],
    ['unusual-hand-over', '"10f"', '"ragdoll": { "blendMs": "10f" }'],
    ['time-in-seconds', '0.1', '"ragdoll": { "blendMs": 0.1 }'],
    ['wrong-value', '"6"', row('"damping": "6"')],
    ['unknown-key', '"dampng"', row('"dampng": 6')],
    ['repeated-bone', '"脚"', '"feet": ["脚", "脚"]'],
    ['legless-foot', '"大腿"', '"feet": ["大腿"]'],
    ['stray-hips', '"身"', '"hips": "身"'],
    ['impossible-controller', '80', '"controller": { "height": 100, "radius": 80 }'],
    ['shapeless-collider', '"块"', collider('"position": [0, 0]')],
    ['unknown-key', '"cirle"', collider('"cirle": 5')],
    ['idle-collider-key', '"circle"', collider('"box": [9, 9], "circle": 5')],
    ['idle-collider-key', '"steps"', collider('"box": [9, 9], "steps": 5')],
    ['crossed-polygon', '[9, 9]', collider('"polygon": [[0, 0], [9, 0], [0, 9], [9, 9]]')],
    ['unknown-part', '"小退"', collider('"circle": 5, "parent": "小退"')],
  ])('marks and mends %s at %s', async (code, marked, members) => {
    const text = `{ ${PUPPET}, ${members} }`;
    await expectMended(await open(text), text, code, marked);
  });

  it.each([
    ['flat-collider', collider('"polygon": [[0, 0], [5, 5], [9, 9]]')],
    ['flat-collider', collider('"circle": 5, "scale": 0')],
    ['needs-rig', '"ragdoll": {}'],
  ])('marks %s in %s', async (code, members) => {
    expect((await (await open(`{ ${members} }`)).diagnostics()).map((one) => one.code)).toEqual([code]);
  });

  it("passes the solver's iterations on, and warns of unusual ones", async () => {
    const text = '{ "solverIterations": 2 }';
    await expectMended(await openFixture(text, {}, 'juben.json'), text, 'unusual-iterations', '2');
    const { batch, pathOf } = await buildWith({}, undefined, { 'juben.json': text });
    const { uri } = await batch.open(pathOf('戏.juben'));
    expect(batch.services.workspace.Projects.of(uri).catalogue.solverIterations).toBe(2);
  });

  it.each([
    ['"ragdoll": { "bones": { "头": {}, ¦ } }', '胯 身 大腿 小腿 脚 鼻子 围巾'],
    [row('"drive": ¦'), '物理 动画 混合'],
    [row('¦'), 'drive limits stiffness damping from to radius share'],
    ['"feet": [¦]', '脚 头 鼻子 围巾 小腿'],
    ['"hips": ¦', '胯'],
    [collider('"parent": "¦"'), '胯 身 头 鼻子 围巾 大腿 小腿 脚 帽顶'],
  ])('completes %s', async (members, labels) => {
    const items = await (await open(`{ ${PUPPET}, ${members} }`)).completions();
    expect(items.map(({ label }) => label).join(' ')).toBe(labels);
  });

  it('starts a key with its derived value', async () => {
    const items = await (await open(`{ ${PUPPET}, "ragdoll": { "bones": { "小腿": { ¦ } } } }`)).completions();
    expect(items.find(({ label }) => label === 'limits')?.textEdit?.newText).toContain('[-3, 135]');
  });

  it.each([
    ['"rag¦doll": {}', /小腿.*混合.*-3° 到 135°/],
    ['"ragdoll": { "bones": { "¦脚": false } }', /没有自己的刚体/],
    [row('"dam¦ping": 6'), /4 到 12/],
    ['"feet": ["¦脚"]', /大腿和小腿.*120 像素/],
    ['"con¦troller": { "stepHeight": 33 }', /能迈 33 像素/],
    ['"colliders": { "¦梯": { "stairs": [90, 120] } }', /从 0 到 90.*120 到 0.*3 块/s],
  ])('explains %s', async (members, told) => {
    expect(await (await open(`{ ${PUPPET}, ${members} }`)).hover()).toMatch(told);
  });

  const script = (line: string) =>
    openFixture(`【偶】入场。\n${line}`, {
      ...IN_PROJECT,
      '素材/角色/偶/actor.json': `{ ${PUPPET}, ${collider('"circle": 9')} }`,
    });
  it.each([
    ['【偶】的【布¦娃娃】变更为【是】。', /6 节刚体，交接用 100 毫秒/],
    ['【偶】的【脚部¦贴地】变更为【是】。', /踩到地上的是【脚】/],
    ['【偶】的【角色¦控制器】变更为【是】。', /能走 50° 的坡/],
    ['【偶】的【刚¦体】变更为【动态】。', /里的【块】/],
    ['【偶】的【小腿】的【物理¦权重】变更为【1】。', /【小腿】.*【脚】.*阻尼是 8/],
    ['【偶】的【围巾】的【冲¦量】变更为【9】【0】。', /没有自己的刚体/],
  ])('explains %s in a script', async (line, told) => {
    expect(await (await script(line)).hover()).toMatch(told);
  });

  it('tells the kinds of body apart in a script', async () => {
    const items = await (await script('【偶】的【刚体】变更为【¦】')).completions();
    expect(items.find(({ label }) => label.includes('动态'))?.detail).toBe('会掉落，会被撞开');
  });
});
