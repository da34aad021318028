import { decompressFrame, parseGIF, type ParsedFrameWithoutPatch } from 'gifuct-js';
import type { Frame } from './reader.js';

/** RGBA, not premultiplied. It is valid only during the call that it is passed to. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

const [CLEARS, RESTORES] = [2, 3];

function paint({ width, height, data }: Pixels, patch: ParsedFrameWithoutPatch, clearing = false): void {
  const { dims, pixels, colorTable, transparentIndex } = patch;
  const [across, down] = [Math.min(dims.width, width - dims.left), Math.min(dims.height, height - dims.top)];
  for (let y = 0; y < down; y++) {
    const row = 4 * ((dims.top + y) * width + dims.left);
    if (clearing) data.fill(0, row, row + 4 * across);
    for (let x = 0; x < across && !clearing; x++) {
      const index = pixels[y * dims.width + x] ?? 0;
      if (index === transparentIndex) continue;
      const [colour, at] = [colorTable[index], row + 4 * x];
      data[at] = colour?.[0] ?? 0;
      data[at + 1] = colour?.[1] ?? 0;
      data[at + 2] = colour?.[2] ?? 0;
      data[at + 3] = 255;
    }
  }
}

/** A GIF's whole pictures in order. A frame holds only what changed, so reading always starts at the first. */
export function* gifFrames<Image>(
  bytes: Uint8Array,
  toImage: (pixels: Pixels) => ReturnType<Frame<Image>['decode']>,
): Generator<Frame<Image>> {
  const { lsd, gct, frames: blocks } = parseGIF(new Uint8Array(bytes).buffer);
  const frames = blocks.filter((block) => 'image' in block);
  const { width, height } = lsd;
  const screen: Pixels = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  const decode = (): ReturnType<typeof toImage> => toImage(screen);
  for (const [index, frame] of frames.entries()) {
    const { descriptor } = frame.image;
    // A damaged descriptor could ask for gigabytes.
    if (descriptor.width * descriptor.height > 4 * width * height) throw new Error('a frame is larger than the GIF');
    const patch = decompressFrame(frame, gct, false);
    const before = patch.disposalType === RESTORES ? screen.data.slice() : undefined;
    paint(screen, patch);
    yield { from: index, until: index + 1 < frames.length ? index + 1 : Infinity, decode };
    if (before) screen.data.set(before);
    else if (patch.disposalType === CLEARS) paint(screen, patch, true);
  }
}
