import { expect, it } from 'vitest';
import { ticksBetween } from '../../../core/panel/ruler.js';

const labels = (...view: Parameters<typeof ticksBetween>) =>
  ticksBetween(...view).flatMap(({ frame, labelled }) => (labelled ? [frame] : []));

it('labels single frames when they are wide, and seconds when they are narrow', () => {
  expect(labels(10, 13, 30, 64)).toEqual([10, 11, 12, 13]);
  expect(labels(0, 60, 24, 5)).toEqual([0, 12, 24, 36, 48, 60]);
  expect(labels(0, 400, 30, 0.5)).toEqual([0, 150, 300]);
});

it('starts at the label before the view, and never before frame 0', () => {
  expect(labels(160, 400, 30, 0.5)).toEqual([150, 300]);
  expect(ticksBetween(-50, 10, 30, 2)[0]).toEqual({ frame: 0, labelled: true });
});

it.each([1, 12, 25, 30, 60, 97])('never crowds 600 pixels at %i fps', (fps) => {
  for (let pxPerFrame = 64; pxPerFrame * fps * 21_600 > 600; pxPerFrame /= 1.7) {
    expect(ticksBetween(0, 600 / pxPerFrame, fps, pxPerFrame).length).toBeLessThanOrEqual(101);
    expect(labels(0, 600 / pxPerFrame, fps, pxPerFrame).length).toBeLessThanOrEqual(11);
  }
});
