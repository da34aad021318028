import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { DocumentHighlight, LocationLink } from 'vscode-languageserver';
import { RIGGED } from '../../rigged-project.js';
import { openFixture } from '../../session.js';
import { hoverAt, labelsAt } from './fixtures.js';

const ENTER = '【信号机】【螃蟹】【贝壳】入场。\n';

const declaring = (raise: number) => ({
  ...RIGGED,
  'anim.json': {
    designFps: 30,
    requiredStates: ['idle'],
    characters: [{ id: 'signal', cn: '信号机', states: { idle: 1000, raise } }],
  },
});

describe('completion', () => {
  it.each([
    ['【信号机】的【¦', ['横臂', 'arm', 'tassel']],
    ['【信号机】的【arm】的【¦', ['tassel', 'IK目标', 'IK权重']],
    ['【信号机】的【横臂】的【¦', ['tassel', 'IK目标']],
    ['【信号机】的【tassel】的【IK目标】变更为【¦', ['贝壳', '无']],
    ['【信号机】变换为【¦', ['夜间', 'night']],
    ['【信号机】执行动作【¦', ['抬起', 'raise', 'idle']],
    ['【螃蟹】执行动作【¦', ['招手']],
  ])('offers for %s', async (line, names) => {
    expect(await labelsAt(ENTER + line, RIGGED)).toEqual(expect.arrayContaining(names.map((name) => `【${name}】`)));
  });

  it('puts a Chinese name before the skeleton’s, and gives its length', async () => {
    const items = await (await openFixture(`${ENTER}【信号机】执行动作【¦`, RIGGED)).completions();
    const [given, own] = ['【抬起】', '【raise】'].map((label) => items.find((item) => item.label === label)!);
    expect(given!.sortText! < own!.sortText!).toBe(true);
    expect(JSON.stringify(given)).toContain('动画 raise，20 帧，667 毫秒');
  });
});

describe('hover', () => {
  it.each([
    ['【信号机】执行动作【抬¦起】。', ['**20 帧**', '骨架里叫【raise】', '第 10 帧 click']],
    ['【信号机】执行动作【ra¦ise】。', ['也可以写【抬起】']],
    ['【信号机】执行动作【id¦le】。', ['**30 帧**', '循环']],
    ['【螃蟹】执行动作【招¦手】。', ['**10 帧**']],
    ['【信号机】的【横¦臂】的【旋转角度】增加【5】。', ['骨架里叫【arm】', '上一级是【post】', '下一级有【tassel】']],
    ['【信号机】的【a¦rm】的【旋转角度】增加【5】。', ['也可以写【横臂】']],
    ['【信号机】变换为【夜¦间】。', ['骨架里叫【night】']],
    ['【信¦号机】退场。', ['动画：【idle】【抬起】', '其他形态：【夜间】']],
    ['【信号机】的【tassel】的【IK¦目标】变更为【贝壳】。', ['靠转动【横臂】【post】']],
  ])('explains %s', async (line, facts) => {
    const markdown = await hoverAt(ENTER + line, RIGGED);
    for (const fact of facts) expect(markdown).toContain(fact);
  });

  it('sets the real length against the declared one', async () => {
    const line = `${ENTER}【信号机】执行动作【抬¦起】。`;
    expect(await hoverAt(line, declaring(500))).toMatch(/667 毫秒.*20 帧[^]*500 毫秒.*15 帧[^]*比帧账长 5 帧/);
    expect(await hoverAt(line, declaring(667))).not.toContain('比帧账');
  });

  it.each([
    ['【信¦号机】退场。', 'red'],
    ['【信号机】变换为【ni¦ght】。', 'blue'],
    ['【信号机】变换为【夜间】，执行动作【抬¦起】。', 'blue'],
  ])('draws the skin that is worn in %s', async (line, image) => {
    const [, svg = ''] = /svg\+xml;base64,([^)]*)/.exec(await hoverAt(ENTER + line, RIGGED)) ?? [];
    const page = Buffer.from(RIGGED[`素材/角色/信号机/images/${image}.png`] as Uint8Array).toString('base64');
    expect(Buffer.from(svg, 'base64').toString()).toContain(page);
  });
});

describe('go to definition', () => {
  it.each([
    ['【信号机】的【横¦臂】的【旋转角度】增加【5】。', 'actor.json', '横臂'],
    ['【信号机】的【tas¦sel】的【旋转角度】增加【5】。', 'signal.json', 'tassel'],
    ['【信号机】执行动作【抬¦起】。', 'actor.json', '抬起'],
    ['【信号机】执行动作【id¦le】。', 'signal.json', 'idle'],
    ['【信号机】变换为【夜¦间】。', 'actor.json', '夜间'],
    ['【信号机】变换为【ni¦ght】。', '.json', 'night'],
    ['【螃蟹】执行动作【招¦手】。', 'actor.json', '招手'],
  ])('leads from %s to %s', async (line, file, name) => {
    const [link] = await (await openFixture(ENTER + line, RIGGED)).ask<LocationLink[]>('definition');
    expect(link!.targetUri.slice(-file.length)).toBe(file);
    expect(readFileSync(new URL(link!.targetUri), 'utf8').split('\n')[link!.targetRange.start.line]).toContain(name);
  });
});

it.each([
  ['【信号机】的【横¦臂】的【旋转角度】增加【5】。\n【信号机】的【arm】的【旋转角度】增加【5】。'],
  ['【信号机】执行动作【抬¦起】。\n【信号机】执行动作【raise】。'],
  ['【信号机】变换为【ni¦ght】。\n【信号机】变换为【夜间】。'],
])('finds the uses of both names in %s', async (lines) => {
  const found = await (await openFixture(ENTER + lines, RIGGED)).ask<DocumentHighlight[]>('documentHighlight');
  expect(found.map(({ range }) => range.start.line)).toEqual([1, 2]);
});
