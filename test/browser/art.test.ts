import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { near, pixelsOf, rendered, SMALL } from '../cli/rendered.js';
import { startPreview } from '../cli/running-preview.js';
import { pngOf } from '../core/draw/skins.js';
import { distance } from '../core/draw/staging.js';
import { BLUE, gifOf, GREEN, halves, RED, svgOf } from '../core/images/samples.js';
import { projectWith, type Files } from '../server/project-folder.js';
import { clipOf, H264, shadeOf, VP9_ALPHA } from '../video/clips.js';
import { newPage } from './page.js';

const PATIENCE = { timeout: 30_000 };
const WAIT = '使用【形状】的模板创建【表】。\n【3】秒内，【表】的【旋转角度】增加【1】。';

/** The canvas is as wide as the page, so it has the size of the film. */
async function open(files: Files, lines: string[]) {
  const project = projectWith({ ...SMALL, ...files, '戏.juben': [...lines, WAIT].join('\n') });
  const { url } = await startPreview(project.pathOf(), ['戏.juben', '--no-open']);
  const page = await newPage({ viewport: { width: 640, height: 1000 } });
  await page.goto(url);
  const shot = async () => {
    const address = await page.locator('#scene').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    return pixelsOf(Buffer.from(address.split(',')[1]!, 'base64'));
  };
  const frameAt = async (frame: number) => {
    await page.waitForSelector('#scene[data-frame]');
    await page.fill('#scrub', `${frame}`);
    await page.waitForSelector(`#scene[data-frame="${frame}"][data-complete="true"]`);
    return shot();
  };
  return { ...project, page, shot, frameAt };
}

const placed = (name: string, x: number, y: number) => `【${name}】入场，【位置】变更为【${x}】【${y}】。`;
const effect = (form: string) => [
  '使用【后期特效】的模板创建【效果】，入场。',
  `【效果】变换为【${form}】。`,
  '【当前舞台】的【特效列表】【1】变更为【效果】。',
];

const STILLS = {
  '素材/道具/甲.png': halves('png', 'red', '#00FF0080'),
  '素材/道具/乙.jpg': halves('jpeg', 'orange', 'navy'),
  '素材/道具/丙.webp': halves('webp', 'teal', 'pink'),
  '素材/道具/丁.svg': svgOf(
    '<style>.a{fill:gold}</style><circle class="a" cx="20" cy="20" r="19"/><text x="2" y="26" font-size="14" font-family="serif">早Ag</text>',
    'viewBox="0 0 40 40"',
  ),
  '素材/道具/戊.gif': gifOf(60, 60, [
    { box: [0, 0, 60, 60], colour: 1 },
    { box: [10, 10, 20, 20], colour: 2, disposal: 2 },
    { box: [30, 30, 20, 20], colour: 3 },
  ]),
};
const GALLERY = [
  ...['甲', '乙', '丙', '戊'].map((name, i) => placed(name, 130 * i - 200, -110)),
  placed('丁', 0, 30),
  '【丁】的【缩放比例】变更为【4】【4】。',
  '【乙】的【旋转角度】变更为【20】，【透明度】变更为【0.5】。',
];

function turnedFiles() {
  // An Exif segment whose one entry is orientation 6, a quarter turn.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const photo = halves('jpeg', 'orange', 'navy');
  const clip = clipOf('a.mp4', ['-vf', 'drawbox=w=40:h=40:c=white:t=fill', ...H264]);
  [0, 0x10000, 0, -0x10000, 0].forEach((value, i) => clip.writeInt32BE(value, clip.indexOf('tkhd') + 44 + 4 * i));
  return {
    '素材/道具/照.jpg': Buffer.concat([photo.subarray(0, 2), exif, photo.subarray(2)]),
    '素材/视频特效/片.mp4': clip,
  };
}

/** Four squares of a premultiplied page, one in each blend mode, over a wall. */
function skeletonFiles() {
  const blends = ['normal', 'additive', 'multiply', 'screen'];
  const region = (i: number) => ({ 光: { x: 110 * i - 165, rotation: 20, width: 150, height: 150 } });
  return {
    '素材/角色/灯/灯.json': {
      skeleton: { spine: '4.2.43' },
      bones: [{ name: 'root' }],
      slots: blends.map((blend) => ({ name: blend, bone: 'root', attachment: '光', blend, dark: '004020' })),
      skins: [{ name: 'default', attachments: Object.fromEntries(blends.map((blend, i) => [blend, region(i)])) }],
    },
    '素材/角色/灯/灯.atlas': '灯.png\nsize: 32, 32\npma: true\n光\nbounds: 0, 0, 32, 32\n',
    '素材/角色/灯/灯.png': pngOf(32, 32, (x, y) => [8 * x, (x * y) >> 2, 3 * x, 8 * x]),
  };
}

/** The mean colour of each 8 by 8 block. The hosts hint text and smooth edges differently, by less than a pixel. */
function blocksOf({ data, width, height }: { data: Uint8ClampedArray; width: number; height: number }) {
  const blocks = Array.from({ length: (width * height) / 64 }, () => [0, 0, 0]);
  for (let i = 0; i < width * height; i++) {
    const block = blocks[(Math.floor(i / width) >> 3) * (width / 8) + ((i % width) >> 3)]!;
    for (let c = 0; c < 3; c++) block[c]! += data[4 * i + c]! / 64;
  }
  return blocks;
}

describe('the panel and the command line draw the same frame', () => {
  it.each<[string, () => Files, string[]]>([
    ['each image format', () => STILLS, GALLERY],
    [
      'text',
      () => ({}),
      [
        '【舞台字幕】的【内容】文本变更为：“饕餮说：Good night，晚安……这一句很长很长，长到一行放不下，只好折到第二行去。”。',
      ],
    ],
    ['a photo and a video that a phone has turned', turnedFiles, [placed('照', -100, 0), placed('片', 100, 0)]],
    ['blur', () => STILLS, [...GALLERY, ...effect('模糊')]],
    ['mosaic', () => STILLS, [...GALLERY, ...effect('马赛克')]],
    ['inverted colours', () => STILLS, [...GALLERY, ...effect('颜色反转')]],
    [
      'video',
      () => ({ '素材/视频特效/实.mp4': clipOf('a.mp4', H264), '素材/视频特效/透.webm': clipOf('a.webm', VP9_ALPHA) }),
      [placed('实', -100, 0), placed('透', 100, 0), '播放【实】，播放【透】。'],
    ],
  ])('with %s', async (_, files, lines) => {
    const project = await open(files(), lines);
    const [panel, cli] = [await project.frameAt(36), await rendered(project, 1.2)];
    expect([panel.width, panel.height]).toEqual([cli.width, cli.height]);
    const [ours, theirs] = [blocksOf(panel), blocksOf(cli)];
    const differenceOf = (a: number[], b: number[]) => Math.max(...a.map((value, c) => Math.abs(value - b[c]!)));
    // The empty stage would flatter the mean, so only blocks with something drawn count.
    const differences = ours.flatMap((block, i) =>
      [block, theirs[i]!].some((either) => differenceOf(either, theirs[0]!) > 0)
        ? [differenceOf(block, theirs[i]!)]
        : [],
    );
    expect(differences.length).toBeGreaterThan(200);
    expect(differences.reduce((sum, value) => sum + value) / differences.length).toBeLessThan(10);
    expect(Math.max(...differences)).toBeLessThan(48);
  });
});

it.each([1, 0.6])('draws a skin in the panel as on the command line, at opacity %d', async (opacity) => {
  const project = await open(skeletonFiles(), [
    '使用【形状】的模板创建【墙】，入场，【宽度】变更为【640】，【高度】变更为【360】，【颜色】变更为【#4080C0】。',
    `【灯】入场，【透明度】变更为【${opacity}】。`,
  ]);
  const [panel, cli] = [await project.frameAt(0), await rendered(project, 0)];
  expect(new Set([-130, -20, 90, 200, 300].map((x) => cli.pixel(x, 0).join())).size).toBe(5);
  expect(distance(panel, cli)).toBeLessThanOrEqual(4);
});

describe('the panel', () => {
  it('keeps the last image until a changed file has arrived', async () => {
    const { page, write, frameAt, shot } = await open({ '素材/道具/画.png': halves('png', 'red') }, ['【画】入场。']);
    expect((await frameAt(0)).pixel(0, 0)).toEqual(RED);
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/project/**', (route) => released.then(() => route.continue()));
    write('素材/道具/画.png', halves('png', 'blue', 'blue', 90));
    await page.waitForSelector('#scene[data-complete="false"]');
    expect((await shot()).pixel(0, 0)).toEqual(RED);
    release();
    await expect.poll(async () => (await shot()).pixel(0, 0), PATIENCE).toEqual(BLUE);
  });

  it('seeks in a video, and plays it to its last frame', async () => {
    const { page, frameAt } = await open({ '素材/视频特效/片.mp4': clipOf('a.mp4', H264) }, [
      '【片】入场。\n播放【片】。',
    ]);
    for (const frame of [17, 3, 2, 0]) expect((await frameAt(3 * frame)).pixel(0, 0)).toEqual(near(shadeOf(frame)));
    await page.click('#play');
    await page.waitForSelector('#scene[data-frame="90"][data-complete="true"]');
    expect((await frameAt(90)).pixel(0, 0)).toEqual(near(shadeOf(19)));
  });

  it('names a codec that it cannot decode, and a file that is damaged', async () => {
    const files = {
      '素材/视频特效/片.mov': clipOf('a.mov', ['-c:v', 'prores']),
      '素材/道具/画.svg': svgOf('<g><rect</g>'),
    };
    const { page, frameAt } = await open(files, ['【片】入场。', '【画】入场。']);
    await frameAt(0);
    expect(await page.textContent('#art-complaint')).toMatch(/片\.mov is ProRes video[^]*画\.svg gives no picture/);
  });

  it('runs no script of an SVG, and nor does the command line', async () => {
    const requests: unknown[] = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const svg = svgOf(
      `<rect id="r" width="80" height="80" fill="lime"/>
      <script>r.setAttribute('fill', 'red'); fetch('${url}/script')</script>`,
    );
    const project = await open({ '素材/道具/画.svg': svg }, ['【画】入场。']);
    expect([(await project.frameAt(0)).pixel(0, 0), (await rendered(project, 0)).pixel(0, 0)]).toEqual([GREEN, GREEN]);
    await fetch(`${url}/end`);
    expect(requests).toEqual(['/end']);
  });
});
