import { expect, it } from 'vitest';
import { GRAPH, SHIFT } from '../core/panel/graphed-project.js';
import { SIGNAL } from '../server/rigged-project.js';
import { openGraphed } from './graphed-page.js';

const PATIENCE = { timeout: 30_000 };

async function open(script: string) {
  const opened = await openGraphed(script);
  const { page } = opened;
  const inState = (name: string) =>
    page.waitForSelector(`[data-machine="班次"] [data-name="${name}"][aria-current="true"]`);
  return { ...opened, inState };
}

it('follows the playhead and the file, and leads to the JSON', async () => {
  const { page, url, inState, write } = await open(SHIFT);
  await page.click('#tab-graph');
  await inState('空闲');
  await page.locator('#scrub').fill('36');
  await inState('放行');
  expect(await page.textContent('.transition[data-live="true"]')).toBe('来车12 frames');
  await page.click('.box[data-name="晃动"] .face');
  await expect.poll(() => page.textContent('#notes'), PATIENCE).toMatch(/值班\.graph\.json:\d+"晃动": \{/);
  await page.click('[data-machine="班次"] [data-name="放行"] .face');
  await expect.poll(() => page.textContent('#notes'), PATIENCE).toContain('"放行": "手势"');
  expect((await fetch(`${url}origin?path=戏.juben&start=0`)).status).toBe(404);

  write(`${SIGNAL}/值班.graph.json`, { ...GRAPH, output: '<b>没有</b>' });
  expect(await page.textContent('.box.missing strong')).toBe('<b>没有</b>');
});

it('pins a parameter in the preview until it is let go', async () => {
  const { page, inState, picture } = await open(SHIFT);
  await page.click('#tab-graph');
  await page.locator('#scrub').fill('15');
  await page.waitForSelector('#scene[data-frame="15"]');
  const before = await picture();
  await page.getByRole('slider', { name: '急迫' }).press('End');
  await expect.poll(() => page.textContent('[data-sample="抬起"] .weight'), PATIENCE).toBe('100%');
  expect(await page.getAttribute('#scene', 'data-frame')).toBe('15');
  expect(await picture()).not.toBe(before);
  await page.getByRole('checkbox', { name: '来车' }).check();
  await inState('放行');
  await page.getByRole('button', { name: 'Let the script set 来车 again' }).click();
  await inState('空闲');
  await page.click('#tab-timeline');
  expect(await page.textContent('#pinned')).toContain('信号机/急迫');
  await page.click('#release-pins');
  await page.waitForSelector('#pinned', { state: 'detached' });
});

it('answers keys while it sweeps a very long film', async () => {
  const { page } = await open(SHIFT + '\n【3000】秒后。'.repeat(4));
  await page.waitForSelector('#sweeping');
  await page.keyboard.press('ArrowRight');
  await page.waitForSelector('#scene[data-frame="1"]');
  expect(await page.isVisible('#sweeping')).toBe(true);
});

it('tells of a state on the timeline, and goes to its start', async () => {
  const { page } = await open(SHIFT);
  const position = { x: 400, y: 50 };
  await page.hover('#timeline', { position });
  expect(await page.textContent('#tooltip')).toContain('State 放行班次0:01.000 – 0:03.000');
  await page.click('#timeline', { position });
  await page.waitForSelector('#scene[data-frame="30"]');
  expect(await page.textContent('#notes')).toContain('"班次": {');
});
