import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { PATIENCE_MS } from '../driver/host.js';
import { installedEditor } from './installed.js';
import { it, sharedEditor } from './shared-window.js';

const PATIENCE = { timeout: PATIENCE_MS };

it('leads a new writer from an empty folder through every step of the walkthrough', async () => {
  const editor = await installedEditor({});
  const { page } = editor;
  const done = page.locator('.getting-started-step .codicon.complete');
  await editor.command('Juben: Get Started');
  await page.getByText('Your first animation with Juben').last().waitFor();
  expect(await done.count()).toBe(0);

  const folder = path.join(editor.workspace, '..', '新 片');
  mkdirSync(path.join(folder, '笔记'), { recursive: true });
  await page.locator('.getting-started-step').getByRole('button', { name: 'New Project', exact: true }).click();
  await editor.browseTo(folder, '笔记');
  await page.getByText('Create Project Here').click();
  await editor.choose('Portrait');
  await editor.webview.getByText('1080×1920').waitFor();
  expect(readFileSync(path.join(folder, 'juben.json'), 'utf8')).toContain('[1080, 1920]');

  await page.locator('.notification-toast').getByRole('button', { name: 'Open Folder' }).click();
  await page.locator('.explorer-folders-view').getByText('素材').waitFor();
  // The page and then the panel reload here, which ends a plain wait with an error.
  await expect.poll(() => editor.webview.locator('#scene[data-frame]').count(), PATIENCE).toBe(1);
  await editor.open('../新 片/第一集.juben');

  await editor.press('ControlOrMeta+End');
  await editor.type('【小禾】的【未知】变更为【0】【0】。');
  await editor.squiggles().first().waitFor({ state: 'attached' });
  await editor.press('Escape', 'ControlOrMeta+Shift+M');
  await page.locator('.markers-panel').getByText('unknown-property').click();
  const entry = page.frameLocator('iframe.webview.ready[src*="markdown"]').frameLocator('#active-frame');
  const top = () => entry.locator('#unknown-property').evaluate((heading) => heading.getBoundingClientRect().top);
  await expect.poll(async () => Math.abs(await top()), PATIENCE).toBeLessThan(100);

  await editor.command('View: Focus First Editor Group');
  await editor.command('Juben: Fix All Clear Mistakes');
  await editor.squiggles().first().waitFor({ state: 'detached' });

  await editor.command('Juben: Get Started');
  await expect.poll(() => done.count(), PATIENCE).toBe(5);
});

it('plays from the status bar and from the context menu', async () => {
  const editor = await sharedEditor({ '等.juben': '【青蛙】入场。\n【600】秒后。\n\n【60】秒后，【青蛙】退场。\n' });
  await editor.open('等.juben');
  await editor.page.locator('.statusbar-item', { hasText: '11:00.000' }).click();
  await editor.webview.locator('#scene[data-frame="0"]').waitFor();
  await editor.command('View: Close Editors in Other Groups');

  await editor.goTo(3);
  await editor.press('Shift+F10');
  const item = (name: string) => editor.page.getByRole('menuitem', { name });
  await item('Fix All Clear Mistakes').waitFor();
  await item('Convert Dialogue to Script').waitFor();
  await item('Play from This Line').hover();
  await editor.press('Enter');
  // Ten minutes in, which playing from the start would not reach.
  const frame = async () => Number(await editor.webview.locator('#scene').getAttribute('data-frame'));
  await expect.poll(frame, PATIENCE).toBeGreaterThan(18_005);
});
