import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { eventually, openUntitled, replace } from './workbench.js';

/** The text that results from running commands in a script, with the cursor at its ¦. */
async function after(fixture: string, ...commands: [name: string, argument?: unknown][]) {
  const editor = await openUntitled(fixture);
  const cursor = editor.document.positionAt(fixture.indexOf('¦'));
  await replace(editor, '¦', '');
  editor.selection = new vscode.Selection(cursor, cursor);
  for (const command of commands) await vscode.commands.executeCommand(...command);
  return editor.document.getText().replaceAll('\r\n', '\n');
}

const type = (text: string): [string, unknown] => ['type', { text }];

describe('typing in a script', () => {
  const cases: [what: string, fixture: string, keys: string[], expected: string][] = [
    ['closes a bracket before punctuation', '播放¦。', ['【'], '播放【】。'],
    ['types over the quote that it closed', '说：¦', ['“', '好', '”', '。'], '说：“好”。'],
    ['indents after the head of a block', '分镜【雨】： // 开头¦', ['\n', '清'], '分镜【雨】： // 开头\n    清'],
    ['does not indent after a colon in speech', '说：“听好：¦', ['\n', '一'], '说：“听好：\n一'],
    [
      'stays out of a block that was left',
      '异步执行：\n    清空舞台。\n¦',
      ['\n', '清'],
      '异步执行：\n    清空舞台。\n\n清',
    ],
    ['carries on a comment that is split', '// 上¦下', ['\n'], '// 上\n// 下'],
  ];
  // The workbench loads a language's configuration in the background, so an early try may come before it.
  for (const [what, fixture, keys, expected] of cases) {
    it(what, () => eventually(async () => assert.equal(await after(fixture, ...keys.map(type)), expected)));
  }

  it('comments a line out', () =>
    eventually(async () => assert.equal(await after('清空舞台¦。', ['editor.action.commentLine']), '// 清空舞台。')));
});
