import fs from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { ToPanel } from '../../core/panel/messages.js';
import { FRAGILE, MISHAPS, SEASIDE } from '../cli/fragile-project.js';
import { ACTOR, BONE, CLIP, COLLIDER, EFFECT, HOSTILE, NODE, PLAY, STATE, SYSTEM } from '../cli/hostile-project.js';
import { startPreview } from '../cli/running-preview.js';
import { type Files, projectWith } from '../server/project-folder.js';
import { newPage } from './page.js';

const PATIENCE = { timeout: 30_000 };

async function open(files: Files, shown: string, prepare?: (page: Page, url: string) => Promise<unknown>) {
  const project = projectWith(files);
  const { url } = await startPreview(project.pathOf(), [shown, '--no-open']);
  const page = await newPage({ viewport: { width: 640, height: 700 } });
  await prepare?.(page, url);
  await page.goto(url);
  return { ...project, page };
}

const pictureOn = (page: Page) => page.locator('#scene').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

it.each(['half written', 'renamed', 'deleted'] as const)(
  'plays on while its files are %s, and recovers its picture',
  async (how) => {
    const { page, pathOf, write } = await open({ ...FRAGILE, '戏.juben': SEASIDE }, '戏.juben');
    await page.waitForSelector('#scene[data-frame="0"]');
    await page.waitForLoadState('networkidle');
    const whole = await pictureOn(page);
    await page.click('#play');
    const names = Object.keys(FRAGILE);
    const isConfig = (name: string) => name.endsWith('.json');
    for (const group of [names.filter((name) => !isConfig(name)), names.filter(isConfig)]) {
      const rebuilt = page.waitForResponse(/\/subject/);
      for (const name of group) MISHAPS[how](pathOf(name));
      await rebuilt;
      const frame = async () => Number(await page.getAttribute('#scene', 'data-frame'));
      await expect.poll(frame, PATIENCE).toBeGreaterThan((await frame()) + 2);
      expect(await page.locator('#banner').count()).toBe(0);
    }
    for (const [name, content] of Object.entries(FRAGILE)) {
      fs.rmSync(pathOf(`${name}.bak`), { force: true });
      write(name, content);
    }
    await page.click('#play[data-playing="true"]');
    await page.fill('#scrub', '0');
    await expect.poll(async () => (await pictureOn(page)) === whole, PATIENCE).toBe(true);
    await page.waitForSelector('#problems[data-errors="0"]');
  },
);

async function expectAsText(page: Page, ...names: string[]) {
  const texts = () =>
    page.evaluate(
      () => document.body.textContent + [...document.querySelectorAll('input')].map(({ value }) => value).join(),
    );
  for (const name of names) await expect.poll(texts, PATIENCE).toContain(name);
  expect(await page.locator('img[src="x"], a[href="x"]').count()).toBe(0);
}

it('shows the markup in names as text, in each view of a script', async () => {
  const { page } = await open(HOSTILE, PLAY);
  await expectAsText(page, PLAY);
  expect(await page.textContent('#unvoiced code')).toBe('juben speak 剧本.juben');
  await page.click('#tab-graph');
  await expectAsText(page, NODE, STATE, CLIP);
  await page.click('#tab-inspector');
  await expectAsText(page, ACTOR, EFFECT);
  await page.click('#export');
  expect(await page.textContent('#notes')).not.toContain('touch');
  await page.click('#tab-characters');
  await expectAsText(page, BONE, CLIP);
});

it('does so in the particle editor', async () => {
  const { page } = await open(HOSTILE, `素材/粒子特效/${EFFECT}/${EFFECT}.particles.json`);
  await expectAsText(page, SYSTEM, COLLIDER);
});

it('holds no more memory after 2,000 new films in a row', async () => {
  let shown = '';
  const { page } = await open({ ...FRAGILE, '戏.juben': SEASIDE }, '戏.juben', async (page, url) => {
    shown = await (await fetch(`${url}subject`)).text();
    // The page hears from an editor, which is the only host that can send films this fast.
    await page.addInitScript('window.acquireVsCodeApi = () => ({ postMessage() {}, getState() {}, setState() {} })');
  });
  const devtools = await page.context().newCDPSession(page);
  async function heldAfter(first: number, last: number) {
    await page.evaluate(
      async ({ shown, first, last }) => {
        for (let version = first; version <= last; version++) {
          const message = JSON.parse(shown.replaceAll('海鸥', `海鸥${version}`)) as ToPanel & { type: 'show' };
          Object.assign(message.subject!.script!, { version });
          window.dispatchEvent(new MessageEvent('message', { data: message, origin: location.origin }));
          await new Promise((resolve) => (version % 20 === 0 ? requestAnimationFrame(resolve) : resolve(0)));
        }
      },
      { shown, first, last },
    );
    await page.waitForSelector(`#scene[data-version="${last}"]`);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / (1 << 20);
  }
  const before = await heldAfter(1, 300);
  const after = await heldAfter(301, 2300);
  expect(after - before).toBeLessThan(3);
}, 180_000);
