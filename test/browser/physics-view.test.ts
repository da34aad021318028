import { expect, it } from 'vitest';
import { SHIFT } from '../core/panel/graphed-project.js';
import { openGraphed } from './graphed-page.js';

const PATIENCE = { timeout: 30_000 };
const DROP = [
  '使用【矩形】的模板创建【地】，入场，【地】的【位置】变更为【0】【400】，【地】的【刚体】变更为【静态】。',
  '使用【矩形】的模板创建【砖】，入场，【砖】的【位置】变更为【0】【-400】，【砖】的【刚体】变更为【动态】。',
  '【20】秒后。',
].join('\n');

async function open(script: string) {
  const opened = await openGraphed(script);
  const { page } = opened;
  /** The first row of a canvas's middle column that is neither clear nor black. */
  const topOf = (selector: string) =>
    page.locator(selector).evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(canvas.width / 2, 0, 1, canvas.height);
      return Math.floor(data.findIndex((value, i) => i % 4 < 3 && value > 100) / 4);
    });
  return { ...opened, topOf };
}

it('outlines a falling body where the picture has it, and leaves the picture alone', async () => {
  const { page, picture, topOf } = await open(DROP);
  await page.fill('#scrub', '25');
  await page.waitForSelector('#scene[data-frame="25"]');
  const before = await picture();
  await page.keyboard.press('p');
  await page.waitForSelector('#physics[data-ms="833"]');
  expect(await topOf('#scene')).toBeGreaterThan(100);
  expect(Math.abs((await topOf('#physics')) - (await topOf('#scene')))).toBeLessThanOrEqual(1);
  expect(await picture()).toBe(before);

  await page.click('#layer-colliders');
  await expect.poll(() => topOf('#physics'), PATIENCE).toBe(-1);
  await page.reload();
  await page.waitForSelector('#layer-colliders[aria-pressed="false"]');
  await page.setViewportSize({ width: 320, height: 800 });
  expect(await page.evaluate(() => document.body.scrollWidth)).toBe(320);

  await page.click('#tab-inspector');
  await page.click('[data-actor="砖"] button');
  expect(await page.textContent('[data-actor="砖"] .role')).toBe('动态');
  expect(await page.textContent('dl.physical')).toMatch(/^刚体动态质量1弹性0.2摩擦0.6速度0, 8\d\d px\/s/);
});

it('measures while it plays, and offers only what a film has', async () => {
  const { page, write } = await open(DROP);
  await page.click('#show-physics');
  expect(await page.textContent('#meter-physics')).toBe('PhysicsPlay to measure budget 10%');
  await page.click('#loop');
  await page.click('#play');
  await expect.poll(() => page.textContent('#meter-physics strong'), PATIENCE).toMatch(/^\d+\.\d%/);
  await page.click('#play');

  write('戏.juben', SHIFT);
  await page.waitForSelector('#meter-physics', { state: 'detached' });
  expect(await page.textContent('#physics-bar')).toBe('AnimationPlay to measure budget 8% / 15%');
  write('戏.juben', '【海獭】入场，【1】秒后。');
  await page.waitForSelector('#show-physics', { state: 'detached' });
  expect(await page.isVisible('#physics-bar')).toBe(false);
});
