import { expect, it } from 'vitest';
import type { SignatureHelp } from 'vscode-languageserver';
import { startSession } from '../session.js';

const LONG = `使用【形状】的模板创建【海鸥】，入场。\n${'【海鸥】的【位置】增加【1】【0】。\n'.repeat(10_000)}`;

async function openLong(ending: string) {
  const session = await startSession();
  const file = await session.open('长.juben', LONG + ending);
  await file.diagnostics();
  session.built.length = 0;
  return { session, file, builds: () => session.built.length };
}

it('builds only the last text of a burst of keystrokes', async () => {
  const { session, file, builds } = await openLong('');
  for (const [i, text] of Array.from('播放分镜【片尾】。').entries()) {
    const at = { line: 10_001, character: i };
    await session.client.sendNotification('textDocument/didChange', {
      textDocument: { uri: file.uri, version: i + 2 },
      contentChanges: [{ range: { start: at, end: at }, text }],
    });
  }
  expect((await file.diagnostics()).map(({ message }) => message)).toEqual([expect.stringContaining('片尾')]);
  expect(builds()).toBe(1);
}, 30_000);

it('answers completion, hover and signature help without building', async () => {
  const { file, builds } = await openLong('【海鸥】依附到【海¦鸥】');
  expect(await file.hover()).toContain('海鸥');
  expect(await file.completions()).not.toEqual([]);
  expect(await file.ask('signatureHelp')).not.toBeNull();
  expect(builds()).toBe(0);
}, 30_000);

it('completes a keystroke before its build', async () => {
  const { file, builds } = await openLong('');
  const [, items, help] = await Promise.all([
    file.change(`${LONG}【海鸥】绕【ho¦`),
    file.completions(),
    file.ask<SignatureHelp>('signatureHelp'),
  ]);
  expect(builds()).toBe(0);
  expect(items.map(({ label }) => label)).toContain('【海鸥】');
  expect(help.activeParameter).toBe(1);
}, 30_000);

it('loses no change when a change to another file cuts its pause short', async () => {
  const { session, file } = await openLong('');
  await file.change(`${LONG}播放分镜【片尾】。`);
  await session.open('短.juben', '清空舞台。');
  expect(await file.diagnostics()).toHaveLength(1);
}, 30_000);
