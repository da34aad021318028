import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { eventually, expectErrorLines, open, write } from './workbench.js';

/** An untitled document that a workspace edit has touched outlives its tab, and would turn up in the next test. */
const openNew = (file: string, text: string) => write(file, text).then(() => open(file));

describe("the client's commands and settings", () => {
  it('fixes all in one step that can be undone', async () => {
    const wrong = '【猫】入厂。\n【猫】的【未知】变更为【0】【0】。';
    const { document } = await openNew('全改.juben', wrong);
    await expectErrorLines(document, [0, 1]);
    await vscode.commands.executeCommand('juben.fixAll');
    await expectErrorLines(document, []);
    await vscode.commands.executeCommand('undo');
    await eventually(() => assert.equal(document.getText(), wrong));
  });

  it('converts pasted dialogue', async () => {
    const { document } = await openNew('对话.juben', '小禾：早\n阿树：早啊\n');
    await vscode.commands.executeCommand('juben.convertDialogue');
    assert.match(document.getText(), /【小禾】说：“早”。\s+【阿树】说：“早啊”。/);
    await expectErrorLines(document, []);
  });

  it('applies juben.strict at once', async () => {
    const { document } = await openNew(
      '严格.juben',
      '使用【形状】的模板创建【灯】，入场。【灯】的【颜色】变更为【#FFCC00】。',
    );
    for (const strict of [true, undefined]) {
      await vscode.workspace.getConfiguration('juben').update('strict', strict, vscode.ConfigurationTarget.Global);
      await eventually(() => assert.equal(vscode.languages.getDiagnostics(document.uri).length, strict ? 1 : 0));
    }
  });
});
