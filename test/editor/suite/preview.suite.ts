import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { eventually, open } from './workbench.js';

const previewColumns = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith('juben.preview'))
    .map(({ group }) => group.viewColumn);

describe('the preview', () => {
  it('opens once, beside the script', async () => {
    for (const file of ['雨天.juben', 'config/anim.json']) {
      await open(file);
      await vscode.commands.executeCommand('juben.openPreview');
      await eventually(() => assert.deepEqual(previewColumns(), [vscode.ViewColumn.Two]));
    }
  });
});
