import { expect, it } from 'vitest';
import { gifFrames } from '../../../core/images/gif.js';
import { gifOf } from './samples.js';

/** Each frame as one letter a pixel. */
async function framesOf(bytes: Uint8Array) {
  const frames: string[] = [];
  const spell = (data: Uint8ClampedArray) =>
    Array.from({ length: data.length / 4 }, (_, i) =>
      data[4 * i + 3] ? 'rgb'[data.indexOf(255, 4 * i) % 4] : '.',
    ).join('');
  for (const frame of gifFrames(bytes, ({ data }) => ({ image: spell(data), bytes: 0 })))
    frames.push((await frame.decode()).image);
  return frames;
}

it.each([
  [1, 'rgb'],
  [2, 'r.b'],
  [3, 'rrb'],
])('follows disposal %i', async (disposal, last) => {
  const gif = gifOf(3, 1, [
    { box: [0, 0, 3, 1], colour: 1 },
    { box: [1, 0, 1, 1], colour: 2, disposal },
    { box: [2, 0, 1, 1], colour: 3 },
  ]);
  expect(await framesOf(gif)).toEqual(['rrr', 'rgr', last]);
});

it('lets clear pixels show what was there, and cuts off a patch at the edge', async () => {
  const gif = gifOf(2, 2, [
    { box: [1, 0, 2, 1], colour: 3 },
    { box: [0, 0, 2, 2], colour: 0 },
  ]);
  expect(await framesOf(gif)).toEqual(['.b..', '.b..']);
});
