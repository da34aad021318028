import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { PATIENCE_MS } from '../driver/host.js';
import { it, sharedEditor } from './shared-window.js';

const PATIENCE = { timeout: PATIENCE_MS };
const LINES = [
  '【礁石】【海獭】入场。',
  '【海獭】的【位置】变更为【0】【0】。',
  '【2】秒内，【海獭】的【旋转角度】增加【9】。',
  '【2】秒后。',
];
const ROCK = '<svg xmlns="http://www.w3.org/2000/svg" width="1920" height="1080"><circle r="900" fill="teal"/></svg>';

it('writes drags into the script, each as one step to undo, and an anchor into a new actor.json', async () => {
  const editor = await sharedEditor({ '海边.juben': LINES.join('\n'), '素材/场景/礁石.svg': ROCK });
  await editor.open('海边.juben');
  const panel = await editor.openPreview();
  const { mouse } = editor.page;
  // Inlay hints follow each line's full stop.
  const text = async () => (await editor.lines()).map((line) => line.replace(/。.*/, '。')).join('\n');
  const lines = () => expect.poll(text, PATIENCE);
  const shown = (version: number) => panel.locator(`#scene[data-version="${version}"]`).waitFor();
  const { x, y, width, height } = (await panel.locator('#scene').boundingBox())!;
  await panel.locator('#scene[data-complete="true"]').waitFor();
  const drag = async () => {
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + (width * 3) / 4, y + height / 2, { steps: 4 });
    await panel.locator('#ghost').waitFor();
  };

  await drag();
  await editor.press('Escape');
  await panel.locator('#ghost').waitFor({ state: 'detached' });
  await mouse.up();
  await drag();
  await mouse.up();
  await lines().toMatch(/变更为【4[78]\d】【0】/);
  await shown(2);
  await editor.press('ControlOrMeta+Z');
  await lines().toBe(LINES.join('\n'));
  await shown(3);

  await panel.locator('#overlay').focus();
  await editor.press('.', '.', '.', 'Shift+Period');
  await lines().toContain('【2.034】秒内');
  await shown(4);

  await panel.locator('#place-anchor').click();
  await mouse.click(x + width / 4, y + height / 2);
  await editor.page.locator('.quick-input-title', { hasText: '礁石' }).waitFor();
  await editor.type('窝');
  await editor.press('Enter');
  await panel.locator('#anchors', { hasText: '窝' }).waitFor();
  const file = path.join(editor.workspace, '素材/场景/礁石/actor.json');
  const written = () => expect.poll(() => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''), PATIENCE);
  await written().toMatch(/"窝": \[-4[78]\d, -?\d\]/);
  await panel.locator('#undo').click();
  await written().toBe('');
});
