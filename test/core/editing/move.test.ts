import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { moveActor } from '../../../core/editing/move.js';
import { actorNodes } from '../../../core/panel/picking.js';
import { Player } from '../../../core/scene/player.js';
import { applyEdits } from '../../../core/text/span.js';
import { draftOf } from './drafts.js';

const OTTER = '【海獭】入场。\n';
const PAIR = '【海獭】【贝壳】入场。\n';
const at = (x: number, y: number, who = '海獭') => `【${who}】的【位置】变更为【${x}】【${y}】。\n`;

/** Drags an actor by (30, -20), and checks that it lands there with no new problem. */
async function drag(text: string, atMs = 0, name = '海獭') {
  const draft = await draftOf(text);
  const { film, problems } = draft.analysis;
  const actor = film.actors.findIndex((each) => each.name === name);
  const { edits, ...verdict } = moveActor(draft, { do: 'move', actor, atMs, by: [30, -20] });
  if (!edits) return { ...verdict, text: undefined };
  const edited = applyEdits(text, edits);
  const after = draft.build(edited);
  const [from, to] = [film, after.film].map(
    (each) => new Player(each, draft.sandbox).actorAt(actor, atMs).properties['位置'] as number[],
  );
  expect(Math.hypot(to![0]! - from![0]! - 30, to![1]! - from![1]! + 20)).toBeLessThan(2);
  expect(after.problems.map(({ code }) => code)).toEqual(problems.map(({ code }) => code));
  return { ...verdict, text: edited };
}

describe('a literal', () => {
  it('is rewritten in the clause that holds at the playhead', async () => {
    const text = `${OTTER}${at(100, 0)}【2】秒内，${at(500, 0)}【1】秒后。`;
    expect((await drag(text)).text).toBe(text.replace('【100】【0】', '【130】【-20】'));
    expect((await drag(text, 2500)).text).toBe(text.replace('【500】【0】', '【530】【-20】'));
  });

  it('is that of the nearer end during a move', async () => {
    const text = `${OTTER}${at(100, 0)}【4】秒内，${at(500, 0)}`;
    expect((await drag(text, 1000)).text).toBe(text.replace('【100】【0】', '【140】【-27】'));
    expect(await drag(text, 2000)).toMatchObject({
      says: 'movedUnderWay',
      text: text.replace('【500】【0】', '【560】【-40】'),
    });
  });

  it('may be a subtraction, and keeps the brackets as typed', async () => {
    const { text } = await drag('[海獭]入场, [1]秒内, [海獭]的[位置]减少[ １００ ][50]. // 往左', 1000);
    expect(text).toBe('[海獭]入场, [1]秒内, [海獭]的[位置]减少[ 70 ][70]. // 往左');
  });

  it('is in the terms of a turned and scaled parent', async () => {
    const parent = '【贝壳】的【旋转角度】变更为【90】。\n【贝壳】的【缩放比例】变更为【2】【2】。\n';
    const text = `${PAIR}${parent}【海獭】依附到【贝壳】。\n【海獭】的【相对位置】变更为【0】【0】。`;
    expect((await drag(text)).text).toContain('【相对位置】变更为【-10】【-15】');
  });

  it('is changed for every run of a shot, with a word about that', async () => {
    const text = `分镜【浮】：\n    ${OTTER}    ${at(5, 5)}    【1】秒后。\n播放分镜【浮】。\n播放分镜【浮】。`;
    expect(await drag(text, 1500)).toMatchObject({
      says: 'movedEveryRun',
      text: text.replace('【5】【5】', '【35】【-15】'),
    });
  });

  it('is left alone in an action and in a loop of additions', async () => {
    const step = '    【1】秒内，【目标演员】的【位置】增加【9】【0】。\n';
    const loop = `循环执行【2】次：\n${step.replace('目标演员', '海獭')}`;
    const text = `动作【挪】：\n${step}${OTTER}${at(0, 0)}【海獭】执行动作【挪】。\n${loop}`;
    expect((await drag(text, 3000)).text).toBe(text.replace('【0】【0】', '【30】【-20】'));
  });
});

describe('a new clause', () => {
  it('follows the entrance, indented and punctuated like it', async () => {
    const { text } = await drag('分镜[浮]:\n\t[海獭]入场. // 先来\n播放分镜[浮].');
    expect(text).toBe('分镜[浮]:\n\t[海獭]入场. // 先来\n\t[海獭]的[位置]变更为[30][-20].\n播放分镜[浮].');
  });

  it('joins a sentence that takes time', async () => {
    const { text } = await drag('【1】秒后，【海獭】入场，说：“早。”。', 1200);
    expect(text).toBe('【1】秒后，【海獭】入场，说：“早。”；【1】秒后，【海獭】的【位置】变更为【30】【-20】。');
  });

  it('keeps the other stand-ins where they are', async () => {
    expect((await drag(PAIR)).text).toBe(PAIR + at(-290, -20) + at(320, 0, '贝壳'));
  });

  it('is relative for an actor that snapped to its parent', async () => {
    const text = `${PAIR}${at(200, 0, '贝壳')}【海獭】依附到【贝壳】。\n`;
    expect((await drag(text)).text).toBe(`${text}【海獭】的【相对位置】变更为【30】【-20】。\n`);
  });

  it('adds to a clause that serves others too', async () => {
    const text = `${PAIR}【海獭】【贝壳】添加标签【大家】。\n${at(0, 0, '大家')}`;
    expect((await drag(text)).text).toBe(`${text}【海獭】的【位置】增加【30】【-20】。\n`);
  });

  it('runs beside a move to another actor, at its pace', async () => {
    const text = `${PAIR}【2】秒内，使用补间【缓出】，【海獭】的【位置】变更为【贝壳】的【位置】。`;
    expect((await drag(text, 2000)).text).toBe(
      text.replace(/。$/, '；【2】秒内，使用补间【缓出】，【海獭】的【位置】增加【30】【-20】。'),
    );
  });

  it('follows the call of an action that others perform too', async () => {
    const text = `动作【归位】：\n    ${at(0, 0, '目标演员')}${PAIR}【贝壳】执行动作【归位】。\n【海獭】执行动作【归位】。\n`;
    expect((await drag(text)).text).toBe(`${text}【海獭】的【位置】增加【30】【-20】。\n`);
  });
});

it('says which line is in the way', async () => {
  const text = `${PAIR}异步循环执行：\n    【海獭】的【位置】变更为【贝壳】的【位置】，【1】秒后。\n【5】秒后。`;
  expect(await drag(text, 3500)).toMatchObject({ says: 'sharedPlace', line: 2, text: undefined });
});

it('moves whatever shows in the first example', async () => {
  const text = fs.readFileSync('examples/first-film/月亮快递.juben', 'utf8');
  const player = new Player((await draftOf(text)).analysis.film);
  for (let atMs = 0; atMs < player.film.durationMs; atMs += 2900) {
    for (const { name } of actorNodes(player.sceneAt(atMs).nodes))
      expect((await drag(text, atMs, name)).text, `${name} at ${atMs}`).toBeDefined();
  }
});
