import { build } from 'esbuild';
import { parse } from 'jsonc-parser';
import { beforeAll, expect, it } from 'vitest';
import { fileOf } from '../../core/particles/file.js';
import { inRoot } from '../../scripts/project.mjs';
import { newPage } from './page.js';

let bundled: string[];
beforeAll(async () => {
  const entryPoints = [inRoot('test/browser/curve-page.tsx')];
  bundled = (await build({ entryPoints, bundle: true, write: false, outdir: 'out' })).outputFiles.map(
    ({ text }) => text,
  );
});

async function open(interpolation: string, locale = 'en') {
  const page = await newPage({ viewport: { width: 340, height: 400 }, locale });
  const first = `{\n  // Fades.\n  "systems": [{ "opacityCurve": [1, 0] }],\n  "export": { "interpolation": "${interpolation}" }\n}`;
  await page.evaluate((text) => (window.versions = [text]), first);
  await page.addStyleTag({ content: bundled[1] });
  await page.addScriptTag({ content: bundled[0] });
  const versions = () => page.evaluate(() => window.versions);
  const file = async () => fileOf(parse((await versions()).at(-1)!));
  const points = async () => (await file()).systems[0]!.opacityCurve.points;
  const at = async (x: number, y: number) => {
    const box = (await page.locator('.curve-plot').boundingBox())!;
    return [box.x + box.width * x, box.y + box.height * (1 - y)] as const;
  };
  const pull = async (from: [number, number], to: [number, number]) => {
    await page.mouse.move(...(await at(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await at(...to)), { steps: 3 });
  };
  return { page, versions, file, points, at, pull };
}

const near = (value: number): unknown => expect.closeTo(value, 1.5);

it('shows handles only where the mode comes to Bézier, and never writes the export’s setting', async () => {
  const { page, file } = await open('linear');
  const handles = page.getByRole('button', { name: 'handle' });
  expect(await handles.count()).toBe(0);
  await page.selectOption('select', 'bezier');
  expect(await handles.count()).toBe(2);
  expect(await page.locator('.stalk').count()).toBe(2);
  expect(await page.locator('.outline').getAttribute('d')).toContain('C');
  await page.selectOption('select', 'followExport');
  expect(await handles.count()).toBe(0);
  expect((await file()).export.interpolation).toBe('linear');

  const smooth = await open('bezier', 'zh-CN');
  expect(await smooth.page.getByRole('button', { name: '手柄' }).count()).toBe(2);
  await smooth.page.selectOption('select', { label: '线性' });
  expect(await smooth.page.getByRole('button', { name: '手柄' }).count()).toBe(0);
  expect((await smooth.file()).export.interpolation).toBe('bezier');
});

it('makes one edit of a drag, and none of a click or a drag that is called off', async () => {
  const { page, versions, points, at, pull } = await open('bezier');
  const outline = () => page.locator('.outline').getAttribute('d');
  const straight = await outline();
  await page.mouse.click(...(await at(0, 1)));
  await pull([1, 0], [0.8, 0.5]);
  expect(await outline()).not.toBe(straight);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await outline()).toBe(straight);
  await pull([1 / 3, 2 / 3], [0.5, 0.9]);
  await page.mouse.up();
  expect(await points()).toEqual([
    { x: 0, y: 1, outX: near(0.5), outY: near(-0.1) },
    { x: 1, y: 0 },
  ]);
  expect(await versions()).toEqual([expect.any(String), expect.stringContaining('// Fades.')]);
  await page.mouse.dblclick(...(await at(0.5, 0.9)));
  expect((await points())[0]).toEqual({ x: 0, y: 1 });
});

it('adds, moves and removes points with the keyboard, and takes an IME’s digits', async () => {
  const { page, versions, points, at } = await open('linear');
  await page.mouse.dblclick(...(await at(0.25, 0.3)));
  expect((await points())[1]).toEqual({ x: near(0.25), y: near(0.3) });
  await page.keyboard.press('Delete');
  await page.keyboard.press('Enter');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('Shift+ArrowLeft');
  expect(await points()).toEqual([
    { x: 0, y: 1 },
    { x: 0.4, y: 0.53 },
    { x: 1, y: 0 },
  ]);
  expect(await versions()).toHaveLength(6);
  await page.getByLabel('Opacity, Value').fill('０。２');
  await page.keyboard.press('Enter');
  expect((await points())[1]).toEqual({ x: 0.4, y: 0.2 });
});

it('changes nothing while it is disabled', async () => {
  const { page, versions, at, pull } = await open('bezier');
  await page.locator('fieldset').evaluate((fieldset: HTMLFieldSetElement) => (fieldset.disabled = true));
  await pull([1, 0], [0.8, 0.5]);
  await page.mouse.up();
  await page.mouse.dblclick(...(await at(0.2, 0.2)));
  expect(await versions()).toHaveLength(1);
});
