import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inRoot } from '../../scripts/project.mjs';
import { startPreview } from '../cli/running-preview.js';
import { projectWith } from '../server/project-folder.js';
import { newPage } from './page.js';

it('names commands that export, since a browser cannot', async () => {
  const { pathOf } = projectWith({
    'juben.json': '{ "size": [160, 90], "fps": 10 }',
    '戏.juben': '【灯】入场。\n【灯】说：“亮”。',
  });
  const { url } = await startPreview(pathOf(), ['戏.juben', '--no-open']);
  const page = await newPage();
  await page.goto(url);
  await page.fill('#scrub', '3');
  await page.press('#scrub', 'o');
  await page.click('#export');
  await page.waitForSelector('#notes');
  const commands = (await page.locator('#notes .text').allInnerTexts()).slice(1);
  expect(commands).toContain('juben render 戏.juben --frames 0-3 -o 动图.gif');
  for (const command of commands) {
    const words = command.split(' ').slice(1);
    spawnSync(process.execPath, [inRoot('dist/cli.cjs'), ...words], { cwd: pathOf() });
    expect(existsSync(pathOf(words.at(-1))), command).toBe(true);
  }
});
