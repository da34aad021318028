import { applyPalette, GIFEncoder, quantize, type Palette } from 'gifenc';
import type { Vector } from '../project/catalogue.js';

/** A GIF counts in hundredths of a second. Browsers stretch a delay under two of them to ten. */
const [TICKS_A_SECOND, SHORTEST_DELAY, LONGEST_DELAY] = [100, 2, 60_000];
const [KEEP_FRAME, CLEAR_FRAME] = [1, 2];
/** The palette's first entry stands for no pixel. */
const NOTHING = 0;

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
  private written?: Uint32Array;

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
    // Leaving out what has not changed keeps the file small, and keeps a still background from flickering.
    const { indices, palette } = indexed(waiting.pixels, (pixel, i) =>
      transparent ? pixel >>> 24 >= 128 : pixel !== written?.[i],
    );
    this.encoder.writeFrame(indices, ...this.size, {
      palette,
      first: !written,
      delay: (Math.max(SHORTEST_DELAY, endTick - waiting.startTick) * 1000) / TICKS_A_SECOND,
      transparent: true,
      transparentIndex: NOTHING,
      dispose: transparent ? CLEAR_FRAME : KEEP_FRAME,
    });
    this.written = waiting.pixels;
  }
}

function indexed(
  pixels: Uint32Array,
  isDrawn: (pixel: number, i: number) => boolean,
): { indices: Uint8Array; palette: Palette } {
  const [drawn, indices] = [new Uint32Array(pixels.length), new Uint8Array(pixels.length)];
  let count = 0;
  pixels.forEach((pixel, i) => {
    if (!isDrawn(pixel, i)) return;
    drawn[count++] = pixel;
    indices[i] = 1;
  });
  // gifenc reads an array's whole buffer.
  const rgba = new Uint8Array(drawn.buffer.slice(0, 4 * count));
  const colours = count === 0 ? [] : quantize(rgba, 255);
  const chosen = applyPalette(rgba, colours);
  for (let i = 0, next = 0; i < indices.length; i++) if (indices[i] !== NOTHING) indices[i] = 1 + (chosen[next++] ?? 0);
  return { indices, palette: [[0, 0, 0], ...colours] };
}
