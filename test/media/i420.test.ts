import { expect, it } from 'vitest';
import { i420Of } from '../../media/export/i420.js';

const converted = (width: number, pixels: number[][]) => [
  ...i420Of({
    width,
    height: pixels.length / width,
    data: new Uint8ClampedArray(pixels.flatMap((rgb) => [...rgb, 255])),
  }),
];

// The values of BT.709's full colour bars.
it.each([
  [[0, 0, 0], 16, 128, 128],
  [[255, 255, 255], 235, 128, 128],
  [[255, 0, 0], 63, 102, 240],
  [[0, 255, 0], 173, 42, 26],
  [[0, 0, 255], 32, 240, 118],
])('converts %j', (rgb, y, u, v) => {
  expect(converted(2, [rgb, rgb, rgb, rgb])).toEqual([y, y, y, y, u, v]);
});

it('gives each square of four pixels its mean colour', () => {
  const [black, red] = [
    [0, 0, 0],
    [255, 0, 0],
  ];
  const planes = converted(4, [red, red, black, black, black, black, black, black]);
  expect(planes).toEqual([63, 63, 16, 16, 16, 16, 16, 16, 115, 128, 184, 128]);
});
