// Small pictures, made on the spot.
import { createCanvas } from '@napi-rs/canvas';

export const [RED, GREEN, BLUE] = [[255, 0, 0], [0, 255, 0], [0, 0, 255]]; // prettier-ignore

/** Its left half is one colour, and its right half another. */
export function halves(type: 'png' | 'jpeg' | 'webp', left: string, right = left, side = 80) {
  const canvas = createCanvas(side, side);
  const context = canvas.getContext('2d');
  for (const [i, colour] of [left, right].entries()) {
    context.fillStyle = colour;
    context.fillRect((i * side) / 2, 0, side / 2, side);
  }
  return type === 'png' ? canvas.encodeSync('png') : canvas.encodeSync(type, 100);
}

interface Patch {
  box: [left: number, top: number, width: number, height: number];
  /** 0 is clear, and 1 to 3 are red, green and blue. */
  colour: number;
  disposal?: number;
}

/** Each frame lasts half a second. A clear code before each pixel keeps every code one byte long. */
export function gifOf(width: number, height: number, patches: Patch[]) {
  const words = (...values: number[]) => values.flatMap((value) => [value & 255, value >> 8]);
  const frames = patches.flatMap(({ box, colour, disposal = 1 }) => [
    ...[0x21, 0xf9, 4, (disposal << 2) | 1, ...words(50), 0, 0, 0x2c, ...words(...box), 0, 7],
    ...Array.from({ length: box[2] * box[3] }, () => [2, 128, colour]).flat(),
    ...[1, 129, 0],
  ]);
  const palette = [0, 0, 0, ...RED, ...GREEN, ...BLUE];
  return Buffer.from([...Buffer.from('GIF89a'), ...words(width, height), 0x81, 0, 0, ...palette, ...frames, 0x3b]);
}

export const svgOf = (content: string, attributes = 'width="80" height="80"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
