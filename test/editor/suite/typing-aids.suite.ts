import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { completionsAfter, eventually, expectErrorLines, open, openUntitled, rangeOf, write } from './workbench.js';

const { executeCommand } = vscode.commands;

const expectText = ({ document }: vscode.TextEditor, text: string) =>
  eventually(() => assert.equal(document.getText().replaceAll('\r\n', '\n'), text));

/** Accepts the first suggestion at the end of the text. The list takes a moment to open. */
async function acceptAtEnd(editor: vscode.TextEditor, sign: string) {
  await executeCommand('cursorBottom');
  await executeCommand('editor.action.triggerSuggest');
  await eventually(async () => {
    await executeCommand('acceptSelectedSuggestion');
    assert.ok(editor.document.getText().includes(sign), editor.document.getText());
  });
}

describe('aids to typing', () => {
  it('makes the preferred fix, then all the others', async () => {
    const editor = await openUntitled('【云】入厂。\n【1】秒候。\n【云】退厂。\n');
    await expectErrorLines(editor.document, [0, 1, 2]);
    editor.selection = new vscode.Selection(0, 4, 0, 4);
    // The light bulb's own request, after a move of the cursor, can take the place of an early one.
    await eventually(async () => {
      await executeCommand('editor.action.autoFix');
      assert.equal(editor.document.lineAt(0).text, '【云】入场。');
    });
    await expectErrorLines(editor.document, [1, 2]);
    await executeCommand('editor.action.fixAll');
    await expectText(editor, '【云】入场。\n【1】秒后。\n【云】退场。\n');
  });

  it('adds a state to a config', async () => {
    await write(
      '补状态/anim.json',
      '{ "designFps": 30, "requiredStates": ["idle"], "characters": [{ "id": "fox", "states": {} }] }',
    );
    await write('补状态/juben.json', '{}');
    const { document } = await open('补状态/anim.json');
    await expectErrorLines(document, [0]);
    const range = rangeOf(document, '"fox"');
    const actions = await executeCommand<vscode.CodeAction[]>('vscode.executeCodeActionProvider', document.uri, range);
    assert.ok(await vscode.workspace.applyEdit(actions.find(({ title }) => title.includes('idle'))!.edit!));
    await expectErrorLines(document, []);
  });

  it('converts pasted dialogue', async () => {
    const editor = await openUntitled('阿禾（笑）：早\n老周：好\n');
    await expectErrorLines(editor.document, [0, 1]);
    await executeCommand('editor.action.codeAction', { kind: 'refactor.rewrite.dialogue', apply: 'first' });
    await expectText(editor, '【阿禾】【老周】入场。\n【阿禾】说：“早”。 // （笑）\n【老周】说：“好”。\n');
  });

  it('formats a script', async () => {
    const editor = await openUntitled('异步执行:\n\t[云]入场, 说:"a, b"\n');
    await eventually(async () => {
      await executeCommand('editor.action.formatDocument');
      assert.equal(editor.document.lineAt(1).text, '    【云】入场，说：“a, b”。');
    });
  });

  it('completes bare dialogue', async () => {
    const editor = await openUntitled('阿禾：早');
    await expectErrorLines(editor.document, [0]);
    await acceptAtEnd(editor, '【');
    await expectText(editor, '【阿禾】说：“早”。');
  });

  it('finds a set-up by pinyin, indents it and links its names', async () => {
    const editor = await openUntitled('【阿禾】入场。\n异步执行：\n    juguangdeng');
    await eventually(async () =>
      assert.deepEqual(await completionsAfter(editor.document, 'juguangdeng'), ['聚光灯（整段）']),
    );
    await acceptAtEnd(editor, '光圈');
    await executeCommand('type', { text: '灯' });
    await eventually(() => assert.equal(editor.document.lineAt(4).text, '    【灯】依附到【阿禾】。'));
    await expectErrorLines(editor.document, []);
  });

  it('shows the active slot', async () => {
    const { document } = await openUntitled('【云】依附到【鸟】');
    await eventually(async () => {
      const help = await executeCommand<vscode.SignatureHelp | undefined>(
        'vscode.executeSignatureHelpProvider',
        document.uri,
        rangeOf(document, '鸟').end,
      );
      assert.deepEqual([help?.signatures[0]?.label, help?.activeParameter], ['【演员】依附到【父演员】', 1]);
    });
  });
});
