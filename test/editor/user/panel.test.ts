import { expect } from 'vitest';
import { PATIENCE_MS } from '../driver/host.js';
import { PROJECT } from '../fixture.js';
import { it, sharedEditor } from './shared-window.js';

const PATIENCE = { timeout: PATIENCE_MS };

it('keeps the panel in step with the cursor, the active file and the window', async () => {
  const editor = await sharedEditor(PROJECT);
  await editor.open('雨天.juben');
  const panel = await editor.openPreview();
  const frame = () => expect.poll(() => panel.locator('#scene').getAttribute('data-frame'), PATIENCE);

  // The hop takes 433 ms and the move a second, so the frog speaks from frame 43.
  await editor.goTo(4);
  await frame().toBe('43');

  await editor.seek(20);
  const version = await panel.locator('#scene').getAttribute('data-version');
  await editor.command('View: Focus First Editor Group');
  await editor.page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
  await editor.page.locator('.editor-group-container.active .monaco-editor.focused').waitFor();
  await editor.press('Enter');
  await panel.locator(`#scene:not([data-version="${version!}"])`).waitFor();
  await frame().toBe('20');
  await editor.command('File: Revert File');

  const { width } = (await panel.locator('#timeline').boundingBox())!;
  await panel.locator('#timeline').click({ position: { x: width / 2, y: 42 } });
  await frame().toBe('13');
  // The panel keeps the keys, and the status bar tells of a selection only while its editor has them.
  await editor.page.locator('.selected-text').first().waitFor({ state: 'attached' });
  await editor.command('View: Focus First Editor Group');
  await editor.page.locator('.statusbar', { hasText: /Ln 3, Col \d+ \(\d+ selected\)/ }).waitFor();
  expect(await editor.page.locator('.tab').allInnerTexts()).toEqual(['雨天.juben', 'Preview 雨天.juben']);

  await editor.open('config/anim.json');
  await panel.locator('[data-character="frog"]').waitFor();
  await editor.open('雨天.juben');
  await frame().toBe('13');

  const reloaded = editor.page.waitForEvent('load');
  await editor.command('Developer: Reload Window');
  await reloaded;
  await frame().toBe('13');
});
