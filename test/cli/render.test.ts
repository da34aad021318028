import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BLUE, gifOf, GREEN, halves, RED, svgOf } from '../core/images/samples.js';
import { projectWith, type Files } from '../server/project-folder.js';
import { jubenIn } from './juben.js';
import { near, rendered, SMALL } from './rendered.js';

const SQUARE =
  '使用【形状】的模板创建【方块】，入场。\n【方块】的【颜色】变更为【#FF0000】。\n【1】秒内，【方块】的【位置】增加【200】【0】。\n';
const showing = (files: Files, more = '') =>
  projectWith({
    ...SMALL,
    ...files,
    '戏.juben': `【画】入场。\n${more}\n【2】秒后，【画】的【旋转角度】增加【0】。\n`,
  });

describe('a frame', () => {
  it('shows the time asked for, at the size asked for', async () => {
    const project = projectWith({ ...SMALL, '戏.juben': SQUARE });
    expect((await rendered(project, 0)).pixel(0, 0)).toEqual(RED);
    const half = await rendered(project, 9, '--scale', '0.5');
    expect([half.width, half.height, half.pixel(0, 0), half.pixel(100, 0)]).toEqual([320, 180, [0, 0, 0], RED]);
    expect(half.stderr).toContain('片长只有 1 秒');
    expect(readdirSync(project.pathOf()).sort()).toEqual(['juben.json', '帧.png', '戏.juben']);
  });

  it('is refused for a script with errors, and the file before is kept', () => {
    const { pathOf } = projectWith({ '戏.juben': '【猫】入厂。\n', '帧.png': '旧的' });
    const { status, stderr } = jubenIn(pathOf(), 'render', '戏.juben', '--at', '0', '-o', '帧.png');
    expect([status, readFileSync(pathOf('帧.png'), 'utf8')]).toEqual([1, '旧的']);
    expect(stderr).toContain('戏.juben:1:4 错误');
  });

  it.each([
    ['--at 0 -o 没有/帧.png', '文件夹不存在'],
    ['--at 0 -o .', '是文件夹'],
    ['--at 0 -o 戏.juben', '以 .png 结尾'],
    ['--at 0', '--output'],
    ['--at -1 -o 帧.png', '不小于 0'],
    ['--at 0,1 -o 帧.png', '只要一个时刻'],
    ['--at 0 -o 帧.png --scale 0', '大于 0'],
    ['--at 0 -o 帧.png --scale 99', '太大了'],
    ['--at 0 -o 帧.png --scale 0.0001', '太小了'],
  ])('says what is wrong with %s', (args, message) => {
    const { pathOf } = projectWith({ '戏.juben': SQUARE });
    const { status, stderr } = jubenIn(pathOf(), 'render', '戏.juben', ...args.split(' '));
    expect(stderr).toContain(message);
    expect([status, readdirSync(pathOf())]).toEqual([2, ['戏.juben']]);
  });
});

describe('art', () => {
  it.each([
    ['PNG', 'png'],
    ['jpg', 'jpeg'],
    ['webp', 'webp'],
  ] as const)('is read from .%s', async (extension, type) => {
    const { pixel } = await rendered(showing({ [`素材/道具/画.${extension}`]: halves(type, 'red', 'blue') }), 0);
    expect([pixel(-20, 0), pixel(20, 0)]).toEqual([near(RED), near(BLUE)]);
  });

  it.each(['width="8" height="8"', 'viewBox="0 0 8 8"', 'width="100%" height="100%" viewBox="0 0 8 8"'])(
    'stays sharp when an SVG with %s is enlarged',
    async (size) => {
      const svg = svgOf('<rect width="4" height="8" fill="red"/><rect x="4" width="4" height="8" fill="blue"/>', size);
      const { pixel } = await rendered(
        showing({ '素材/道具/画.svg': svg }, '【画】的【缩放比例】变更为【20】【20】。'),
        0,
      );
      expect([pixel(-2, 0), pixel(1, 0), pixel(78, 78)]).toEqual([RED, BLUE, BLUE]);
    },
  );

  it('sets the text of an SVG in the bundled font, whatever it asks for', async () => {
    const lettered = async (font: string) =>
      Buffer.from(
        (
          await rendered(
            showing({ '素材/道具/画.svg': svgOf(`<text y="50" font-size="30" fill="red" ${font}>早Ag</text>`) }),
            0,
          )
        ).data,
      );
    const ours = await lettered('font-family="Juben Sans"');
    expect(ours.includes(Buffer.from([...RED, 255]))).toBe(true);
    for (const font of ['', 'style="font-family:serif"']) expect((await lettered(font)).equals(ours)).toBe(true);
  });

  it('plays a GIF', async () => {
    const gif = gifOf(20, 20, [
      { box: [0, 0, 20, 20], colour: 1 },
      { box: [10, 0, 10, 20], colour: 2 },
    ]);
    const { pixel } = await rendered(showing({ '素材/道具/画.gif': gif }), 0.7);
    expect([pixel(-5, 0), pixel(5, 0)]).toEqual([RED, GREEN]);
  });

  it('names a file that is no picture at all', async () => {
    expect((await rendered(showing({ '素材/道具/画.png': '不是图片' }), 0)).stderr).toContain('素材/道具/画.png');
  });

  it('names a file whose pixels cannot be decoded, and draws a placeholder', async () => {
    const { stderr, pixel } = await rendered(showing({ '素材/道具/画.svg': svgOf('<g><rect width="9"</g>') }), 0);
    expect(stderr).toContain('素材/道具/画.svg');
    expect(pixel(-30, -30)).not.toEqual([0, 0, 0]);
  });
});
