// Turns a canvas into what x264 takes. That is 3/8 of the bytes to pipe, and quicker than ffmpeg's own conversion.
import fs from 'node:fs';
import path from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import type { Vector } from '../../core/project/catalogue.js';

/** The rows that are read at a time, which are few enough to stay in the processor's cache. */
const BAND = 16;
/** Room for what the routines read and write past an end. */
const SLACK = 64;
const PAGE_BYTES = 65_536;

/** The exports of yuv.wat. Their arguments are addresses. */
interface Routines {
  luma(from: number, end: number, y: number): void;
  chroma(from: number, end: number, u: number, v: number): void;
}

/** Y, U and V. */
type Planes = readonly [Uint8Array, Uint8Array, Uint8Array];

/** Converts opaque pictures of one size, whose sides are even. */
export class YuvConverter {
  private readonly routines: Routines;
  /** A band of RGBA at its start, and then the planes. */
  private readonly memory: Uint8Array;
  private readonly planes: Planes;

  /** `dist` is the folder of the bundles. */
  constructor(dist: string, [width, height]: Vector) {
    const area = width * height;
    const y = 4 * width * BAND + SLACK;
    const u = y + area + SLACK;
    const v = u + area / 4 + SLACK;
    const memory = new WebAssembly.Memory({ initial: Math.ceil((v + area / 4 + SLACK) / PAGE_BYTES) });
    const module = new WebAssembly.Module(fs.readFileSync(path.join(dist, 'yuv.wasm')));
    this.routines = new WebAssembly.Instance(module, { host: { memory } }).exports as unknown as Routines;
    this.memory = new Uint8Array(memory.buffer);
    const plane = (start: number, length: number): Uint8Array => this.memory.subarray(start, start + length);
    this.planes = [plane(y, area), plane(u, area / 4), plane(v, area / 4)];
  }

  /** The next call writes over the result. */
  convert(canvas: Canvas): Planes {
    const { width, height } = canvas;
    const { routines, planes } = this;
    const [{ byteOffset: y }, { byteOffset: u }, { byteOffset: v }] = planes;
    const [context, stride] = [canvas.getContext('2d'), 4 * width];
    for (let top = 0; top < height; top += BAND) {
      const rows = Math.min(BAND, height - top);
      this.memory.set(context.getImageData(0, top, width, rows).data);
      routines.luma(0, rows * stride, y + top * width);
      for (let row = 0; row < rows; row += 2) {
        const offset = ((top + row) * width) / 4;
        routines.chroma(row * stride, (row + 1) * stride, u + offset, v + offset);
      }
    }
    return planes;
  }
}
