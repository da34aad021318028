// Turns a frame into what x264 takes. That is 3/8 of the bytes to pipe, and quicker than ffmpeg's own conversion.
import type { Vector } from '../../../core/project/catalogue.js';
import type { Arena } from './arena.js';

/** The exports of yuv.wat. Their arguments are addresses. */
interface Routines {
  luma(from: number, end: number, y: number): void;
  chroma(from: number, end: number, u: number, v: number): void;
}

/** Y, U and V. */
export type Planes = readonly [Uint8Array, Uint8Array, Uint8Array];

/** Converts opaque pictures of one size, whose sides are even. */
export class YuvConverter {
  private readonly routines: Routines;
  private readonly planes: Planes;

  constructor(
    arena: Arena,
    private readonly size: Vector,
  ) {
    const area = size[0] * size[1];
    this.routines = arena.load('yuv') as Routines;
    this.planes = [arena.take(area), arena.take(area / 4), arena.take(area / 4)];
  }

  /** The frame is RGBA in the same arena. The next call writes over the result. */
  convert(frame: Uint8Array): Planes {
    const { routines, planes } = this;
    const [width, height] = this.size;
    const [{ byteOffset: y }, { byteOffset: u }, { byteOffset: v }] = planes;
    for (let row = 0; row < height; row += 2) {
      const before = row * width;
      const from = frame.byteOffset + 4 * before;
      routines.luma(from, from + 8 * width, y + before);
      routines.chroma(from, from + 4 * width, u + before / 4, v + before / 4);
    }
    return planes;
  }
}
