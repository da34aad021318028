import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CRANE } from '../core/scene/crane.js';
import { picture } from '../server/assets/art.js';
import { BIN, juben } from './juben.js';

const MOVE = '使用【形状】的模板创建【灯】，入场。\n【2】秒内，【灯】的【位置】变更为【100】【40】。\n';
const BROKEN = '【1】秒后。\n播放分镜【片尾】。\n';
const LEDGER = {
  designFps: 30,
  requiredStates: ['idle'],
  characters: [
    { id: 'fox', cn: '小狐', states: { walk: 800, idle: 450 } },
    { id: 'owl', states: { walk: '18f' } },
  ],
};

describe('check', () => {
  it('goes through folders, and passes over what is not ours', () => {
    const files = { '一/a.juben': BROKEN, 'b.juben': MOVE, 'x.json': '{ oops', 'node_modules/c.juben': BROKEN };
    const run = juben(files, 'check . b.juben');
    expect(run.stdout).toMatch(/^一.a\.juben:2:\d+ 错误：.*片尾.*\n.*\n.*\^\n\n检查了 2 个文件：1 个错误。\n$/);
    expect(run.status).toBe(1);
  });

  it('counts lines and columns from 1, and lets warnings pass', () => {
    const run = juben({ 'juben.json': '{\n  "szie": [1, 1]\n}' }, 'check juben.json --json');
    expect(run.json().diagnostics).toMatchObject([
      { file: 'juben.json', line: 2, column: 3, severity: 'warning', code: 'unknown-key' },
    ]);
    expect(run.status).toBe(0);
  });

  it("tells of an error in the scripts' juben.json, once", () => {
    const files = { 'juben.json': { fps: '快' }, 'a.juben': MOVE, 'b.juben': MOVE };
    for (const args of ['check a.juben b.juben --json', 'check . --json']) {
      expect(juben(files, args).json().diagnostics).toMatchObject([{ file: 'juben.json', code: 'wrong-value' }]);
    }
  });

  it('warns of extensions with --strict', () => {
    const files = { 'a.juben': `${MOVE}【灯】的【颜色】变更为【#FFCC00】。\n` };
    expect(juben(files, 'check a.juben --json').json().diagnostics).toEqual([]);
    expect(juben(files, 'check a.juben --json --strict').json().diagnostics).toMatchObject([
      { line: 3, severity: 'warning' },
    ]);
  });

  it('reads UTF-16', () => {
    expect(juben({ 'a.juben': Buffer.from(`\uFEFF${MOVE}`, 'utf16le') }, 'check a.juben').stdout).toContain('没有问题');
  });

  it('gives a script of 30 MB one error', () => {
    const run = juben({ 'a.juben': '【1】秒后。\n'.repeat(1_800_000) }, 'check a.juben --json');
    expect(run.json().diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining('10') }]);
  });
});

describe('timeline', () => {
  it('lists clips with their lines and actors', () => {
    const files = { 'a.juben': MOVE, 'juben.json': { fps: 24 } };
    const timeline = juben(files, 'timeline a.juben --json').json();
    expect(timeline).toMatchObject({ fps: 24, durationMs: 2000, frames: 48 });
    expect(timeline.clips!.at(-1)).toMatchObject({
      line: 2,
      actors: ['灯'],
      startMs: 0,
      endMs: 2000,
      estimated: false,
    });
    expect(juben(files, 'timeline a.juben').stdout).toMatch(
      / 2 +0\.000 +2\.000 .*灯 +位置\n\n全长 2 秒，24 fps 下共 48 帧。/,
    );
  });

  it('lists what montages report', () => {
    const files = {
      'a.juben': '【吊车】入场，【1】秒后，【吊车】执行动作【卸货】，【1】秒后。',
      '素材/角色/吊车/crane.json': CRANE,
      '素材/角色/吊车/beam.png': picture(100, 10),
      '素材/角色/吊车/卸货.montage.json': { segments: ['lift'], marks: [{ name: '响', at: 400 }] },
    };
    const cues = juben(files, 'timeline a.juben --json').json().cues;
    expect(cues).toMatchObject([
      { atMs: 1000, is: 'section' },
      { atMs: 1400, actor: '吊车', is: 'notify', name: '响', source: '卸货' },
      { atMs: 2000, is: 'blending-out' },
      { is: 'ended' },
    ]);
    expect(juben(files, 'timeline a.juben').stdout).toMatch(/1\.400 +吊车 +通知 +响（卸货）/);
  });

  it('plays what it can of a script with errors', () => {
    const run = juben({ 'a.juben': BROKEN }, 'timeline a.juben --json');
    expect([run.status, run.json().durationMs, run.stderr]).toEqual([1, 1000, expect.stringContaining('片尾')]);
  });

  it('gets megabytes through a pipe whole', () => {
    const script = `${MOVE}循环执行【30000】次：\n    【灯】的【旋转角度】增加【1】。\n`;
    expect(juben({ 'a.juben': script }, 'timeline a.juben --json').json().clips!.length).toBeGreaterThan(30_000);
  });
});

describe('state', () => {
  it('samples in the order asked', () => {
    expect(juben({ 'a.juben': MOVE }, 'state a.juben --at 2，0.5 --json').json().samples).toMatchObject([
      { atMs: 2000, actors: { 灯: { onStage: true, properties: { 位置: [100, 40] } } } },
      { atMs: 500, actors: { 灯: { properties: { 位置: [25, 10] } } } },
    ]);
  });

  it('describes actors for people', () => {
    expect(juben({ 'a.juben': MOVE }, 'state a.juben --at 1').stdout).toMatch(/【灯】形状，在场.*位置 \(50, 20\)/s);
  });
});

describe('ledger', () => {
  it('prints the summary although a state is missing', () => {
    const run = juben({ 'a.json': LEDGER }, 'ledger a.json --json');
    expect(run.json()).toMatchObject({
      characters: [{ totalFrames: 37, states: [{ state: 'idle', residualMs: 17 }, { state: 'walk' }] }, { cn: null }],
      incomplete: ['owl'],
      alignment: [{ pair: 'fox/owl', framesA: 24, framesB: 18, commonFrames: 6 }],
    });
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('缺少必需的状态「idle」')]);
  });

  it('lines its columns up under Chinese', () => {
    expect(juben({ 'a.json': LEDGER }, 'ledger a.json').stdout).toContain(
      [
        '角色         状态          毫秒  帧数  对齐后  残差',
        '小狐（fox）  idle           450    13     433    17',
      ].join('\n'),
    );
  });

  it('gives diagnostics in place of a summary that cannot be counted', () => {
    const run = juben({ 'a.json': { ...LEDGER, designFps: 0, requiredStates: [] } }, 'ledger a.json --json');
    expect([run.status, run.json()]).toMatchObject([1, { diagnostics: [{ code: 'wrong-value' }] }]);
  });
});

it('lsp speaks the protocol on its standard streams', () => {
  const body = JSON.stringify({
    jsonrpc: '2.0',
    id: 1,
    method: 'initialize',
    params: { processId: null, capabilities: {} },
  });
  const server = spawn(process.execPath, [BIN, 'lsp', '--stdio']);
  onTestFinished(() => void server.kill());
  let heard = '';
  server.stdout.on('data', (chunk: Buffer) => (heard += chunk.toString()));
  server.stdin.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
  return expect.poll(() => heard, { timeout: 30_000 }).toMatch(/^Content-Length: .*"hoverProvider":true/s);
});

it.each([
  ['', '用法'],
  ['chekc a.juben', '是不是 check'],
  ['check', '缺少参数'],
  ['check a.juben --fast', '--fast'],
  ['check b.juben', '找不到 b.juben'],
  ['check a.txt', '.juben'],
  ['timeline .', '文件夹'],
  ['state a.juben', '--at'],
  ['state a.juben --at 快', '「快」'],
  ['ledger a.juben', '不是动画配置'],
  ['preview a.juben --port 70000', '70000'],
])('juben %s is a wrong call', (args, words) => {
  const run = juben({ 'a.juben': MOVE, 'a.txt': MOVE }, args);
  expect([run.status, run.stdout, run.stderr]).toEqual([2, '', expect.stringContaining(words)]);
});

it('tells its version', () => {
  const { version } = JSON.parse(fs.readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
    version: string;
  };
  expect(juben({}, '--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});
