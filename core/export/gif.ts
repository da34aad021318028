import { applyPalette, GIFEncoder, quantize, type Palette } from 'gifenc';
import type { Vector } from '../project/catalogue.js';

/** A GIF counts in hundredths of a second. Browsers stretch a delay under two of them to ten. */
const [TICKS_A_SECOND, SHORTEST_DELAY, LONGEST_DELAY] = [100, 2, 60_000];
const [KEEP_FRAME, CLEAR_FRAME] = [1, 2];
/** The palette's first entry stands for no pixel. */
const NOTHING = 0;
/** A palette is kept while it is off by no more than about six levels in each channel. */
const MOST_ERROR = 100;

interface Picture {
  readonly startTick: number;
  /** Each is a little-endian RGBA. */
  readonly pixels: Uint32Array;
}

/**
 * Encodes a looping GIF piece by piece, holding two frames at most. The file is all that `add` and `finish` return, in
 * order. Delays follow the film's clock, so they do not drift, and beyond 50 frames a second some frames are left out.
 */
export class GifEncoder {
  private readonly encoder = GIFEncoder({ auto: false });
  private count = 0;
  /** A picture is written only once it is known how long it shows. */
  private waiting?: Picture;
  private written?: { readonly pixels: Uint32Array; readonly colours: Palette };

  /** With `transparent`, a pixel that is less than half opaque is clear. */
  constructor(
    private readonly size: Vector,
    private readonly fps: number,
    private readonly transparent = false,
  ) {
    this.encoder.writeHeader();
  }

  /** The next frame, which is copied. */
  add(rgba: Uint8Array | Uint8ClampedArray): Uint8Array<ArrayBuffer> {
    const { waiting } = this;
    const startTick = this.tickOf(this.count++);
    const shownFor = startTick - (waiting?.startTick ?? -Infinity);
    if (shownFor < SHORTEST_DELAY) return this.take();
    const pixels = new Uint32Array(new Uint8Array(rgba).buffer);
    if (!waiting || shownFor >= LONGEST_DELAY || pixels.some((pixel, i) => pixel !== waiting.pixels[i])) {
      this.writeUntil(startTick);
      this.waiting = { startTick, pixels };
    }
    return this.take();
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.writeUntil(this.tickOf(this.count));
    this.encoder.finish();
    return this.take();
  }

  private tickOf(frame: number): number {
    return Math.round((frame * TICKS_A_SECOND) / this.fps);
  }

  private take(): Uint8Array<ArrayBuffer> {
    const bytes = this.encoder.bytes();
    this.encoder.reset();
    return bytes;
  }

  private writeUntil(endTick: number): void {
    const { waiting, written, transparent } = this;
    if (!waiting) return;
    // Leaving out what has not changed keeps the file small. With new colours it would leave trails, so then all is drawn.
    const changes =
      written && !transparent
        ? indexed(waiting.pixels, (pixel, i) => pixel !== written.pixels[i], written.colours)
        : undefined;
    const { indices, colours } =
      changes && changes.error <= MOST_ERROR
        ? changes
        : indexed(waiting.pixels, (pixel) => !transparent || pixel >>> 24 >= 128);
    this.encoder.writeFrame(indices, ...this.size, {
      palette: [[0, 0, 0], ...colours],
      first: !written,
      delay: (Math.max(SHORTEST_DELAY, endTick - waiting.startTick) * 1000) / TICKS_A_SECOND,
      transparent: true,
      transparentIndex: NOTHING,
      dispose: transparent ? CLEAR_FRAME : KEEP_FRAME,
    });
    this.written = { pixels: waiting.pixels, colours };
  }
}

interface Indexed {
  readonly indices: Uint8Array;
  readonly colours: Palette;
  /** The mean squared distance of a drawn pixel from its colour. */
  readonly error: number;
}

/** Without `known` colours, the best are chosen. */
function indexed(pixels: Uint32Array, isDrawn: (pixel: number, i: number) => boolean, known?: Palette): Indexed {
  const drawn = pixels.filter(isDrawn);
  const rgba = new Uint8Array(drawn.buffer);
  const colours = known ?? (drawn.length === 0 ? [] : quantize(rgba, 255));
  // gifenc gives each RGB565 cell the colour of the first pixel in it, which differs between frames. The centre does not.
  const chosen = applyPalette(new Uint8Array(drawn.map((pixel) => (pixel & 0xf8fcf8) | 0x040204).buffer), colours);
  const indices = new Uint8Array(pixels.length);
  let [next, error] = [0, 0];
  pixels.forEach((pixel, i) => {
    if (!isDrawn(pixel, i)) return;
    const index = chosen[next] ?? 0;
    for (let k = 0; k < 3; k++) error += ((rgba[4 * next + k] ?? 0) - (colours[index]?.[k] ?? 0)) ** 2;
    indices[i] = index + 1;
    next++;
  });
  return { indices, colours, error: error / Math.max(1, next) };
}
