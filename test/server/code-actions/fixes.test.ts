import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import type { CodeAction, Range } from 'vscode-languageserver';
import { edited } from '../edited.js';
import type { Files } from '../project-folder.js';
import { openFixture, startSession } from '../session.js';

const START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

async function opened(text: string, name?: string, files: Files = {}) {
  const file = await openFixture(text, files, name);
  const faults = async () => (await file.diagnostics()).filter(({ severity }) => severity! <= 2);
  return {
    faults,
    actions: async (only?: string[], range?: Range) => {
      const diagnostics = (await faults()).slice(0, 1);
      return file.ask<CodeAction[]>('codeAction', {
        range: range ?? diagnostics[0]?.range,
        context: { diagnostics, only },
      });
    },
    async apply(action: CodeAction | undefined) {
      await file.change((text = edited(text, action!.edit!.changes![file.uri]!)));
      return text;
    },
  };
}

describe('in a script', () => {
  it('prefers the clear fix, and offers to fix all beside it', async () => {
    const file = await opened('【云】入厂。\n【云】退厂。\n');
    const actions = await file.actions(['quickfix']);
    expect(actions.map(({ isPreferred }) => isPreferred)).toEqual([true, undefined]);
    expect(await file.apply(actions[1])).toBe('【云】入场。\n【云】退场。\n');
  });

  it('fixes all from anywhere, with the line ending of the file', async () => {
    const file = await opened('// 头\r\n异步执行：清空舞台。\r\n【云】入厂。\r\n');
    const [action] = await file.actions(['source.fixAll'], START);
    expect(action?.kind).toBe('source.fixAll.juben');
    expect(await file.apply(action)).toBe('// 头\r\n异步执行：\r\n    清空舞台。\r\n【云】入场。\r\n');
    expect(await file.actions(['source.fixAll'], START)).toEqual([]);
  });

  const PASTED = '// 头\r\n阿禾：早\r\n老周：好\r\n';
  const CONVERTED = '// 头\r\n【阿禾】【老周】入场。\r\n【阿禾】说：“早”。\r\n【老周】说：“好”。\r\n';

  it('converts the whole file for the command, and the paste under the cursor for a menu', async () => {
    const whole = await opened(PASTED);
    expect(await whole.actions(undefined, START)).toEqual([]);
    expect(await whole.apply((await whole.actions(['refactor.rewrite.dialogue'], START))[0])).toBe(CONVERTED);
    const near = await opened(PASTED);
    expect(await near.apply((await near.actions(['quickfix'])).at(-1))).toBe(CONVERTED);
  });

  it('converts a selection alone', async () => {
    const file = await opened(PASTED);
    const range = { start: { line: 1, character: 0 }, end: { line: 2, character: 0 } };
    expect(await file.apply((await file.actions(['refactor'], range))[0])).toBe(
      '// 头\r\n【阿禾】入场。\r\n【阿禾】说：“早”。\r\n老周：好\r\n',
    );
  });
});

describe('in a config', () => {
  const ledger = (states: string, more = '') =>
    `{ "designFps": 30, ${more}"requiredStates": ["idle"], "characters": [{ "id": "fox", "cn": "小狐", "states": {${states}} }] }`;
  const SPEC = { 'spec.json': '{ "tokens": { "flash-white": "#FFFFFF" } }' };

  it.each([
    ['adds a state', ledger('\r\n  "walk": 800, // 走\r\n'), /800,\r\n {2}"idle": \d+, \/\/ 走/],
    ['adds a first state', ledger(''), /"idle": \d+/],
    ['snaps to the grid', ledger('"idle": 333'), /"idle": 334/],
    [
      'corrects a token',
      ledger('"idle": 1000', '"specRef": "spec.json", "hitFlashToken": "flash-whit", '),
      /"flash-white"/,
    ],
    ['narrows punctuation', ledger('“idle”：１０００，'), /\{"idle":1000,\}/],
    [
      'narrows Chinese marks that are no wide twins',
      ledger('"idle": 1000、"walk": 800；「die」: 400'),
      /1000,"walk": 800,"die"/,
    ],
    ['keeps a BOM in place', `\uFEFF${ledger('"idle": 333')}`, /^\uFEFF\{.*"idle": 334\}/],
  ])('%s', async (_, text, fixed) => {
    const file = await opened(text, 'anim.json', SPEC);
    expect(await file.faults()).toHaveLength(1);
    expect(await file.apply((await file.actions())[0])).toMatch(fixed);
    expect(await file.faults()).toEqual([]);
  });

  const PLAIN = ledger('"idle": 1000');
  it.each([
    ['a BOM', Buffer.from(`\uFEFF${PLAIN}`)],
    ['comments and a trailing comma', `// 帧账，“注”\n${ledger('"idle": 1000, /* 站：着 */')}`],
    ['GB18030', iconv.encode(PLAIN, 'gb18030')],
    ['UTF-16', iconv.encode(`\uFEFF${PLAIN}`, 'utf16le')],
  ])('reads one that is saved with %s', async (_, content) => {
    const session = await startSession({ 'anim.json': content });
    const script = await session.open('剧本.juben', '【小狐】入场，执行动作【idle】。\n');
    expect(await script.diagnostics()).toEqual([]);
    expect(await session.diagnostics('anim.json')).toEqual([]);
  });
});
