// Installs what `npm pack` makes into a folder outside the checkout, and uses it as its users do.
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import spawn from 'cross-spawn';
import { afterAll, beforeAll, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../../scripts/project.mjs';
import { pixelsOf } from '../cli/rendered.js';
import { startPreview } from '../cli/running-preview.js';

const folder = mkdtempSync(path.join(tmpdir(), 'juben 安装-'));
const installed = path.join(folder, 'node_modules/juben');

const run = (command: string, args: string[], cwd = folder) => spawn.sync(command, args, { cwd, encoding: 'utf8' });
const juben = (...args: string[]) => run(path.join(folder, 'node_modules/.bin/juben'), args);

function script(text: string) {
  writeFileSync(path.join(folder, '试.juben'), text);
  return '试.juben';
}

beforeAll(() => {
  expect(run('npm', ['pack', '--pack-destination', folder], ROOT)).toMatchObject({ status: 0 });
  writeFileSync(path.join(folder, 'package.json'), '{}');
  expect(run('npm', ['install', '--no-audit', `./juben-${manifest.version}.tgz`])).toMatchObject({ status: 0 });
});
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

it('holds the licences, and no sources or maps', () => {
  const files = readdirSync(installed, { recursive: true, encoding: 'utf8' });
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

it('simulates with the engine that lies beside the bundle', () => {
  const file = script('使用【形状】的模板创建【球】，入场，【球】的【刚体】变更为【动态】。\n【1】秒后。\n');
  expect(JSON.parse(juben('state', file, '--at', '1', '--json').stdout)).toMatchObject({
    samples: [{ actors: { 球: { properties: { 位置: [0, expect.closeTo(490, -2)] } } } }],
  });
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
