import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import {
  completionsAfter,
  errorsIn,
  eventually,
  expectErrorLines,
  hoverOn,
  open,
  openUntitled,
  rangeOf,
  replace,
} from './workbench.js';

describe('a script', () => {
  it('gets an error on a misspelt property, which goes when it is mended', async () => {
    const editor = await open('雨天.juben');
    await replace(editor, '位置', '位值');
    await expectErrorLines(editor.document, [2]);
    const { range, message, code } = errorsIn(editor.document)[0]!;
    assert.ok(rangeOf(editor.document, '【位值】').contains(range));
    assert.match(message, /位置/);
    assert.ok(code);
    await replace(editor, '位值', '位置');
    await expectErrorLines(editor.document, []);
  });

  it('is checked before it has been saved', async () => {
    const { document } = await openUntitled('【青蛙】入场。\n播放分镜【没写过】。\n');
    await expectErrorLines(document, [1]);
  });

  it('shows the frames of a state that it performs', async () => {
    const { document } = await open('雨天.juben');
    await eventually(async () => assert.match(await hoverOn(document, '【hop】'), /\b13\b.*\b433\b.*\b7\b/s));
  });

  it('follows an edit of its config that is not saved', async () => {
    await replace(await open('config/anim.json'), '440', '700');
    const { document } = await open('雨天.juben');
    await eventually(async () => assert.match(await hoverOn(document, '【hop】'), /\b21\b/));
  });

  it('completes a property inside an unclosed bracket', async () => {
    const { document } = await openUntitled('【青蛙】入场。\n【青蛙】的【透\n');
    await eventually(async () => assert.match((await completionsAfter(document, '【透')).join(), /透明度/));
  });

  it('is checked again after the server is restarted', async () => {
    const editor = await openUntitled('【青蛙】入场。\n播放分镜【没写过】。\n');
    await expectErrorLines(editor.document, [1]);
    await vscode.commands.executeCommand('juben.restartServer');
    await replace(editor, '播放分镜', '\n播放分镜');
    await expectErrorLines(editor.document, [2]);
  });
});
