import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { expect } from 'vitest';
import { ART, block } from '../../server/art-project.js';
import { projectWith } from '../../server/project-folder.js';
import { PATIENCE_MS } from '../driver/host.js';
import { installedEditor } from './installed.js';
import { it, sharedEditor } from './shared-window.js';

const SCRIPT = '【螃蟹】变换为【举钳】。\n【浪花】入场。\n【礁石】入场。\n【水桶】入场。\n';
const LARGE = block('#123456', 100, 50).replace('<rect', `<!--${' '.repeat(200_000)}--><rect`);

it('shows thumbnails, and leads from missing art to a file that lands', async () => {
  const files = { ...(ART as Record<string, string>), '素材/道具/礁石.svg': LARGE, '赶海.juben': SCRIPT };
  const editor = await sharedEditor(files);
  const { page, workspace } = editor;
  await editor.open('赶海.juben');
  for (const [line, column, name, width] of [
    [1, 10, '举钳', 52],
    [2, 3, '浪花', 52],
    [3, 3, '礁石', 112],
  ] as const) {
    await editor.goTo(line, column);
    await editor.hover(name);
    const image = page.locator('.monaco-hover:visible img');
    const shownWidth = () => image.evaluate((img: HTMLImageElement) => img.naturalWidth);
    await expect.poll(shownWidth, { timeout: PATIENCE_MS }).toBe(width);
  }

  await editor.command('Focus on Juben Art View');
  const view = page.locator('.pane', { has: page.locator('.pane-header', { hasText: 'Juben Art' }) });
  const missing = view.locator('.monaco-list-row', { hasText: '素材/道具/水桶.png' });
  await missing.click();
  await page.locator('.statusbar', { hasText: 'Ln 4, Col 4' }).waitFor();

  writeFileSync(path.join(workspace, '素材/道具/水桶.svg'), block('#000000'));
  await missing.waitFor({ state: 'detached' });
  await view.locator('.monaco-list-row', { hasText: '螃蟹' }).click();
  await page.locator('.tab.active', { hasText: 'actor.json' }).waitFor();

  await editor.open('赶海.juben');
  await editor.goTo(5);
  await editor.type('【涛声】入场。');
  const sound = view.locator('.monaco-list-row', { hasText: '素材/音频/涛声.mp3' });
  await sound.hover();
  await sound.locator('[aria-label="Open Art Folder"]').click();
  await page.locator('.explorer-folders-view .monaco-list-row.selected', { hasText: '音频' }).waitFor();
  expect(existsSync(path.join(workspace, '素材/音频'))).toBe(true);
});

it('drops a project outside the workspace when its script is closed', async () => {
  // The extension reopens a script in this encoding, and the editor then keeps its document for minutes.
  const { pathOf } = projectWith({ '别处.juben': iconv.encode('【猫】入场。\n', 'gb18030') });
  const editor = await installedEditor({});
  await editor.open(path.relative(editor.workspace, pathOf('别处.juben')));
  await editor.command('Focus on Juben Art View');
  const missing = editor.page.locator('.pane .monaco-list-row', { hasText: '猫.png' });
  await missing.waitFor();
  await editor.command('View: Close All Editor Groups');
  await expect.poll(() => missing.count(), { timeout: PATIENCE_MS }).toBe(0);
});
