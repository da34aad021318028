import { expect } from 'vitest';
import { PATIENCE_MS } from '../driver/host.js';
import { CONFIG, PROJECT } from '../fixture.js';
import { installedEditor } from './installed.js';
import { it, sharedEditor } from './shared-window.js';

it.for([
  ['a trusted workspace', true],
  ['Restricted Mode', false],
] as const)('takes a writer from a mistake to a new picture in %s', async ([, trusted]) => {
  const editor = await (trusted ? sharedEditor(PROJECT) : installedEditor({ files: PROJECT, trusted }));
  await editor.open('雨天.juben');
  if (!trusted) await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor();

  await editor.goTo(5);
  await editor.type('【青蛙】的【透名度】变更为【0.5】。');
  await editor.squiggles().first().waitFor({ state: 'attached' });
  await editor.goTo(5, 8);
  expect(await editor.hover('透明度')).toContain('透名度');
  await editor.command('Delete Line');
  await editor.squiggles().first().waitFor({ state: 'detached' });

  await editor.goTo(2, 11);
  expect(await editor.hover('433')).toMatch(/\b13\b.*\b433\b.*\b7\b/s);

  const panel = await editor.openPreview();
  const scene = panel.locator('#scene');
  const centre = () =>
    scene.evaluate((canvas: HTMLCanvasElement) => [
      ...canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ]);
  const MAGENTA = [255, 0, 255, 255];
  await editor.goTo(2);
  await editor.seek(0);
  expect(await centre()).not.toEqual(MAGENTA);
  await editor.goTo(1);
  await editor.press('End');
  await editor.type('使用【形状】的模板创建【伞】，入场。【伞】的【颜色】变更为【#FF00FF】。');
  await expect.poll(centre, { timeout: PATIENCE_MS }).toEqual(MAGENTA);

  await panel.locator('#play').click();
  await expect
    .poll(async () => Number(await scene.getAttribute('data-frame')), { timeout: PATIENCE_MS })
    .toBeGreaterThan(10);
});

it('serves a workspace that holds only an animation config', async () => {
  const editor = await installedEditor({ files: { '动作表.json': CONFIG.replace('"idle": 1000, ', '') } });
  await editor.open('动作表.json');
  await editor.squiggles().first().waitFor({ state: 'attached' });
  const panel = await editor.openPreview();
  await expect.poll(() => panel.locator('#ledger').innerText(), { timeout: PATIENCE_MS }).toMatch(/青蛙.*13/s);
});
