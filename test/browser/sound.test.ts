import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { browserSource } from '../../media/sound/browser-source.js';
import { inRoot } from '../../scripts/project.mjs';
import { SMALL } from '../cli/rendered.js';
import { startPreview } from '../cli/running-preview.js';
import { projectWith, type Files } from '../server/project-folder.js';
import { FORMATS, LATE_TONE, PICTURE, soundOf, TONE_LEVEL, toneIn } from '../video/sounds.js';
import { newPage } from './page.js';

declare global {
  interface Window {
    ear?: AnalyserNode;
    reading: { browserSource: typeof browserSource };
  }
}

const PATIENCE = { timeout: 30_000 };

/** Whatever the page sends to its loudspeaker also reaches `ear`. */
function listenIn() {
  const connect = Reflect.get(AudioNode.prototype, 'connect') as (this: AudioNode, to: AudioNode) => AudioNode;
  Reflect.set(AudioNode.prototype, 'connect', function (this: AudioNode, to: AudioNode) {
    if (to instanceof AudioDestinationNode) connect.call(this, (window.ear ??= new AnalyserNode(this.context)));
    return connect.call(this, to);
  });
}

async function open(files: Files, script: string, prepare = listenIn) {
  const project = projectWith({ ...SMALL, ...files, '戏.juben': script });
  const { url } = await startPreview(project.pathOf(), ['戏.juben', '--no-open']);
  const page = await newPage({ viewport: { width: 640, height: 900 } });
  await page.addInitScript(prepare);
  await page.goto(url);
  await page.waitForSelector('#scene[data-frame]');
  return { ...project, page };
}

/** A sound whose value tells its own time: a hundredth for each second. */
const clockFiles = () => ({ '素材/音频/钟.wav': soundOf('a.wav', 't/100', 90, ['-ar', '8000', '-c:a', 'pcm_f32le']) });
const wait = (seconds: number) =>
  `使用【形状】的模板创建【表】。\n【${seconds}】秒内，【表】的【旋转角度】增加【1】。\n`;
const CLOCK = `播放【钟】。\n${wait(90)}`;

/** The seconds that the ear hears and that the playhead shows, at one frame. */
const moment = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const samples = new Float32Array(2048);
    window.ear?.getFloatTimeDomainData(samples);
    const shown = document.querySelector<HTMLInputElement>('#scrub')!;
    const latency = (window.ear?.context as AudioContext | undefined)?.outputLatency ?? 0;
    return { heard: samples.at(-1)! * 100, latency, shown: (90 * shown.valueAsNumber) / Number(shown.max) };
  });

const inStep = (page: Page, from: number, to: number, offset = 0) =>
  expect
    .poll(async () => {
      const { heard, latency, shown } = await moment(page);
      return shown > from && shown < to ? Math.abs(heard + offset - latency - shown) : Infinity;
    }, PATIENCE)
    .toBeLessThan(0.1);
const silent = (page: Page) => expect.poll(async () => (await moment(page)).heard, PATIENCE).toBe(0);
const seek = async (page: Page, seconds: number) =>
  page.fill('#scrub', `${Math.round((Number(await page.getAttribute('#scrub', 'max')) * seconds) / 90)}`);

it('keeps step with the playhead after a seek, in a loop and through an edit', async () => {
  const { page, write } = await open(clockFiles(), CLOCK);
  await seek(page, 50);
  await page.click('#play');
  await inStep(page, 50.2, 90);
  await page.click('#to-start');
  await inStep(page, 0.2, 30);

  await seek(page, 21);
  await silent(page);
  await page.keyboard.press('o');
  await seek(page, 20);
  await page.keyboard.press('i');
  await page.click('#play');
  for (const from of [20.6, 20.1, 20.6]) await inStep(page, from, from + 0.35);

  write('戏.juben', `${wait(5)}播放【钟】。\n【85】秒内，【表】的【旋转角度】增加【1】。`);
  await inStep(page, 20, 21.1, 5);
});

it('is silent when muted, and says why at another speed', async () => {
  const { page } = await open(clockFiles(), CLOCK);
  await page.click('#play');
  await inStep(page, 0.2, 90);
  await page.click('#mute');
  await silent(page);
  await page.keyboard.press('m');
  await inStep(page, 0.2, 90);
  await page.selectOption('#speed', '0.5');
  await silent(page);
  expect(await page.innerText('#silenced')).toContain('only at 1×');
});

it('asks for a click where the browser holds sound back', async () => {
  // Playwright's every step counts as a gesture, so the browser's rule is played here.
  const { page } = await open(clockFiles(), CLOCK, () => {
    let clicked = false;
    addEventListener('pointerdown', () => (clicked = true), true);
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        void this.suspend();
      }
      override resume() {
        return clicked ? super.resume() : Promise.resolve();
      }
    };
  });
  await page.keyboard.press('Space');
  expect(await page.innerText('#silenced')).toContain('Click');
  await page.click('h1');
  await page.waitForSelector('#silenced', { state: 'detached' });
});

it('draws a waveform where the sound is, and names what cannot be heard', async () => {
  const { page } = await open(
    {
      '素材/音频/笛.flac': soundOf('a.flac', LATE_TONE, 4),
      '素材/视频特效/片.mp4': soundOf('a.mp4', LATE_TONE, 4, [...PICTURE, '-pix_fmt', 'yuv420p', '-c:a', 'ac3']),
    },
    `播放【笛】，播放【片】。\n${wait(4)}【甲】入场，说：“好。”。`,
  );
  expect(await page.innerText('#sound-notes .complaint')).toMatch(/片\.mp4 is AC3/);
  expect(await page.innerText('#unvoiced')).toContain('juben speak 戏.juben');
  const inkAt = (share: number) =>
    page.locator('#timeline').evaluate((canvas: HTMLCanvasElement, at) => {
      const { data } = canvas.getContext('2d')!.getImageData(Math.round(canvas.width * at), 0, 1, canvas.height);
      return data.filter((red, i) => i % 4 === 0 && Math.abs(red - data[i + 1]!) + Math.abs(red - data[i + 2]!) > 90)
        .length;
    }, share);
  await expect.poll(async () => (await inkAt(0.63)) - (await inkAt(0.3)), PATIENCE).toBeGreaterThan(10);
});

it('decodes each format on time, and fails an export on a file that it cannot', async () => {
  const files = FORMATS.map(([name, encoding], i) => {
    const path = `素材/${encoding.includes('lavfi') ? '视频特效' : '音频'}/声${i}${name.slice(name.indexOf('.'))}`;
    return [path, soundOf(name, LATE_TONE, 4, encoding)] as const;
  });
  const { page } = await open(Object.fromEntries(files), files.map((_, i) => `播放【声${i}】。\n`).join('') + wait(4));
  const entryPoints = [inRoot('media/sound/browser-source.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'reading' });
  await page.evaluate(`${outputFiles[0]!.text};window.reading = reading;`);
  const read = (path: string, from: number) =>
    page.evaluate(
      async (at) => {
        const source = window.reading.browserSource('/project', (complaint) => {
          throw new Error(complaint);
        });
        const [left] = await source.read({ path: at.path, stamp: '1' }, at.from, 160_000 - at.from);
        await source.close();
        return left;
      },
      { path, from },
    );
  for (const [path] of files) {
    for (const from of [0, 80_000]) {
      const { lateMs, level } = toneIn(await read(path, from), from);
      expect.soft(Math.abs(lateMs), path).toBeLessThan(2);
      expect.soft(level, path).toBeCloseTo(TONE_LEVEL, 1);
    }
  }
  await expect(read('素材/音频/没有.wav', 0)).rejects.toThrow(/没有\.wav gives no sound/);
});
