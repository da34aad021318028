import fs from 'node:fs';
import { applyEdits } from 'jsonc-parser';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { FromPanel } from '../../core/panel/messages.js';
import { startPreview } from '../cli/running-preview.js';
import { projectWith } from '../server/project-folder.js';
import { RIGGED } from '../server/rigged-project.js';
import { newPage } from './page.js';

const PATIENCE = { timeout: 30_000 };
const FILE = '素材/粒子特效/萤火.particles.json';
const ONE = { emission: { mode: 'burst', count: 1 }, lifetime: 1, speed: 0, rotation: 0, size: 0.01 };
const [CYAN, YELLOW] = [
  [0, 255, 255],
  [255, 255, 0],
];

async function open(json: object, files = {}, prepare?: (page: Page, url: string) => Promise<unknown>) {
  const project = projectWith({ ...files, [FILE]: JSON.stringify(json) });
  const { url } = await startPreview(project.pathOf(), [FILE, '--no-open']);
  const page = await newPage({
    viewport: { width: 800, height: 600 },
    reducedMotion: 'reduce',
    deviceScaleFactor: 2,
  });
  await prepare?.(page, url);
  await page.goto(url);
  const stage = page.locator('#particle-stage');
  await page.waitForSelector('#particle-stage[data-frame="0"][data-complete="true"]');
  /** The size of the box around the pixels of one colour. */
  const patchOf = (colour: number[]) =>
    stage.evaluate((canvas: HTMLCanvasElement, colour) => {
      const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const found = [];
      for (let i = 0; i < data.length / 4; i++)
        if (colour.every((value, k) => Math.abs(data[4 * i + k]! - value) < 12)) found.push(i);
      return [new Set(found.map((i) => i % width)).size, new Set(found.map((i) => Math.floor(i / width))).size];
    }, colour);
  const write = (text: string) => fs.writeFileSync(project.pathOf(FILE), text);
  const counts = () => expect.poll(() => page.textContent('#particle-counts'), PATIENCE);
  return { page, stage, patchOf, write, counts };
}

it('shows an empty frame 0, follows the file, and keeps its picture while that is broken', async () => {
  const { page, write, counts } = await open({ systems: [ONE] });
  await counts().toBe('Particles 0 · Bones 0 (0 in trails)');
  await page.keyboard.press('ArrowRight');
  await counts().toBe('Particles 1 · Bones 1 (0 in trails)');
  write(JSON.stringify({ systems: [{ ...ONE, speed: 90, trails: [{ boneCount: 4 }] }] }));
  await counts().toBe('Particles 1 · Bones 5 (4 in trails)');
  write('{ "systems": [');
  await page.waitForSelector('#particle-faults:has-text("last version")');
  await counts().toBe('Particles 1 · Bones 5 (4 in trails)');

  write(JSON.stringify({ systems: [{ emission: { mode: 'loop', rate: 20 } }] }));
  await page.waitForSelector('#particle-stage[data-animation="loop"][data-frame="0"]');
  await counts().toMatch(/^Particles [1-9]/);
  await page.click('#animation-start');
  await counts().toMatch(/^Particles 0/);

  await page.click('#show-help');
  expect(await page.locator('#help[open] dt').count()).toBe(7);
  await page.keyboard.press('Escape');
  expect(await page.isVisible('#help')).toBe(false);
});

it('draws bone points and axes at a size on the screen that only their settings change', async () => {
  const { page, stage, patchOf, write } = await open({ systems: [ONE] });
  const sizes = async () => ({
    along: await patchOf(CYAN),
    across: await patchOf(YELLOW),
    point: await patchOf([255, 255, 255]),
  });
  for (const key of ['h', 'b', 'ArrowRight']) await page.keyboard.press(key);
  await page.waitForSelector('#particle-stage[data-frame="1"]');
  const before = await sizes();
  expect(before.along[0]).toBeGreaterThan(4 * before.along[1]!);
  expect(before.across[1]).toBeGreaterThan(4 * before.across[0]!);
  const view = await stage.getAttribute('data-view');
  for (let i = 0; i < 4; i++) await page.click('#zoom-out');
  expect(await stage.getAttribute('data-view')).not.toBe(view);
  expect(await sizes()).toEqual(before);

  write(JSON.stringify({ systems: [ONE], editor: { bonePointDrawSize: 3, boneAxisDrawSize: 8 } }));
  await expect.poll(async () => (await sizes()).along[0], PATIENCE).toBeGreaterThan(3 * before.along[0]!);
  expect((await sizes()).point[0]).toBeGreaterThan(2.5 * before.point[0]!);
});

it('shows a background image and a character for reference', async () => {
  const editor = { background: { image: '天.svg' }, reference: { character: '信号机' } };
  const sky =
    '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900"><rect width="900" height="900" fill="#137"/></svg>';
  const { page, stage, patchOf, write } = await open(
    { systems: [ONE], editor },
    { ...RIGGED, '素材/粒子特效/天.svg': sky },
  );
  await page.waitForSelector('#particle-stage[data-reference="信号机"][data-complete="true"]');
  expect((await patchOf([0x11, 0x33, 0x77]))[0]).toBeGreaterThan(100);
  const picture = () => stage.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const shown = await picture();
  write(JSON.stringify({ systems: [ONE], editor: { ...editor, reference: { character: '没有谁' } } }));
  await page.waitForSelector('#particle-faults:has-text("没有谁")');
  expect(await picture()).not.toBe(shown);
});

it('asks its editor for one edit for each gesture, and takes back one that is refused', async () => {
  const texts: string[] = [];
  const json = {
    systems: [ONE],
    paths: [
      {
        smooth: false,
        points: [
          [-100, 80],
          [100, 80],
        ],
      },
    ],
  };
  let refuses = false;
  const { page, stage } = await open(json, {}, async (page, url) => {
    const shown: unknown = await (await fetch(`${url}subject`)).json();
    await page.exposeFunction('answer', (asked: FromPanel) => {
      if (asked.type === 'ready') return shown;
      if (asked.type !== 'particles' || asked.message.do !== 'edit') return undefined;
      const { id, before, edits } = asked.message;
      if (!refuses) texts.push(applyEdits(before, [...edits]));
      return { type: 'particles', message: { did: 'edit', id, version: refuses ? undefined : 9 + id } };
    });
    await page.addInitScript(`window.acquireVsCodeApi = () => ({ getState() {}, setState() {},
      postMessage: (asked) => answer(asked).then((reply) => reply && postMessage(reply)) })`);
  });
  const { mouse, keyboard } = page;
  const box = (await stage.boundingBox())!;
  const [zoom = 1, , , , left = 0, top = 0] = (await stage.getAttribute('data-view'))!.split(',').map(Number);
  const at = (x: number, y: number) => [box.x + left + x * zoom, box.y + top + y * zoom] as const;
  const written = () => expect.poll(() => JSON.parse(texts.at(-1) ?? '{}') as unknown, PATIENCE);
  const pull = async (from: number, to: number) => {
    await mouse.move(...at(from, 0));
    await mouse.down();
    await mouse.move(...at(to, 0), { steps: 3 });
  };

  await pull(0, 70);
  await keyboard.press('Escape');
  await mouse.up();
  await pull(0, 40);
  await mouse.up();
  await keyboard.press('Alt+Shift+ArrowRight');
  await written().toMatchObject({ systems: [{ emitter: { position: [50, 0] } }] });
  expect(texts).toHaveLength(2);

  await mouse.dblclick(...at(50, 80));
  await written().toMatchObject({
    paths: [
      {
        points: [
          [-100, 80],
          [50, 80],
          [100, 80],
        ],
      },
    ],
  });
  await mouse.dblclick(...at(100, 80));
  await written().toMatchObject({
    paths: [
      {
        points: [
          [-100, 80],
          [50, 80],
        ],
      },
    ],
  });

  refuses = true;
  await pull(50, -50);
  await mouse.up();
  await page.waitForSelector('#particle-faults:has-text("was not made")');
  expect(texts).toHaveLength(4);
});
