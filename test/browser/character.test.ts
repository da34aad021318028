import { expect, it } from 'vitest';
import { startPreview } from '../cli/running-preview.js';
import { projectWith } from '../server/project-folder.js';
import { RIGGED, SIGNAL, SKELETON } from '../server/rigged-project.js';
import { newPage } from './page.js';

const PATIENCE = { timeout: 30_000 };

async function open(script: string, file = '戏.juben') {
  const project = projectWith({ ...RIGGED, '戏.juben': script });
  const { url } = await startPreview(project.pathOf(), [file, '--no-open']);
  const page = await newPage({ viewport: { width: 640, height: 800 } });
  await page.goto(url);
  const shown = (data: Record<string, string | number>) => {
    const wanted = Object.entries({ ...data, complete: true }).map(([key, value]) => `[data-${key}="${value}"]`);
    return page.waitForSelector(`#figure${wanted.join('')}`);
  };
  /** The box around the pixels of one colour. */
  const patchOf = (colour: number[]) =>
    page.locator('#figure').evaluate((canvas: HTMLCanvasElement, colour) => {
      const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const [xs, ys] = [new Set<number>(), new Set<number>()];
      for (let i = 0; i < data.length / 4; i++) {
        if (![...colour, 255].every((value, k) => Math.abs(data[4 * i + k]! - value) < 12)) continue;
        xs.add(i % width);
        ys.add(Math.floor(i / width));
      }
      return { width: xs.size, height: ys.size };
    }, colour);
  return { ...project, page, shown, patchOf };
}

it('plays and scrubs a character that the script does not use, in each of its skins', async () => {
  const { page, shown, patchOf } = await open('【贝壳】入场。');
  await page.click('#tab-characters');
  await page.selectOption('#character', '信号机');
  await shown({ character: '信号机', clip: 'idle' });
  await page.selectOption('#animation', '抬起');
  await shown({ clip: 'raise', frame: 0 });
  const level = await patchOf([255, 0, 0]);
  expect(level.width / level.height).toBeGreaterThan(2);

  await page.getByRole('button', { name: 'Event click, frame 10' }).click();
  await shown({ frame: 10 });
  await page.keyboard.press('End');
  await page.selectOption('#skin', '夜间');
  await shown({ frame: 20 });
  await expect.poll(async () => (await patchOf([0, 0, 255])).height, PATIENCE).toBeCloseTo(level.width, -1);
  expect(await page.textContent('#sentence')).toBe('【信号机】执行动作【抬起】。');

  await page.click('#play');
  await page.waitForSelector('#figure:not([data-frame="20"])');
  await page.reload();
  await shown({ character: '信号机', clip: 'raise' });

  await page.selectOption('#character', '螃蟹');
  await page.selectOption('#animation', '招手');
  await shown({ character: '螃蟹', clip: '招手' });
  expect((await patchOf([0, 0, 255])).width).toBeGreaterThan(40);
  await page.click('#tab-film');
  await page.waitForSelector('#scene[data-frame]');
});

it('names bones, and keeps their axes the same size at any zoom', async () => {
  const { page, shown, patchOf } = await open('', `${SIGNAL}/signal.json`);
  await shown({ character: '信号机' });
  const labels = (await page.getAttribute('#figure', 'data-labels'))?.split('\n');
  expect(labels?.toSorted()).toEqual(['post', 'root', 'tassel', '横臂']);
  await page.selectOption('#bone', '横臂');
  expect(await page.textContent('#bone-facts')).toBe('Parent post · Position 0, -200 · Angle 0°');

  const [axis, arm] = [await patchOf([0x2f, 0xd1, 0x60]), await patchOf([255, 0, 0])];
  expect(axis.height).toBeGreaterThan(12);
  await page.click('#zoom-out', { clickCount: 3 });
  expect((await patchOf([255, 0, 0])).width).toBeLessThan(0.6 * arm.width);
  expect(Math.abs((await patchOf([0x2f, 0xd1, 0x60])).height - axis.height)).toBeLessThan(3);
});

it('follows a new export, and keeps the last good one while the file is damaged', async () => {
  const { page, shown, write } = await open('', `${SIGNAL}/actor.json`);
  await shown({ character: '信号机' });
  write(`${SIGNAL}/signal.json`, JSON.stringify(SKELETON).slice(0, -40));
  await expect
    .poll(() => page.locator('#character-faults').allTextContents(), PATIENCE)
    .toEqual([expect.stringMatching(/last version[^]*signal\.json/)]);
  await shown({ clip: 'idle' });
  write(`${SIGNAL}/signal.json`, { ...SKELETON, animations: { ...SKELETON.animations, rest: {} } });
  await page.selectOption('#animation', 'rest');
  await shown({ clip: 'rest' });
  expect(await page.locator('#character-faults').count()).toBe(0);
});

it('is not sent a rig again when the script changes', async () => {
  const { page, write } = await open('【信号机】入场。');
  await page.waitForSelector('#scene[data-complete="true"]');
  const answer = page.waitForResponse(
    async (each) => each.url().includes('/subject') && (await each.text()).includes('"durationMs":1667'),
  );
  write('戏.juben', '【信号机】入场，执行动作【idle】，执行动作【抬起】。');
  expect(await (await answer).text()).not.toContain('"channels"');
  await page.fill('#scrub', '45');
  await page.waitForSelector('#scene[data-frame="45"][data-complete="true"]');
  expect(await page.locator('#banner').count()).toBe(0);
});

it('pans, zooms about the pointer, and picks the bone there', async () => {
  const { page, shown } = await open('', `${SIGNAL}/signal.json`);
  await shown({ character: '信号机' });
  await page.selectOption('#animation', '');
  await shown({ clip: '' });
  const { x, y, width, height } = (await page.locator('#figure').boundingBox())!;
  const zoom = parseInt((await page.textContent('#zoom'))!) / 100;
  // The fitted view is centred on (50, -110), and the post runs up from the origin.
  const [postX, postY] = [x + width / 2 - 50 * zoom, y + height / 2];
  await page.mouse.move(postX, postY);
  await page.mouse.down();
  await page.mouse.move(postX + 60, postY, { steps: 3 });
  await page.mouse.up();
  expect(await page.inputValue('#bone')).toBe('');
  await page.mouse.wheel(0, -500);
  await expect.poll(async () => parseInt((await page.textContent('#zoom'))!), PATIENCE).toBeGreaterThan(200 * zoom);
  await page.mouse.click(postX + 60, postY);
  await expect.poll(() => page.inputValue('#bone'), PATIENCE).toBe('post');
  await page.keyboard.press('Escape');
  await page.keyboard.press('f');
  await page.keyboard.press('.');
  await shown({ clip: 'idle' });
  expect(await page.inputValue('#bone')).toBe('');
});
