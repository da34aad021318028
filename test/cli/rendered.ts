import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect } from 'vitest';
import { jubenIn } from './juben.js';

export const SMALL = { 'juben.json': { size: [640, 360] } };

export async function pixelsOf(png: Buffer) {
  const image = await loadImage(png);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  /** From the centre. */
  const pixel = (x: number, y: number) =>
    [...context.getImageData(width / 2 + x, height / 2 + y, 1, 1).data].slice(0, 3);
  return { width, height, data, pixel };
}

/** A frame of a project's 戏.juben. */
export async function rendered({ pathOf }: { pathOf: (name?: string) => string }, at: number, ...more: string[]) {
  const { status, stderr } = jubenIn(pathOf(), 'render', '戏.juben', '--at', `${at}`, '-o', '帧.png', ...more);
  expect(status, stderr).toBe(0);
  return { ...(await pixelsOf(readFileSync(pathOf('帧.png')))), stderr };
}

/** Matches a colour that has been through lossy compression. */
export const near = (colour: number[]) => colour.map((value): unknown => expect.closeTo(value, -1.3));
