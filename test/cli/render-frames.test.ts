import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { decompressFrames, parseGIF } from 'gifuct-js';
import { describe, expect, it } from 'vitest';
import { projectWith } from '../server/project-folder.js';
import { hiddenIn, moving, TINY, underWay } from './exporting.js';
import { jubenIn } from './juben.js';
import { pixelsOf, rendered } from './rendered.js';

function filmOf(script: string, files = {}) {
  const project = projectWith({ ...TINY, '戏.juben': script, ...files });
  const render = (args: string) => jubenIn(project.pathOf(), 'render', '戏.juben', ...args.split(' '));
  const read = (name: string) => readFileSync(project.pathOf(name));
  return { ...project, render, read };
}

describe('a PNG sequence', () => {
  it('is clear where the stage is empty, and equals the transparent still', async () => {
    const film = filmOf(moving(1));
    expect(film.render('--sequence -o 序列 --frames 14-15').status).toBe(0);
    expect(readdirSync(film.pathOf('序列'))).toEqual(['000014.png', '000015.png']);
    const { data, pixel } = await pixelsOf(film.read('序列/000015.png'));
    expect([data[3], pixel(0, 0)]).toEqual([0, [32, 192, 64]]);
    expect(data).toEqual((await rendered(film, 0.5, '--transparent')).data);
    film.render('--sequence -o 序列 --frames 15 --no-transparent');
    expect((await pixelsOf(film.read('序列/000015.png'))).data[3]).toBe(255);
  });

  it('shows a stand-in blink, though nothing else changes', async () => {
    const film = filmOf('【小满】入场。\n【6】秒后。\n', { 'juben.json': { size: [160, 90], fps: 15 } });
    film.render('--sequence -o 序列');
    const frames = await Promise.all(
      readdirSync(film.pathOf('序列')).map((name) => pixelsOf(film.read(`序列/${name}`))),
    );
    expect(new Set(frames.map(({ data }) => Buffer.from(data).toString('base64'))).size).toBe(2);
  });

  it('gathers parts, drops its own frames past the end, and leaves the user’s files', () => {
    const film = filmOf(moving(0.2), { '序列/笔记.txt': '我的' });
    film.render('--sequence -o 序列 --frames 0-2');
    film.render('--sequence -o 序列 --frames 3-99');
    expect(readdirSync(film.pathOf('序列'))).toHaveLength(7);
    copyFileSync(film.pathOf('序列/000005.png'), film.pathOf('序列/000009.png'));
    film.write('戏.juben', moving(0.1));
    expect(film.render('--sequence -o 序列').status).toBe(0);
    expect(readdirSync(film.pathOf('序列')).join(' ')).toBe('000000.png 000001.png 000002.png 000009.png 笔记.txt');
  });

  it('does not overwrite a frame that the user made', () => {
    const film = filmOf(moving(0.2), { '序列/000001.png': '手绘' });
    const { status, stderr } = film.render('--sequence -o 序列');
    expect([status, readdirSync(film.pathOf('序列')), film.read('序列/000001.png').toString()]).toEqual([
      2,
      ['000001.png'],
      '手绘',
    ]);
    expect(stderr).toContain('000001.png');
  });

  it('keeps the frames before when it is cancelled or killed, and clears the leftovers later', async () => {
    const film = filmOf(moving(0.1));
    film.render('--sequence -o 序列');
    const contents = () => ['000000', '000002'].map((name) => film.read(`序列/${name}.png`));
    const before = contents();
    film.write('戏.juben', moving(600).replace('#20C040', '#FF0000'));
    for (const signal of ['SIGKILL', 'SIGINT'] as const) {
      const { child, ended } = await underWay(film.pathOf(), ['--sequence', '-o', '序列']);
      child.kill(signal);
      expect((await ended).signal).toBe(signal);
      expect(contents()).toEqual(before);
    }
    expect([readdirSync(film.pathOf('序列')).length, hiddenIn(film.pathOf())]).toEqual([3, []]);
  });
});

it('makes a GIF of a range, and reports its progress as JSON', () => {
  const film = filmOf(moving(2));
  const lines = film.render('-o 动图.gif --frames 15-44 --scale 0.5 --json').stdout.trim().split('\n');
  expect(lines.slice(-2).map((line): unknown => JSON.parse(line))).toEqual([
    { stage: 'picture', done: 30, total: 30, leftMs: 0 },
    { output: '动图.gif', width: 80, height: 45, frames: 30 },
  ]);
  const frames = decompressFrames(parseGIF(new Uint8Array(film.read('动图.gif')).buffer), true);
  expect(frames.reduce((sum, { delay }) => sum + delay, 0)).toBe(1000);
  const centre = 4 * (22 * 80 + 40);
  expect([...frames[0]!.patch.subarray(centre, centre + 4)]).toEqual([32, 192, 64, 255]);
});

it.each([
  ['【猫】入厂。', '-o 片.mp4', 1, '戏.juben:1:4 错误'],
  ['【猫】入场。', '-o 片.mp4', 1, '片长是 0 秒'],
  ['【1】秒后。', '-o 片.gif --frames 30-40', 2, '帧号是 0-29'],
  ['【1】秒后。', '-o 片.gif --frames 9-3', 2, '终点在起点之前'],
  ['【1】秒后。', '-o 片.gif --frames 1.5', 2, '帧号范围'],
  ['【1】秒后。', '-o 片.mp4 --transparent', 2, 'MP4 不能透明'],
  ['【1】秒后。', '-o 片.mp4 --at 1', 2, '请用 --frames'],
  ['【1】秒后。', '-o 片.png', 2, '要用 --at'],
  ['【1】秒后。', '-o 片.avi', 2, '.mp4、.gif 或 .png'],
  ['【1】秒后。', '-o 戏.juben --sequence', 2, '要的是文件夹'],
])('refuses %s with %s', (script, args, expected, message) => {
  const film = filmOf(script);
  const { status, stderr } = film.render(args);
  expect(stderr).toContain(message);
  expect([status, readdirSync(film.pathOf())]).toEqual([expected, ['juben.json', '戏.juben']]);
});
