// Small images that are worked out pixel by pixel.
import { type Canvas, createCanvas } from '@napi-rs/canvas';

/** How opaque a pixel is and, if it is not white, its grey. Both run from 0 to 1. Particles supply the colour. */
export type Shade = number | readonly [alpha: number, grey: number];

/** `x` and `y` run from -1 to 1 across the image, rightwards and downwards. */
export function sprite(width: number, height: number, shadeAt: (x: number, y: number) => Shade): Canvas {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  const image = context.createImageData(width, height);
  for (let i = 0; i < width * height; i++) {
    const shade = shadeAt((((i % width) + 0.5) / width) * 2 - 1, ((Math.floor(i / width) + 0.5) / height) * 2 - 1);
    const [alpha, grey] = typeof shade === 'number' ? [shade, 1] : shade;
    image.data.fill(grey * 255, i * 4, i * 4 + 3);
    image.data[i * 4 + 3] = alpha * 255;
  }
  context.putImageData(image, 0, 0);
  return canvas;
}

/** 0 at `from` and 1 at `to`, which may be the smaller, with no corner at either. */
export function ramp(from: number, to: number, value: number): number {
  const part = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return part * part * (3 - 2 * part);
}

export const bell = (distance: number, width: number): number => Math.exp(-((distance / width) ** 2));
