import type { BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { scaleLimits, xOfTime } from '../../core/panel/timeline-layout.js';
import { startPreview } from '../cli/running-preview.js';
import { projectWith, type Files } from '../server/project-folder.js';
import { newPage } from './page.js';

const PATIENCE = { timeout: 30_000 };
const scriptOf = (colour: string) =>
  [
    '使用【形状】的模板创建【方块】，入场。',
    `【方块】的【颜色】变更为【${colour}】。`,
    '【2】秒内，【方块】的【旋转角度】增加【90】。',
    '【2】秒内，【方块】的【位置】增加【600】【0】。 // <b>向右</b>',
    '',
  ].join('\n');
const [RED, GREEN, BLACK] = ['255,0,0', '0,255,0', '0,0,0'];

async function open(files: Files, options: BrowserContextOptions = {}) {
  const project = projectWith(files);
  const { url, stop } = await startPreview(project.pathOf(), [Object.keys(files)[0]!, '--no-open']);
  const page = await newPage({ viewport: { width: 700, height: 800 }, ...options });
  await page.goto(url);
  return { ...project, page, stop };
}

const pixelOf = (page: Page, selector: string, across: number, down: number) =>
  page.locator(selector).evaluate(
    (canvas: HTMLCanvasElement, [x, y]) => {
      const { data } = canvas.getContext('2d')!.getImageData(canvas.width * x!, canvas.height * y!, 1, 1);
      return data.slice(0, 3).join();
    },
    [across, down],
  );
const centre = (page: Page) => expect.poll(() => pixelOf(page, '#scene', 0.5, 0.5), PATIENCE);
const frame = (page: Page) => expect.poll(() => page.getAttribute('#scene', 'data-frame'), PATIENCE);

describe('the scene', () => {
  it('steps, scrubs, and plays to its end', async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') });
    await centre(page).toBe(RED);
    await page.click('#step-forward');
    await page.keyboard.press('Shift+ArrowRight');
    await page.click('#step-back');
    await frame(page).toBe('30');
    expect(await page.textContent('#readout')).toBe('0:01.000 / 0:04.000frame 30 / 120');
    await page.fill('#scrub', '110');
    await centre(page).toBe(BLACK);
    await page.click('#play');
    await frame(page).toBe('120');
    await page.waitForSelector('#play[data-playing="false"]');
  });

  it('has as many pixels as it shows', async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') }, { deviceScaleFactor: 2 });
    await page.setViewportSize({ width: 320, height: 800 });
    await expect.poll(() => page.getAttribute('#scene', 'width'), PATIENCE).toBe('640');
    expect(await page.evaluate(() => document.body.scrollWidth)).toBe(320);
  });

  it('keeps its playhead through a save, a shorter film and a reload', async () => {
    const { page, write } = await open({ '戏.juben': scriptOf('#FF0000') });
    await page.fill('#scrub', '45');
    write('戏.juben', '【海獭】入场，【1】秒后。');
    await frame(page).toBe('30');
    write('戏.juben', scriptOf('#00FF00'));
    await centre(page).toBe(GREEN);
    await frame(page).toBe('45');
    await page.reload();
    await frame(page).toBe('45');
  });

  it('keeps its picture through errors and the end of the server', async () => {
    const { page, write, stop } = await open({ '戏.juben': scriptOf('#FF0000') });
    await centre(page).toBe(RED);
    write('戏.juben', '播放分镜【没写】。');
    await page.click('#problems[data-errors="1"]');
    expect(await page.textContent('#notes')).toContain('戏.juben:1');
    await centre(page).toBe(RED);
    await stop();
    await page.getByText('juben preview is not running').waitFor();
    await centre(page).toBe(RED);
  });

  it('runs 动画代码 under the content policy', async () => {
    const code = 'stopTime = startTime + 1; function update() { actors[0].Opacity = 1 - currentFrameWeight; }';
    const script = `${scriptOf('#FF0000').split('【2】')[0]!}动画代码【淡出】：\n    \`\`\`\n    ${code}\n    \`\`\`\n【方块】执行动画代码【淡出】。`;
    const { page } = await open({ '戏.juben': script });
    await centre(page).toBe(RED);
    await page.keyboard.press('End');
    await centre(page).toBe(BLACK);
  });

  it('offers lines that play when the script is empty, in the language of the browser', async () => {
    const { page, write } = await open({ '戏.juben': '' }, { locale: 'zh-CN' });
    expect(await page.textContent('#empty h2')).toBe('舞台上还什么都没有');
    write('戏.juben', (await page.textContent('#empty pre'))!);
    await frame(page).toBe('0');
    expect(await page.getAttribute('#problems', 'aria-label')).toBe('没有问题');
  });
});

describe('the timeline', () => {
  it('describes a clip, and leads to its line as plain text', async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') });
    const view = { width: 700, height: 0, left: 0, top: 0, pxPerMs: scaleLimits(700, 4000, 30).least };
    await page.click('#timeline', { position: { x: xOfTime(view, 3000), y: 42 } });
    expect(await page.textContent('#tooltip')).toContain('0:02.000 – 0:04.000 · 2000 ms · 60 frames');
    expect(await page.textContent('#notes .text')).toContain('【600】【0】。 // <b>向右</b>');
    await frame(page).toBe('60');
    await page.click('#timeline', { position: { x: xOfTime(view, 1000), y: 10 } });
    await frame(page).toBe('30');
  });

  it('zooms about the pointer, follows the playhead, and fits again', async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') });
    const position = { x: 400, y: 10 };
    await page.click('#timeline', { position });
    const before = await page.inputValue('#scrub');
    const scrolled = () => page.locator('.scroller').evaluate((box) => box.scrollLeft);
    await page.keyboard.down('Control');
    for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(scrolled, PATIENCE).toBeGreaterThan(700);
    await page.click('#timeline', { position });
    expect(await page.inputValue('#scrub')).toBe(before);
    await page.keyboard.press('End');
    await expect.poll(scrolled, PATIENCE).toBeGreaterThan(1400);
    await page.click('#zoom-fit');
    await expect.poll(scrolled, PATIENCE).toBe(0);
  });

  it('follows a change of theme', async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') }, { colorScheme: 'light' });
    const gutter = () => pixelOf(page, '#timeline', 0.01, 0.9);
    await expect.poll(gutter, PATIENCE).toBe('255,255,255');
    await page.evaluate(() => document.documentElement.style.setProperty('--vscode-editor-background', '#010203'));
    await expect.poll(gutter, PATIENCE).toBe('1,2,3');
  });
});

describe('directing', () => {
  it('leads from an actor to its line, lists its values, and says that it cannot edit', async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') });
    await page.fill('#scrub', '61');
    await page.click('#overlay');
    expect(await page.textContent('#notes .text')).toContain('增加【600】【0】');
    expect(await page.textContent('#selection')).toBe('方块 (10, 0)');
    await frame(page).toBe('61');
    await page.click('#tab-inspector');
    const cells = page.locator('#inspector .selected tr:first-child td');
    expect(await cells.allTextContents()).toEqual(['10, 0', '1, 1', '90', '1']);
    await page.dragAndDrop('#overlay', '#readout');
    expect(await page.textContent('#verdict')).toContain('open the script in VS Code');
    expect(await page.locator('#ghost').count()).toBe(0);
  });

  it('plays round a loop, and keeps it and the speed through a reload', async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') });
    await page.fill('#scrub', '100');
    await page.keyboard.press('i');
    await page.fill('#scrub', '109');
    for (const key of ['o', ']', ']']) await page.keyboard.press(key);
    await page.reload();
    await page.waitForSelector('#loop-band');
    expect(await page.inputValue('#speed')).toBe('2');
    await page.click('#play');
    const frames = await page.locator('#scene').evaluate(async (canvas) => {
      const seen: number[] = [];
      while (seen.length < 40) {
        await new Promise(requestAnimationFrame);
        seen.push(Number(canvas.dataset.frame));
      }
      return seen;
    });
    expect(frames.filter((each) => each < 100 || each > 109)).toEqual([]);
    expect(frames.some((each, index) => each > frames[index + 1]!)).toBe(true);
  });

  it('walks through the clips by key, and lists its keys', async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') });
    await page.fill('#scrub', '30');
    await page.keyboard.press('.');
    await frame(page).toBe('60');
    expect(await page.textContent('#chosen-clip')).toContain('line 4');
    await page.keyboard.press(',');
    await frame(page).toBe('0');
    await page.keyboard.press('?');
    expect(await page.textContent('#keys')).toContain('Previous or next clip');
  });

  it.each([
    [1920, 1080, 2],
    [1080, 1920, 5],
    [1080, 1080, 2],
  ])('lays guides over a picture of %d by %d, and not into it', async (width, height, boxes) => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000'), 'juben.json': { size: [width, height] } });
    await centre(page).toBe(RED);
    const picture = () => page.locator('#scene').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const before = await picture();
    await page.click('#show-guides');
    const title = await page.locator('#guides .dashed').evaluate((box) => box.getBoundingClientRect().width);
    const scene = (await page.locator('#scene').boundingBox())!;
    expect(scene.width / scene.height).toBeCloseTo(width / height, 1);
    expect(title / scene.width).toBeCloseTo(0.9, 1);
    expect(await page.locator('#guides rect').count()).toBe(boxes);
    expect(await picture()).toBe(before);
  });
});

describe('the ledger', () => {
  it("lists a script's durations", async () => {
    const { page } = await open({ '戏.juben': scriptOf('#FF0000') });
    await page.click('#tab-ledger');
    await page.getByLabel('line 4').click();
    await frame(page).toBe('60');
    expect(await page.locator('#durations tbody tr > *').allTextContents()).toEqual(['2', '60', '2000', '0', '34']);
  });

  it("shows a config's states, what is missing, and how they align", async () => {
    const characters = [
      { id: 'otter', cn: '海獭', states: { walk: 800, bow: 450 } },
      { id: 'crab', states: { walk: 600 } },
    ];
    const { page } = await open({ 'anim.json': { designFps: 30, requiredStates: ['walk', 'bow'], characters } });
    const cell = (id: string) => page.locator(`[data-character="${id}"] [data-state="bow"]`);
    expect(await cell('otter').textContent()).toBe('13f+17 ms');
    expect(await cell('crab').textContent()).toBe('missing');
    expect(await page.textContent('.pair .factors')).toMatch(/gcd 6\s*lcm 72/);
    await cell('otter').click();
    expect(await page.textContent('#notes .text')).toBe('"bow": 450');
  });
});
