import { expect } from 'vitest';
import type { CodeAction } from 'vscode-languageserver';
import { edited } from '../edited.js';
import type { openFixture } from '../session.js';

/** The file has this one problem, and none after its first fix. */
export async function expectMended(
  file: Awaited<ReturnType<typeof openFixture>>,
  text: string,
  code: string,
  marked: string,
) {
  const diagnostics = await file.diagnostics();
  expect(diagnostics.map((one) => [one.code, file.textAt(one.range)])).toEqual([[code, marked]]);
  const [fix] = await file.ask<CodeAction[]>('codeAction', {
    range: diagnostics[0]!.range,
    context: { diagnostics },
  });
  await file.change(edited(text, fix!.edit!.changes![file.uri]!));
  expect(await file.diagnostics()).toEqual([]);
}
