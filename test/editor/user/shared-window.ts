// One trusted window for the tests that need no start of their own, since a start takes longer than most tests.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished, test } from 'vitest';
import { VSIX } from '../../../scripts/project.mjs';
import { Editor, startEditor } from '../driver/editor.js';
import { writeFiles, type Files } from '../driver/session.js';
import { OWN_DIALOGS } from './exporting.js';
import { keepScreenOnFailure } from './installed.js';

/** The only folder that the window finds programs in. It is empty when a test starts. */
export const PROGRAMS = mkdtempSync(path.join(tmpdir(), 'juben-programs-'));

let opened: Editor | undefined;
let projects = 0;

async function close() {
  const editor = opened;
  opened = undefined;
  await editor?.close();
}

async function tidy(editor: Editor) {
  const { page } = editor;
  await editor.press('Escape');
  if ((await page.locator('.tab.dirty').count()) > 0) await editor.command('File: Save All Files');
  await page.locator('.tab.dirty').first().waitFor({ state: 'detached' });
  await editor.command('View: Close All Editor Groups');
  await page.locator('.tab').first().waitFor({ state: 'detached' });
  await editor.clearNotifications();
}

/** Takes the place of Vitest's own, and closes the window after the last file. */
export const it = test.extend<{ $worker: { sharedWindow: undefined } }>({
  sharedWindow: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      await use(undefined);
      await close();
      rmSync(PROGRAMS, { recursive: true, force: true });
    },
    { scope: 'worker', auto: true },
  ],
});

/** The window, with no editor open and these files and settings for one test. A failure gets a new window. */
export async function sharedEditor(files: Files, settings: object = {}) {
  rmSync(PROGRAMS, { recursive: true, force: true });
  mkdirSync(PROGRAMS);
  opened ??= await startEditor({ vsix: VSIX, programs: PROGRAMS, settings: OWN_DIALOGS });
  const editor = new Editor(opened.page, path.join(opened.workspace, `第 ${++projects} 部`), close);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await close();
    else
      await tidy(editor).catch((error: unknown) => {
        console.warn('The window could not be tidied, so the next test gets a new one.', error);
        return close();
      });
    rmSync(editor.workspace, { recursive: true, force: true, maxRetries: 5 });
  });
  keepScreenOnFailure(editor);
  await writeFiles(opened.workspace, { '.vscode/settings.json': JSON.stringify(settings) });
  await writeFiles(editor.workspace, files);
  return editor;
}
