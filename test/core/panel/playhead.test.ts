import { expect, it } from 'vitest';
import { timeOfFrame } from '../../../core/film/film.js';
import { clockOf, frameAt, frameShowing, startOfLine } from '../../../core/panel/playhead.js';
import { previewOf } from './preview-of.js';

it.each([24, 25, 30, 60])('leads from the time of a frame back to that frame at %i fps', (fps) => {
  const frames = Array.from({ length: 3000 }, (_, index) => index * 431);
  expect(frames.map((frame) => frameAt(timeOfFrame(frame, fps), fps))).toEqual(frames);
  expect(frames.map((frame) => frameShowing(timeOfFrame(frame, fps), fps))).toEqual(frames);
});

it('shows what happens between two frames in the later one', () => {
  expect([frameAt(350, 30), frameShowing(350, 30)]).toEqual([10, 11]);
});

it('writes a time as a clock', () => {
  expect([0, 33.33, 59_999.6, 3_605_250].map(clockOf)).toEqual(['0:00.000', '0:00.033', '1:00.000', '1:00:05.250']);
});

it('finds when a line first runs', async () => {
  const preview = await previewOf('【海獭】入场。', '【2】秒后。', '', '// 停一停', '【海獭】退场。');
  expect([0, 2, 3, 4, 9].map((line) => startOfLine(preview, line))).toEqual([0, undefined, undefined, 2000, undefined]);
});
