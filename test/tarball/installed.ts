// What the command must do outside the checkout, however it was installed.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import spawn from 'cross-spawn';
import { afterAll, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { pixelsOf } from '../cli/rendered.js';
import { startPreview } from '../cli/running-preview.js';
import { inCopies } from '../formats/copies.js';

/** `npm run` tells its children of the checkout, and a user's shell knows nothing of it. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_[^c]|NODE_PATH$)/.test(name)));

export const run = (cwd: string, command: string, ...args: string[]) =>
  spawn.sync(command, args, { cwd, env, encoding: 'utf8' });

export function succeed(cwd: string, command: string, ...args: string[]) {
  const { status, stdout, stderr } = run(cwd, command, ...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** A folder that lasts as long as the file's tests. */
export function scratchFolder(prefix = 'juben 安装-') {
  const folder = mkdtempSync(path.join(tmpdir(), prefix));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function itWorks({ folder, installed, command }: { folder: string; installed: string; command: string }) {
  const juben = (...args: string[]) => run(folder, command, ...args);

  function script(text: string) {
    writeFileSync(path.join(folder, '试.juben'), text);
    return '试.juben';
  }

  it('holds the licences, and no sources or maps', () => {
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' }).filter(
      (file) => !file.startsWith('node_modules'),
    );
    expect(files).toContain('LICENSE');
    expect(files.filter((file) => /\.(tsx?|map|tmp)$/.test(file))).toEqual([]);
    expect(readFileSync(path.join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8')).toMatch(/^langium /m);
  });

  it('tells its version', () => {
    expect(juben('--version').stdout.trim()).toBe(manifest.version);
  });

  it('checks a script', () => {
    expect(juben('check', script('【青蛙】入场。\n'))).toMatchObject({ status: 0 });
    expect(juben('check', script('播放分镜【没写过】。\n'))).toMatchObject({ status: 1 });
  });

  it('loads the tables that it mends a homophone and a traditional character with', () => {
    expect(juben('check', script('【青蛙】入场，【青蛙】的【未知】变更为【1】【1】。\n')).stdout).toContain('位置');
    expect(juben('check', script('【青蛙】入場。\n'))).toMatchObject({ stderr: '' });
  });

  it('makes a project, and holds the manual that diagnostics link to', () => {
    expect(juben('init', '新片')).toMatchObject({ status: 0 });
    expect(juben('check', '新片')).toMatchObject({ status: 0 });
    expect(readdirSync(path.join(installed, 'docs/manual'))).toContain('诊断.md');
  });

  it('runs animation code', () => {
    const code = '```\n    stopTime = startTime + 0.5 * 3;\n    function update() {}\n    ```';
    const file = script(`【青蛙】入场。\n动画代码【等】：\n    ${code}\n【青蛙】执行动画代码【等】。\n`);
    expect(JSON.parse(juben('timeline', file, '--json').stdout)).toMatchObject({ durationMs: 1500 });
  });

  it('serves the preview and the files that its page asks for', async () => {
    const cli = path.join(installed, manifest.bin.juben);
    const { url } = await startPreview(folder, [script('【青蛙】入场。\n'), '--no-open'], process.env, cli);
    const page = await fetch(url);
    const links = [...(await page.text()).matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, link]) => link!);
    expect(links).toHaveLength(2);
    for (const link of links) expect((await fetch(new URL(link, page.url))).status).toBe(200);
  });

  it('renders a frame with the canvas that npm installed and the bundled font', async () => {
    const file = script('【舞台字幕】的【内容】文本变更为：“晚安”。\n');
    expect(juben('render', file, '--at', '0', '-o', '帧.png')).toMatchObject({ status: 0, stderr: '' });
    const { width, data } = await pixelsOf(readFileSync(path.join(folder, '帧.png')));
    expect(width).toBe(1920);
    expect(Buffer.from(data).includes(Buffer.from([255, 255, 255, 255]))).toBe(true);
  });

  it('renders a body, a skeleton and particles', async () => {
    cpSync(inCopies('0.1'), path.join(folder, '木偶戏'), { recursive: true });
    expect(juben('render', '木偶戏/木偶戏.juben', '--at', '0.8', '-o', '戏.png')).toMatchObject({ status: 0 });
    const { pixel } = await pixelsOf(readFileSync(path.join(folder, '戏.png')));
    expect({ fallen: pixel(150, 175), raised: pixel(250, -140), emitted: pixel(20, -220) }).toEqual({
      fallen: [255, 255, 255],
      raised: [0, 200, 0],
      emitted: [255, 0, 255],
    });
  });

  it('renders a video with sound', () => {
    const example = path.join(installed, 'examples/trail/小心台阶.juben');
    const made = juben('render', example, '--frames', '0-11', '--scale', '0.25', '-o', '片.mp4');
    expect(made.status, made.stderr).toBe(0);
    const streams = succeed(folder, 'ffprobe', '-show_entries', 'stream=codec_name', '-of', 'csv=p=0', '片.mp4');
    expect(streams.match(/\w+/g)).toEqual(['h264', 'aac']);
  });
}
