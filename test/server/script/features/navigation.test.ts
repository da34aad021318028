import { describe, expect, it } from 'vitest';
import type { DocumentHighlight, Location, LocationLink, Range, WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { openFixture, startSession } from '../../session.js';

const KITE = '使用【形状】的模板创建【风筝】，入场。\n';
const LAMPS = '使用【形状】的模板创建【3】个名字前缀为【灯】的演员，入场。\n';
const INSET = '分镜【梦】：\n    【1】秒后。\n使用【画中画】的模板创建【窗】，入场。\n';
const CODE = '动画代码【抖】：\n    ```\n    stopTime = startTime + 1;\n    function update() {}\n    ```\n';
const LEDGER = {
  'anim.json':
    '{ "designFps": 30, "characters": [\n{ "id": "frog",\n"cn": "青蛙", "states": {\n"hop": 400 } },\n{ "id": "toad", "states": {\n"hop": 500 } }] }',
};

const placeOf = ({ start }: Range) => [start.line, start.character];

describe('definition', () => {
  it.each([
    ['an actor', `${KITE}【风¦筝】退场。`, 0, '风筝'],
    ['an actor, from its closing bracket', `${KITE}【风筝】¦退场。`, 0, '风筝'],
    ['an actor in a half-typed clause', `${KITE}【风¦筝】的【`, 0, '风筝'],
    ['a stand-in', '\n【阿福】入场。\n【阿¦福】退场。', 1, '阿福'],
    ['the later of two actors of one name', `${KITE}【风筝】退场。\n${KITE}【风¦筝】退场。`, 2, '风筝'],
    ['a tag', `${KITE}【风筝】添加标签【天上】。\n【天¦上】退场。`, 1, '天上'],
    ['a numbered actor', `${LAMPS}【灯¦2】退场。`, 0, '灯'],
    ['a shot further down', '播放分镜【¦梦】。\n分镜【梦】：\n    【1】秒后。', 1, '梦'],
    ['an action', `动作【飘】：\n    【1】秒后。\n${KITE}【风筝】执行动作【¦飘】。`, 0, '飘'],
    ['code', `${CODE}${KITE}【风筝】执行动画代码【¦抖】。`, 0, '抖'],
    ['a loop', '异步循环执行【转】：\n    【1】秒后。\n停止异步循环【¦转】。', 0, '转'],
  ])('finds %s', async (_, fixture, line, name) => {
    const file = await openFixture(fixture);
    const [found] = await file.ask<Location[]>('definition');
    expect([found!.uri, found!.range.start.line, file.textAt(found!.range)]).toEqual([file.uri, line, name]);
  });

  it.each([
    ['【青¦蛙】入场。', [2, 6]],
    ['【fr¦og】入场。', [1, 8]],
    ['【青蛙】入场，执行动作【h¦op】。', [3, 0]],
    ['【toad】入场，执行动作【h¦op】。', [5, 0]],
  ])('leads from %s to the config', async (fixture, place) => {
    const session = await startSession(LEDGER, { textDocument: { definition: { linkSupport: true } } });
    const [found] = await (await session.open('剧本.juben', fixture)).ask<LocationLink[]>('definition');
    expect([found!.targetUri, placeOf(found!.targetSelectionRange)]).toEqual([session.uriOf('anim.json'), place]);
    expect(found).not.toHaveProperty('uri');
  });

  it.each(['【舞台¦字幕】退场。', `${KITE}// 【风¦筝】`, `${KITE}【风筝】说：“【风¦筝】”。`, '¦'])(
    'has nothing for %s',
    async (fixture) => expect(await (await openFixture(fixture)).ask('definition')).toBeNull(),
  );
});

describe('references and highlights', () => {
  const fixture = `${KITE}分镜【风筝】：\n    【风¦筝】变换为【圆形】。// 【风筝】\n播放分镜【风筝】。\n[风筝]退场。`;

  it('tell an actor from a shot of the same name', async () => {
    const file = await openFixture(fixture);
    const lines = async (includeDeclaration: boolean) =>
      (await file.ask<Location[]>('references', { context: { includeDeclaration } })).map(
        ({ range }) => range.start.line,
      );
    expect(await lines(true)).toEqual([0, 2, 4]);
    expect(await lines(false)).toEqual([2, 4]);
  });

  it('mark where a name is given as a write', async () => {
    const found = await (await openFixture(fixture)).ask<DocumentHighlight[]>('documentHighlight');
    expect(found.map(({ kind }) => kind)).toEqual([3, 2, 2]);
  });

  it("take a character's two names as one", async () => {
    const file = await openFixture('【青¦蛙】入场。\n【frog】退场。', LEDGER);
    const found = await file.ask<DocumentHighlight[]>('documentHighlight');
    expect(found.map(({ range }) => file.textAt(range))).toEqual(['青蛙', 'frog']);
  });
});

describe('rename', () => {
  async function renamed(fixture: string, newName: string) {
    const file = await openFixture(fixture, LEDGER);
    const { changes } = await file.ask<WorkspaceEdit>('rename', { newName });
    return TextDocument.applyEdits(TextDocument.create('', '', 0, fixture.replace('¦', '')), changes![file.uri]!);
  }

  // Each § is where the old name stands before, and the new one after.
  it.each([
    ['an actor, not its strings and comments', '【§】入场。// 【甲】\n[ ¦§ ]说：“【甲】”。\r\n［§】退场。'],
    ['a stand-in that is a template too', '使用【¦§】的模板创建【丙】。\n【§】入场。'],
    [
      'an actor, not a child, form or voice like it',
      '【¦§】入场，变换为【甲】。\n【§】的【甲】的【位置】增加【1】【1】。\n【§】的【声线】变更为【甲】。',
    ],
    [
      'an actor in a body that never runs',
      '【¦§】入场。\n动作【走】：\n    【目标演员】的【位置】变更为【§】的【位置】。',
    ],
    ['an actor in a broken clause', '【¦§】入场。\n【§】飞来飞去飞个不停。'],
    ['a tag', `${KITE}【风筝】添加标签【§】。\n【¦§】退场。\n【风筝】移除标签【§】。`],
    ['a batch', `${LAMPS.replace('灯', '¦§')}【§1】【§３】退场。\n【§】入场。`],
    ['a batch from one of its actors', `${LAMPS.replace('灯', '§')}【¦§2】退场。`],
    [
      'a shot in a 画中画',
      `${INSET.replace('梦', '¦§')}【窗】的【分镜】变更为【§】。\n【窗】的【分镜】文本变更为：“§”。`,
    ],
    ['an action', `动作【§】：\n    【1】秒后。\n${KITE}【风筝】执行动作【¦§】。`],
    ['an action that is not defined yet', '【阿福】入场，执行动作【¦§】。\n【阿福】执行动作【§】。'],
    ['code', `${CODE.replace('抖', '§')}${KITE}【风筝】执行动画代码【¦§】。`],
    ['a loop', '异步循环执行【¦§】：\n    【1】秒后。\n【2】秒后，停止异步循环【§】。'],
  ])('renames %s', async (_, pattern) => {
    expect(await renamed(pattern.replaceAll('§', '甲'), '大教室')).toBe(
      pattern.replace('¦', '').replaceAll('§', '大教室'),
    );
  });

  it('takes a name in brackets, and a numbered name with its number', async () => {
    expect(await renamed('【¦甲】入场。', ' 【乙】')).toBe('【乙】入场。');
    expect(await renamed(`${LAMPS}【¦灯2】退场。`, '星2')).toBe(`${LAMPS.replace('灯', '星')}【星2】退场。`);
  });

  it("offers a numbered actor's prefix for editing", async () => {
    const file = await openFixture(`${LAMPS}【灯2¦】退场。`);
    expect(file.textAt(await file.ask<Range>('prepareRename'))).toBe('灯');
  });

  it.each([
    ['【舞台¦字幕】退场。', '内置'],
    [`${KITE}【风筝】的【位¦置】增加【1】【1】。`, '内置'],
    ['【青¦蛙】入场。', '帧账'],
    ['【青蛙】入场，执行动作【h¦op】。', '自带'],
    [
      `${KITE}使用【碎片】的模板创建【刀】。\n【刀】的【演员】【1】变更为【风筝】。\n【刀】的【切分点】【1】变更为【0.5】【0.5】【0】。\n【碎¦片1】退场。`,
      '名称前缀',
    ],
    ['【¦1】秒后。', '不是名字'],
    [`${KITE}【风¦争】退场。`, '错字'],
    [`${KITE}【风筝】退¦场。`, '光标'],
  ])('does not start on %s', async (fixture, reason) => {
    await expect((await openFixture(fixture, LEDGER)).ask('prepareRename')).rejects.toThrow(reason);
  });

  it.each([
    ['', '空'],
    ['甲】乙', '括号'],
    ['甲\n乙', '换行'],
    ['１２', '数字'],
    ['舞臺字幕', '内置'],
    ['形状', '内置'],
    ['frog', '帧账'],
    ['风筝', '第 1 行已经有'],
    ['灯2', '第 2 行已经有'],
    ['封筝', '第 3 行会出问题'],
  ])('refuses the name %j', async (name, reason) => {
    await expect(renamed(`${KITE}${LAMPS}【阿¦福】入场。`, name)).rejects.toThrow(reason);
  });

  it('refuses a prefix whose numbered names are taken', async () => {
    await expect(renamed(`【星2】入场。\n${LAMPS}【¦灯】退场。`, '星')).rejects.toThrow('【星2】');
  });

  it('refuses an action that would take over a state', async () => {
    await expect(renamed('动作【¦跳】：\n    【1】秒后。\n【青蛙】入场，执行动作【hop】。', 'hop')).rejects.toThrow(
      '第 3 行',
    );
  });

  it('refuses a name that would change what plays', async () => {
    await expect(renamed(`${KITE}【¦甲】入场。\n【阿福】退场。`, '阿福')).rejects.toThrow('不一样');
  });
});
