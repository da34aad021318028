import fs from 'node:fs';
import { request, type RequestOptions } from 'node:http';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { Subject } from '../../core/panel/messages.js';
import { projectWith, type Files } from '../server/project-folder.js';
import { startPreview } from './running-preview.js';

const PATIENCE = { timeout: 30_000 };
const scriptOf = (seconds: number) => `【海獭】入场。\n【${seconds}】秒内，【海獭】的【位置】增加【90】【0】。\n`;
const configOf = (walk: number) => ({
  designFps: 30,
  requiredStates: ['walk'],
  characters: [{ id: 'crab', states: { walk } }],
});

async function previewing(files: Files, ...args: string[]) {
  const project = projectWith(files);
  const { url } = await startPreview(project.pathOf(), [...args, '--no-open']);
  const get = async (route: string): Promise<unknown> => (await fetch(url + route)).json();
  const subject = async () => ((await get('subject')) as { subject?: Subject }).subject;
  // Unlike fetch, this sends the path and the Host header as they are given.
  const statusOf = (options: RequestOptions) =>
    new Promise((resolve, reject) =>
      request(url, options, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(),
    );
  return { ...project, url, get, subject, statusOf };
}

async function eventsFrom(url: string) {
  const reader = (await fetch(`${url}events`)).body!.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader.cancel().catch(() => undefined));
  return async () => (await reader.read()).value;
}

describe('what is served', () => {
  it('is the page under a strict policy, with every file that it needs', async () => {
    const { url, subject } = await previewing({ '戏.juben': scriptOf(2) }, '戏.juben');
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await fetch(url);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
    expect(await page.text()).toContain('<script src="/panel.js">');
    const font = /url\("?\.\/([^")]+)/.exec(await (await fetch(`${url}panel.css`)).text())![1]!;
    for (const file of ['panel.js', 'quickjs.wasm', font]) {
      expect((await (await fetch(url + file)).arrayBuffer()).byteLength).toBeGreaterThan(10_000);
    }
    expect(await subject()).toMatchObject({ name: '戏.juben', script: { errors: 0, film: { durationMs: 2000 } } });
  });

  it('is the ledger alone for a config', async () => {
    const subject = await (await previewing({ 'anim.json': configOf(800) }, 'anim.json')).subject();
    expect(subject?.script).toBeUndefined();
    expect(subject?.ledgers).toMatchObject([{ characters: [{ id: 'crab', totalFrames: 24 }] }]);
  });

  it('takes in lines and problems, for want of an editor', async () => {
    const { get, subject } = await previewing({ '戏.juben': `${scriptOf(1)}播放分镜【没写】。` });
    const uri = encodeURIComponent((await subject())!.uri);
    expect(await get(`line?uri=${uri}&line=0`)).toMatchObject({
      notes: [{ place: '戏.juben:1', text: '【海獭】入场。' }],
    });
    expect(await get('problems')).toMatchObject({ notes: [{ place: '戏.juben:3', severity: 'error' }] });
  });

  it('is nothing else, and goes to no other site', async () => {
    const { statusOf, pathOf, subject } = await previewing({ '戏.juben': scriptOf(1), '备注.txt': '私事' });
    const own = encodeURIComponent((await subject())!.uri);
    const other = encodeURIComponent(pathToFileURL(pathOf('备注.txt')).href);
    const paths = ['/cli.cjs', '/../package.json', '/%2e%2e/package.json', '//', encodeURI('/备注.txt')];
    for (const path of [...paths, `/line?uri=${other}&line=0`, `/line?uri=${own}&line=99`, `/line?uri=${own}`]) {
      expect(await statusOf({ path }), path).toBe(404);
    }
    expect(await statusOf({ path: '/subject', headers: { host: 'localhost.example' } })).toBe(403);
    expect(await statusOf({ path: '/subject', headers: { origin: 'http://site.example' } })).toBe(403);
    expect(await statusOf({ path: '/subject', method: 'POST' })).toBe(405);
    expect(await statusOf({ path: '/subject', headers: { host: 'localhost:8000' } })).toBe(200);
  });
});

describe('saving', () => {
  it('is announced, also when an editor saves by renaming', async () => {
    const { url, write, pathOf, subject } = await previewing({ '戏.juben': scriptOf(1) });
    const nextEvent = await eventsFrom(url);
    expect(await nextEvent()).toContain('data: built');
    for (const seconds of [2, 3]) {
      write('草稿.tmp', scriptOf(seconds));
      fs.renameSync(pathOf('草稿.tmp'), pathOf('戏.juben'));
      expect(await nextEvent()).toContain('data: built');
      await expect.poll(async () => (await subject())?.script?.film.durationMs, PATIENCE).toBe(seconds * 1000);
    }
  });

  it('a config or juben.json reaches the script', async () => {
    const { write, subject } = await previewing({
      '戏.juben': '【crab】入场，执行动作【walk】。',
      'juben.json': {},
      'config/anim.json': configOf(800),
    });
    write('config/anim.json', configOf(1200));
    await expect.poll(async () => (await subject())?.script?.film.durationMs, PATIENCE).toBe(1200);
    write('juben.json', { size: [1080, 1920] });
    await expect.poll(async () => (await subject())?.script?.film.size, PATIENCE).toEqual([1080, 1920]);
  });

  it('goes on after the file was gone for a while', async () => {
    const { write, pathOf, get, subject } = await previewing({ '戏.juben': scriptOf(1) });
    fs.rmSync(pathOf('戏.juben'));
    expect(await get('subject')).toEqual({ type: 'failed', reason: '找不到 戏.juben。' });
    write('戏.juben', scriptOf(4));
    await expect.poll(async () => (await subject())?.script?.film.durationMs, PATIENCE).toBe(4000);
  });
});

describe('the call', () => {
  it('finds the first script nearest the top of a folder', async () => {
    const files = { '剧/第10集.juben': '', '剧/第2集.juben': '', '剧/草稿/第1集.juben': '' };
    expect((await (await previewing(files, '剧')).subject())?.name).toBe('第2集.juben');
  });

  it('says so when there is nothing to show', async () => {
    await expect(previewing({})).rejects.toThrow(/exit 2: .*没有剧本/);
    await expect(previewing({}, '无.juben')).rejects.toThrow(/exit 2: .*无\.juben/);
    await expect(previewing({ 'a.json': {} }, 'a.json')).rejects.toThrow(/exit 2: .*a\.json/);
  });

  it('names a port that is taken', async () => {
    const { port } = new URL((await previewing({ '戏.juben': '' })).url);
    await expect(previewing({ '戏.juben': '' }, '--port', port)).rejects.toThrow(`端口 ${port} 已经被占用`);
  });

  it('keeps serving when no browser can be opened', async () => {
    const project = projectWith({ '戏.juben': '' });
    const { url, printed } = await startPreview(project.pathOf(), [], { PATH: project.pathOf() });
    await expect.poll(printed, PATIENCE).toContain('没能打开浏览器');
    expect((await fetch(url)).status).toBe(200);
  });
});
