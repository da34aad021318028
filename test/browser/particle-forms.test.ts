import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { parse } from 'jsonc-parser';
import type { Locator } from 'playwright-core';
import { beforeAll, expect, it } from 'vitest';
import { PresetShelf } from '../../client/particles/preset-shelf.js';
import type { PresetRequest } from '../../core/panel/particles/presets.js';
import { fileOf } from '../../core/particles/file.js';
import type { ParticleField } from '../../core/particles/schema/field.js';
import { PARTICLE_FIELDS } from '../../core/particles/schema/file.js';
import { inRoot } from '../../scripts/project.mjs';
import { projectWith } from '../server/project-folder.js';
import { newPage } from './page.js';

let bundle: string[];

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [inRoot('test/browser/forms-page.tsx')],
    bundle: true,
    write: false,
    outdir: 'page',
    loader: { '.ttf': 'dataurl' },
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  });
  bundle = outputFiles.map(({ text }) => text);
});

async function openForms(written: object | string, { language = 'en', width = 340 } = {}) {
  const { pathOf } = projectWith({ 'juben.json': '{}' });
  const [shipped, own] = [new PresetShelf(inRoot('examples/trail/素材/粒子特效')), new PresetShelf(pathOf('粒子预设'))];
  const page = await newPage({ viewport: { width, height: 4000 } });
  await page.exposeFunction('answer', async (request: PresetRequest) => {
    if (request.kind === 'save') return own.save(request.name, request.text, pathOf());
    if (request.kind === 'take') return (request.preset.isOwn ? own : shipped).take(request.preset.name, pathOf());
    return [{ name: '火焰', isOwn: false }, ...(await own.names()).map((name) => ({ name, isOwn: true }))];
  });
  await page.setContent(`<html lang="${language}"><body></body></html>`);
  await page.addStyleTag({ content: bundle[1] });
  await page.addScriptTag({ content: bundle[0] });
  const show = (source: object | string) =>
    page.evaluate(
      (text) => {
        window.bench.text.value = text;
        window.bench.images.value = ['f10.png', 'f2.png', 'f1.png', 'glow.png'];
      },
      typeof source === 'string' ? source : JSON.stringify(source),
    );
  await show(written);
  const text = () => page.evaluate(() => window.bench.text.value);
  return {
    page,
    pathOf,
    show,
    text,
    file: async () => fileOf(parse(await text())),
    steps: () => page.evaluate(() => window.bench.steps.length),
    row: (path: string) => page.locator(`[data-path="${path}"]`),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    unfold: () =>
      page.evaluate(async () => {
        for (let closed; (closed = document.querySelector<HTMLElement>('details:not([open]) > summary'));) {
          closed.click();
          await Promise.resolve();
        }
      }),
  };
}

async function enter(within: Locator, text: string, nth = 0) {
  await within.locator('[type=text]').nth(nth).fill(text);
  await within.locator('[type=text]').nth(nth).press('Enter');
}

function leavesOf(field: ParticleField, path: (string | number)[] = []): string[] {
  if (field.hidden) return [];
  if (field.item?.control === 'object') return leavesOf(field.item, [...path, 0]);
  if (field.control !== 'object') return [path.join('.')];
  return Object.entries(field.properties ?? {}).flatMap(([key, each]) => leavesOf(each, [...path, key]));
}

it('has a control for every parameter, and none sticks out of a narrow panel', async () => {
  const { page, show, unfold } = await openForms({}, { width: 260 });
  const follow = { path: 'Path1' };
  const variant = (mode: string, shape: string, collider: string, size: string, image: object) => ({
    systems: [
      {
        emission: { mode },
        emitter: { shape, follow },
        follow,
        images: [image],
        trails: [{ lengthMode: size, widthSizeMode: size }],
      },
    ],
    colliders: [{ shape: collider, follow }],
    paths: [{}],
    editor: { reference: { character: '熊猫' } },
  });
  const seen = new Set<string | undefined>();
  for (const file of [
    variant('burst', 'ring', 'circle', 'fixed', {}),
    variant('continuous', 'rectangle', 'rectangle', 'random', { frames: ['f1.png'], playback: 'loop' }),
  ]) {
    await show(file);
    for (const entry of await page.locator('.entry').all()) {
      await entry.click();
      await unfold();
      const paths = await page.locator('[data-path]').evaluateAll((rows) => rows.map((row) => row.dataset.path));
      paths.forEach((path) => seen.add(path));
      expect(await page.evaluate(() => document.body.scrollWidth)).toBe(260);
    }
  }
  expect([...seen].sort()).toEqual(leavesOf(PARTICLE_FIELDS).sort());
});

it('shows a drag as it goes, and writes it as one step that keeps the comments', async () => {
  const { page, row, text, steps } = await openForms('{ "systems": [{ "emission": { "rate": 20 /* 慢 */ } }] }');
  const { x, y, width, height } = (await row('systems.0.emission.rate').getByRole('slider').boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y, { steps: 4 });
  expect(await page.evaluate(() => window.bench.drafted.value)).toContain('200');
  expect(await steps()).toBe(0);
  await page.mouse.up();
  expect(await text()).toBe('{ "systems": [{ "emission": { "rate": 200 /* 慢 */ } }] }');
  expect(await steps()).toBe(1);
});

it('takes numbers as an IME types them, refuses others, steps and resets', async () => {
  const { row, file, text, steps } = await openForms({}, { language: 'zh-CN' });
  const rate = row('systems.0.emission.rate');
  await enter(rate, '１２。５');
  expect((await file()).systems[0]?.emission.rate).toBe(12.5);
  for (const wrong of ['很多', '-1', '']) {
    await enter(rate, wrong);
    expect(await rate.getByRole('alert').textContent()).toContain('请填 0 到');
  }
  expect(await steps()).toBe(1);
  await rate.getByRole('textbox').press('Escape');
  await rate.getByRole('textbox').press('Shift+ArrowUp');
  expect((await file()).systems[0]?.emission.rate).toBe(22.5);
  await rate.getByRole('button', { name: '恢复默认' }).click();
  expect(await text()).not.toContain('rate');
});

it('leaves a composition alone, also when the document changes under it', async () => {
  const { page, row, unfold, show, file, steps } = await openForms({ systems: [{}, { name: '烟' }] });
  await unfold();
  const name = row('systems.0.name').getByRole('textbox');
  await name.selectText();
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'huo', selectionStart: 3, selectionEnd: 3 });
  await name.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await show({ systems: [{ name: '别的' }, { name: '烟' }] });
  expect([await name.inputValue(), await steps()]).toEqual(['huo', 0]);
  await ime.send('Input.insertText', { text: '火' });
  await name.press('Enter');
  await enter(row('systems.0.name'), '烟');
  expect(await page.getByRole('alert').textContent()).toBe('That name is taken.');
  expect((await file()).systems.map((system) => system.name)).toEqual(['火', '烟']);
});

it('starts a random range from the fixed value, and keeps its ends in order', async () => {
  const trail = { trailResourceVersion: 6, length: 160 };
  const { row, unfold, file } = await openForms({ systems: [{ size: 2, trails: [trail] }] });
  await unfold();
  await row('systems.0.size').getByRole('button', { name: 'Random range' }).click();
  await enter(row('systems.0.size'), '3', 1);
  expect((await file()).systems[0]?.size).toEqual([2, 3]);
  await enter(row('systems.0.size'), '4');
  expect((await file()).systems[0]?.size).toEqual([4, 4]);
  await row('systems.0.trails.0.lengthMode').getByRole('combobox').selectOption('random');
  expect((await file()).systems[0]?.trails[0]).toMatchObject({ lengthMin: 160, lengthMax: 160 });
  await enter(row('systems.0.trails.0.lengthMin'), '500');
  await enter(row('systems.0.trails.0.lengthMax'), '501');
  expect((await file()).systems[0]?.trails[0]).toMatchObject({ lengthMin: 500, lengthMax: 500 });
});

it('grows a colour into a gradient, moves its stops and shrinks it again', async () => {
  const { row, unfold, text } = await openForms({ systems: [{ color: '#FF0000' }] });
  await unfold();
  const colour = row('systems.0.color');
  const written = async () => (JSON.parse(await text()) as { systems: [{ color: unknown }] }).systems[0].color;
  await colour.getByRole('button', { name: 'Add a colour' }).click();
  await enter(colour, '00f');
  expect(await written()).toEqual(['#FF0000', '#0000FF']);
  await colour.getByRole('button', { name: 'colour 2' }).dragTo(colour.locator('.ramp'));
  expect(await written()).toEqual([
    { at: 0, color: '#FF0000' },
    { at: 0.5, color: '#0000FF' },
  ]);
  await colour.getByRole('button', { name: 'colour 1' }).press('Delete');
  expect(await written()).toBe('#0000FF');
});

it('picks an image, and completes a sequence in the order of its numbers', async () => {
  const { row, unfold, button, file } = await openForms({});
  await unfold();
  await row('systems.0.images.0.image').locator('[aria-expanded]').click();
  await button('glow').click();
  await button('Add a frame').click();
  await button('f1').click();
  await button('Add the other 2 of this sequence').click();
  expect((await file()).systems[0]?.images).toMatchObject([
    { image: 'glow.png', frames: ['f1.png', 'f2.png', 'f10.png'] },
  ]);
});

it('copies, hides, adds and removes objects', async () => {
  const { page, button, row, file } = await openForms({ systems: [{ name: '火', speed: 7 }] });
  await button('Copy').click();
  await page.locator('[aria-current=true]').getByRole('button', { name: 'Hide' }).click();
  expect((await file()).systems).toMatchObject([{ visible: true }, { name: '火_2', speed: [7, 7], visible: false }]);
  await button('Add a path').click();
  await enter(row('paths.0.points'), '5');
  await button('Add a point').click();
  expect((await file()).paths[0]?.points.map(([x]) => x)).toEqual([5, 0, 200, 300]);
  await page.locator('.objects').getByRole('button', { name: 'Remove' }).click();
  expect((await file()).paths).toEqual([]);
});

it('adds a preset with its images, saves one, and puts that in place of the rest', async () => {
  const { page, pathOf, button, file, steps } = await openForms({ systems: [{ name: '雨', speed: 7 }] });
  const presets = page.locator('summary', { hasText: 'Presets' });
  await presets.click();
  await page.getByRole('listitem', { name: 'Fire' }).getByRole('button', { name: 'Add' }).click();
  await expect.poll(steps).toBe(1);
  expect((await file()).systems.length).toBeGreaterThan(1);
  expect(readdirSync(pathOf('images'))).not.toEqual([]);
  await presets.click();
  await page.getByLabel('What to save').selectOption('雨');
  await enter(page.locator('.gallery'), '小/雨');
  expect(await page.getByRole('alert').textContent()).toContain('folder');
  await page.getByPlaceholder('Name').fill('小雨');
  await button('Save').click();
  await page.getByRole('listitem', { name: '小雨' }).getByRole('button', { name: 'Replace' }).click();
  await expect.poll(steps).toBe(2);
  expect((await file()).systems).toMatchObject([{ name: '雨', speed: [7, 7] }]);
});
