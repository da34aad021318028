import { expect, it } from 'vitest';
import { retimeClip } from '../../../core/editing/retime.js';
import { applyEdits } from '../../../core/text/span.js';
import { draftOf } from './drafts.js';

const FADE = '【海獭】的【透明度】变更为【0】';

async function retime(sentence: string, frames: number) {
  const text = `【海獭】入场。\n${sentence}`;
  const draft = await draftOf(text);
  const { says, edits } = retimeClip(draft, { do: 'retime', clip: draft.analysis.film.clips.length - 1, frames });
  return [says, edits && applyEdits(text, edits).replace(/.*\n/, '')];
}

it('writes the shortest length that holds the frames', async () => {
  expect(await retime(`[1]秒内,${FADE}`, 10)).toEqual(['retimed', `[0.334]秒内,${FADE}`]);
});

it('finds the nearest 秒内, on an earlier line too', async () => {
  const sentence = `【1】秒内，${FADE}，【2】秒内，\n${FADE}。`;
  expect(await retime(sentence, 45)).toEqual(['retimed', sentence.replace('【2】', '【1.5】')]);
});

it('says when other clips share the seconds', async () => {
  expect((await retime(`【1】秒内，${FADE}，${FADE}。`, 15))[0]).toBe('retimedOthers');
  expect((await retime(`循环执行【2】次：\n    【1】秒内，${FADE}。`, 15))[0]).toBe('retimedOthers');
});

it.each([
  ['【1】秒内，【海獭】说：“早。”。', 9, 'speechLength'],
  ['【海獭】执行动作【翻身】。', 9, 'callLength'],
  [`${FADE}。`, 9, 'noLength'],
  [`【1】秒内，${FADE}。`, 0, 'badLength'],
  [`【1】秒内，${FADE}。`, 9_000_000, 'badLength'],
])('refuses %s at %d frames', async (sentence, frames, says) => {
  expect(await retime(sentence, frames)).toEqual([says, undefined]);
});
