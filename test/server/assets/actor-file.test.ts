import { describe, expect, it } from 'vitest';
import type { CodeAction } from 'vscode-languageserver';
import { edited } from '../edited.js';
import { openFixture } from '../session.js';
import { buildWith, picture } from './art.js';

const PNG = picture();
const FILES = { '素材/角色/阿禾/身体.png': PNG, '素材/角色/阿禾/部件/手臂.png': PNG };
const open = (text: string) => openFixture(text, FILES, '素材/角色/阿禾/actor.json');
const BONES = '"bones": { "躯干": { "file": "身体.png" }, "右臂": { "parent": "躯干" } }';

describe('actor.json', () => {
  it('makes a cut-out of parts, with poses as forms', async () => {
    const actor = {
      defaultForm: '招手',
      voice: '少年',
      bones: {
        右臂: { file: '部件\\手臂.PNG', parent: '躯干', pivot: '左', position: [20, 0] },
        躯干: { file: '身体.png' },
      },
      anchors: { 手心: { parent: '右臂', position: [40, 0] } },
      poses: { 站立: {}, 招手: { 右臂: { rotation: -90 } } },
    };
    const script = '【阿禾】入场，变换为【站立】。\n【阿禾】的【右臂】的【旋转角度】增加【5】。\n';
    const built = await buildWith({ '角色/阿禾/actor.json': actor }, script, FILES);
    const { children, forms, voice } = built.asset('阿禾');
    expect([built.problems, voice, built.forms('阿禾')]).toEqual([[], '少年', ['招手', '站立']]);
    expect(children).toMatchObject([
      { name: '躯干', kind: '骨骼' },
      { name: '右臂', parent: '躯干', art: { box: { x: 0, y: -10 } } },
      { name: '手心', kind: '定位点', position: [40, 0] },
    ]);
    expect(children[1]!.z).toBeLessThan(children[0]!.z!);
    expect([forms[0]!.box.y, forms[1]!.box.width]).toEqual([-40, 80]);
  });

  it('adds a foreground, text, anchors and a pivot to a lone file', async () => {
    const actor = {
      pivot: [5, 6],
      layers: { 栏杆: { file: '栏杆.png', foreground: true } },
      texts: { 站牌: { text: '渡口', color: '#aa0000' } },
      anchors: { 船头: [1, 2] },
    };
    const built = await buildWith({ '场景/码头.png': PNG, '场景/码头/栏杆.png': PNG, '场景/码头/actor.json': actor });
    expect(built.asset('码头')).toMatchObject({
      forms: [{ art: { box: { x: -5, y: -6 } } }],
      children: [{ onTop: true }, { text: { content: '渡口', colour: '#AA0000FF' } }, { position: [1, 2] }],
    });
  });

  it.each(['{ "pivot": ', '[1]', '{ "pivot": 3, "bones": 4, "poses": [] }'])(
    'leaves the plain art working when it is %s',
    async (text) => {
      const built = await buildWith({ '道具/伞/开.png': PNG, '道具/伞/actor.json': text }, '【伞】入场。\n');
      expect(built.asset('伞').forms).toMatchObject([{ name: '开', art: { box: { x: -20 } } }]);
      expect(built.problems.map(({ code }) => code)).toEqual(['faulty-actor-file']);
    },
  );

  it.each([
    ['missing-file', '"手臂.png"', '"bones": { "手": { "file": "手臂.png" } }'],
    ['outside-assets', '"../../../身体.png"', '"bones": { "手": { "file": "../../../身体.png" } }'],
    ['outside-assets', '"C:/图/身体.png"', '"bones": { "手": { "file": "C:/图/身体.png" } }'],
    ['unknown-part', '"驱干"', '"bones": { "躯干": {}, "手": { "parent": "驱干" } }'],
    ['unknown-part', '"右壁"', `${BONES}, "poses": { "招手": { "右壁": {} } }`],
    ['parent-cycle', '"甲"', '"bones": { "甲": { "parent": "乙" }, "乙": { "z": 1, "parent": "甲" } }'],
    ['repeated-name', '"右臂"', `${BONES}, "anchors": { "右臂": [0, 0] }`],
    ['unusable-name', '"位置"', '"anchors": { "位置": [0, 0] }'],
    ['unknown-asset-form', '"身体.png"', '"defaultForm": "身体.png"'],
    ['unknown-key', '"positon"', '"anchors": { "脚": { "positon": [0, 0] } }'],
    ['wrong-value', '"5"', '"bones": { "手": { "rotation": "5" } }'],
  ])('marks and mends %s at %s', async (code, marked, members) => {
    const text = `{ ${members} }`;
    const file = await open(text);
    const diagnostics = await file.diagnostics();
    expect(diagnostics.map((one) => [one.code, file.textAt(one.range)])).toEqual([[code, marked]]);
    const { range } = diagnostics[0]!;
    const [fix] = await file.ask<CodeAction[]>('codeAction', { range, context: { diagnostics } });
    await file.change(edited(text, fix!.edit!.changes![file.uri]!));
    expect(await file.diagnostics()).toEqual([]);
  });

  it.each([
    ['{ "bones": { "手": { "file": "¦" } } }', ['部件/手臂.png', '身体.png']],
    ['{ "bones": { "甲": { "parent": "¦\n}, "乙": { "parent": "甲" }, "丙": {} } }', ['丙']],
    [`{ "poses": { "招手": { "右臂": {}, ¦ } }, ${BONES} }`, ['躯干']],
    [`{ ${BONES}, "poses": { "招手": {} }, "defaultForm": ¦ }`, ['招手']],
    ['{ "anchors": { "脚": { ¦ } } }', ['position', 'parent']],
  ])('completes %s', async (text, labels) => {
    expect((await (await open(text)).completions()).map(({ label }) => label)).toEqual(labels);
  });

  it.each([
    [`{ ${BONES.replace('右', '右¦')} }`, '阿禾 → 躯干 → 右臂'],
    [`{ ${BONES.replace('身', '身¦')} }`, '40×20'],
    ['{ "piv¦ot": "下" }', '轴心'],
  ])('explains %s', async (text, told) => {
    expect(await (await open(text)).hover()).toContain(told);
  });

  it("is left alone outside an actor's folder", async () => {
    expect(await (await openFixture('{ "pivot": 1 }', {}, 'tools/actor.json')).diagnostics()).toEqual([]);
  });
});
