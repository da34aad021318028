// Things going wrong round one window, which starts in Restricted Mode and is trusted later.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { VSIX } from '../../../scripts/project.mjs';
import { block } from '../../server/art-project.js';
import { speechServer } from '../../server/speech-server.js';
import { type Editor, startEditor } from '../driver/editor.js';
import { PATIENCE_MS } from '../driver/host.js';
import { dialog, OWN_DIALOGS, startExport, takeEncoderAway, toast } from './exporting.js';
import { keepScreenOnFailure } from './installed.js';

const PATIENCE = { timeout: PATIENCE_MS };
const [RED, GREEN, BLUE] = ['255,0,0', '0,255,0', '0,0,255'];
const SCRIPT = '【幕布】入场。\n【600】秒后。\n';
const HOSTILE = '<img src=x><command:workbench.action.closeWindow>$(trash)';
const FILES = {
  '甲/juben.json': '{ "size": [160, 90], "fps": 10 }',
  '甲/素材/场景/幕布.svg': block('#FF0000', 160, 90),
  '甲/上集.juben': SCRIPT,
  '甲/预告.juben': '【幕布】入场。\n【1】秒后。\n',
  '乙/juben.json': '{ "size": [90, 160], "fps": 25 }',
  '乙/素材/场景/幕布.svg': block('#0000FF', 90, 160),
  '乙/下集.juben': SCRIPT,
};

let editor: Editor;
beforeAll(async () => {
  editor = await startEditor({ vsix: VSIX, files: FILES, trusted: false, settings: OWN_DIALOGS });
  await editor.open('甲/上集.juben');
  await editor.openPreview();
});
afterAll(() => editor.close());
beforeEach(() => keepScreenOnFailure(editor));

const pathOf = (name: string) => path.join(editor.workspace, name);
const centreOf = (canvas: HTMLCanvasElement) =>
  canvas
    .getContext('2d')!
    .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
    .data.slice(0, 3)
    .join();
const centre = () => expect.poll(() => editor.webview.locator('#scene').evaluate(centreOf), PATIENCE);
const shows = (selector: string, text: string) => editor.webview.locator(selector, { hasText: text }).first().waitFor();

/** Only this editor's server runs from its scratch home. */
function serverId() {
  const home = path.dirname(editor.workspace);
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
  const line = lines.find((one) => one.includes(`${home}/`) && one.includes('dist/server.cjs'));
  if (line === undefined) throw new Error('No server is running.');
  return parseInt(line);
}

async function append(text: string) {
  await editor.text.click();
  await editor.press('ControlOrMeta+End');
  await editor.type(text);
}

it('keeps two projects apart, though their art has one name, in a folder that is not trusted', async () => {
  await editor.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  await centre().toBe(RED);
  await editor.open('乙/下集.juben');
  await shows('.format', '90×160 · 25 fps');
  await centre().toBe(BLUE);
  await editor.open('甲/上集.juben');
  await shows('.format', '160×90 · 10 fps');
  await centre().toBe(RED);
});

it('exports in a folder that is not trusted, but starts no ffmpeg there', async () => {
  await editor.open('甲/预告.juben');
  await startExport(editor, 'MP4 video');
  await toast(editor, 'Exported 预告.mp4').waitFor();

  await takeEncoderAway(editor);
  await startExport(editor, 'MP4 video', true);
  await toast(editor, 'only in a trusted folder').waitFor();
  expect(fs.readdirSync(pathOf('甲')).sort()).toEqual(['juben.json', '上集.juben', '素材', '预告.juben', '预告.mp4']);
  await editor.clearNotifications();
  await editor.command('View: Focus First Editor Group');
  await editor.open('甲/上集.juben');
  await shows('h1', '上集.juben');
});

it('plays on while art and settings are half written, renamed and put back', async () => {
  const [art, settings] = [pathOf('甲/素材/场景/幕布.svg'), pathOf('甲/juben.json')];
  await editor.webview.locator('#play').click();
  fs.writeFileSync(settings, '{ "size": [160, 90], "fp');
  fs.renameSync(art, pathOf('甲/素材/场景/旧幕布.svg'));
  await centre().not.toBe(RED);
  fs.writeFileSync(settings, '{ "size": [160, 90], "fps": 20 }');
  fs.writeFileSync(art, block('#00FF00', 160, 90));
  await shows('.format', '160×90 · 20 fps');
  await centre().toBe(GREEN);
  await editor.webview.locator('#play[data-playing="true"]').click();
});

it('brings back a server that is killed or hangs, with unsaved text', async () => {
  await append('【1】秒后。\n');
  await shows('#readout', '10:01.000');
  await editor.seek(77);
  process.kill(serverId(), 'SIGKILL');
  await append('【2】秒后。\n');
  await shows('#readout', '10:03.000');
  await editor.page.locator('.statusbar-item', { hasText: '10:03.000' }).waitFor();

  const hung = serverId();
  process.kill(hung, 'SIGSTOP');
  await append('播放分镜【没写过】。\n');
  await editor.command('Juben: Restart Language Server');
  await editor.squiggles().first().waitFor({ state: 'attached' });
  await editor.webview.locator('#problems[data-errors="1"]').waitFor();
  expect(serverId()).not.toBe(hung);
  expect(await editor.webview.locator('#scene').getAttribute('data-frame')).toBe('77');
  await centre().toBe(GREEN);
  await editor.command('File: Revert File');
});

it('plays a script that has no file, and shows its markup as text', async () => {
  await editor.command('File: New Untitled Text File');
  await editor.command('Change Language Mode');
  await editor.page.locator('.quick-input-box input').fill('juben');
  await editor.choose('(juben)');
  await shows('h1', 'Untitled-1');
  await append(`【${HOSTILE}】入场，【3】秒后。`);
  await shows('#readout', '0:03.000');
  await editor.press('ControlOrMeta+Home', 'ArrowRight', 'ArrowRight');
  await editor.hover(HOSTILE);
  expect(await editor.page.locator('.monaco-hover').locator('[data-href*=closeWindow], img[src=x]').count()).toBe(0);
  await editor.press('Escape');
  await editor.command('View: Revert and Close Editor');
});

it('generates voices once the folder is trusted, and says so', async () => {
  const server = await speechServer();
  fs.writeFileSync(pathOf('乙/juben.json'), JSON.stringify(server.settings));
  await editor.open('乙/下集.juben');
  await append('【阿禾】说：“早上好！”。\n');
  await editor.command('Juben: Generate Voices');
  await toast(editor, 'has to be trusted').getByRole('button', { name: 'Manage Trust' }).click();
  expect(server.calls).toEqual([]);
  await editor.page.getByRole('button', { name: 'Trust', exact: true }).click();
  await editor.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor({ state: 'hidden' });
  await editor.press('Escape');
  await editor.open('乙/下集.juben');
  await editor.command('Juben: Generate Voices');
  await dialog(editor).getByRole('button', { name: 'Agree' }).click();
  await toast(editor, 'Voices generated: 1.').waitFor();
});

it('follows a script that is renamed while no editor has it', async () => {
  await editor.open('甲/上集.juben');
  // The editor brings an unsaved script forward to ask about it, and the panel would follow that one.
  await editor.command('View: Close Other Editors in Group');
  await dialog(editor).getByRole('button', { name: "Don't Save" }).click();
  await editor.open('甲/上集.juben');
  await shows('h1', '上集.juben');
  await editor.command('View: Revert and Close Editor');
  await editor.page.locator('.tab[data-resource-name="上集.juben"]').waitFor({ state: 'detached' });
  await editor.page.locator('.explorer-item', { hasText: '上集.juben' }).click({ button: 'right' });
  await editor.page.getByRole('menuitem', { name: 'Rename' }).click({ delay: 200 });
  await editor.page.locator('.explorer-folders-view input').fill('序幕.juben');
  await editor.press('Enter');
  await shows('h1', '序幕.juben');
  await centre().toBe(GREEN);
});
