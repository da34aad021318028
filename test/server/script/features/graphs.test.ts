import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { LocationLink } from 'vscode-languageserver';
import { ANIMATED } from '../../animated-project.js';
import { openFixture } from '../../session.js';
import { hoverAt, labelsAt } from './fixtures.js';

const ENTER = '【信号机】【贝壳】入场。\n';
const SALUTING = '【信号机】执行动作【致意】。\n';

describe('completion', () => {
  it.each([
    ['【信号机】的【¦', ['风力', '来车', '片段'], ['移动速度']],
    ['【贝壳】的【¦', ['位置'], ['风力', '片段']],
    ['【贝壳】的【旋转角度】变更为【信号机】的【¦', ['风力', '移动速度'], ['来车']],
    ['【信号机】的【来车】变更为【¦', ['是', '否'], []],
    ['【信号机】的【片段】变更为【¦', ['举起', '摇晃', '放下'], []],
    ['【信号机】的【横臂】的【¦', ['旋转角度'], ['风力']],
    ['【信号机】执行动作【¦', ['致意', '抬起'], []],
  ])('offers for %s', async (line, wanted, unwanted) => {
    const labels = await labelsAt(ENTER + line, ANIMATED);
    for (const name of wanted) expect(labels).toContain(`【${name}】`);
    for (const name of unwanted) expect(labels).not.toContain(`【${name}】`);
  });
});

describe('hover', () => {
  it.each([
    ['【信号机】的【风¦力】变更为【5】。', ['风有几级', '0 到 12', '【5】']],
    ['【贝壳】的【旋转角度】变更为【信号机】的【移动¦速度】。', ['只能读']],
    [
      '【信号机】执行动作【致¦意】。',
      ['蒙太奇', '**35 帧**', '| 摇晃 | 15 | 循环 |', '变更为【放下】', '插槽【上面】'],
    ],
    [`${SALUTING}【信号机】的【片段】变更为【放¦下】。`, ['【致意】的片段，9 帧，演完结束', '正演到【摇晃】']],
    ['【信¦号机】退场。', ['【值班】处在【歇着】', '蒙太奇：【致意】']],
    [
      '【信号机】的【来车】变更为【是】。\n【1】秒后。\n【信¦号机】退场。',
      ['【值班】处在【放行】', '【抬起】100%', '| 来车 | 【是】 |'],
    ],
    [`${SALUTING}【信¦号机】退场。`, ['插槽【上面】在演【致意】的片段【摇晃】']],
  ])('explains %s', async (line, facts) => {
    const markdown = await hoverAt(ENTER + line, ANIMATED);
    for (const fact of facts) expect(markdown).toContain(fact);
  });
});

it.each([
  ['【信号机】的【风¦力】变更为【5】。', '值班.graph.json', '"风力"'],
  ['【信号机】执行动作【致¦意】。', '致意.montage.json', '{'],
  ['【信号机】的【片¦段】变更为【放下】。', '致意.montage.json', '{'],
  ['【信号机】的【片段】变更为【放¦下】。', '致意.montage.json', '"放下"'],
])('leads from %s to %s', async (line, file, text) => {
  const [link] = await (await openFixture(ENTER + line, ANIMATED)).ask<LocationLink[]>('definition');
  expect(decodeURI(link!.targetUri).split('/').at(-1)).toBe(file);
  expect(readFileSync(new URL(link!.targetUri), 'utf8').split('\n')[link!.targetRange.start.line]).toContain(text);
});
