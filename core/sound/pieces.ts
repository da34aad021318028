// Cuts what a decoder gives, at any rate and with any channels, into equal pieces of stereo at the mixer's rate.
import { copyOverlap, SAMPLE_RATE, type Stereo } from './pcm.js';
import { Resampler } from './resampler.js';

export const PIECE = SAMPLE_RATE / 2;

export interface Chunk {
  readonly rate: number;
  /** Its place in the file. Left out, it follows the chunk before. */
  readonly atSeconds?: number;
  /** In the order of a WAV file. */
  readonly channels: readonly Float32Array[];
}

/** Containers round their times. A chunk this near to the end of the last follows it directly. */
const LEAST_GAP_SECONDS = 0.05;

const HALF_POWER = Math.SQRT1_2;
/** How much of a channel goes left and right: front left and right, centre, bass, and surround left and right. */
const SHARES: Readonly<Record<string, readonly [number, number]>> = {
  L: [1, 0],
  R: [0, 1],
  C: [HALF_POWER, HALF_POWER],
  B: [0, 0],
  l: [HALF_POWER, 0],
  r: [0, HALF_POWER],
};
const LAYOUTS: Readonly<Record<number, string>> = { 3: 'LRC', 4: 'LRlr', 5: 'LRClr', 7: 'LRCBClr' };
const USUAL_LAYOUT = 'LRCBlrlr';

/** Mono stays one channel. A float file may hold values that are no numbers, and one would spoil the whole mix. */
function downmixed(channels: readonly Float32Array[]): Float32Array[] {
  const layout = LAYOUTS[channels.length] ?? USUAL_LAYOUT;
  return channels.slice(0, 2).map(({ length }, side) => {
    const sum = new Float32Array(length);
    for (const [index, channel] of channels.entries()) {
      const share = SHARES[layout[index] ?? 'C']?.[side] ?? 0;
      for (let i = 0; share > 0 && i < length; i++) {
        const value = channel[i] ?? 0;
        if (Number.isFinite(value)) sum[i] = (sum[i] ?? 0) + share * value;
      }
    }
    return sum;
  });
}

/** The pieces from number `firstPiece` to the file's end. The chunks may begin earlier. */
export async function* piecesOf(chunks: AsyncIterable<Chunk>, firstPiece: number): AsyncGenerator<Stereo, void> {
  let held: { start: number; sides: Float32Array[]; end: number }[] = [];
  let resampler: Resampler | undefined;
  let end: number | undefined;
  let from = firstPiece * PIECE;
  const cut = (converter: Resampler): Stereo => {
    const [first, last] = converter.reach(from, PIECE);
    const sideOf = (side: number): Float32Array<ArrayBuffer> => {
      const input = new Float32Array(last - first);
      for (const { start, sides } of held) copyOverlap(sides[side] ?? sides[0] ?? input, start, input, first);
      return converter.convert(input, from, PIECE);
    };
    const left = sideOf(0);
    const piece: Stereo = [left, held.some(({ sides }) => sides.length > 1) ? sideOf(1) : left];
    from += PIECE;
    held = held.filter((chunk) => chunk.end > converter.reach(from, PIECE)[0]);
    return piece;
  };
  for await (const { rate, atSeconds, channels } of chunks) {
    resampler ??= new Resampler(rate);
    const stated = atSeconds === undefined ? (end ?? 0) : Math.round(atSeconds * rate);
    const start = end !== undefined && Math.abs(stated - end) < LEAST_GAP_SECONDS * rate ? end : stated;
    end = start + (channels[0]?.length ?? 0);
    if (end > resampler.reach(from, PIECE)[0]) held.push({ start, end, sides: downmixed(channels) });
    while (end >= resampler.reach(from, PIECE)[1]) yield cut(resampler);
  }
  while (resampler && held.length > 0) yield cut(resampler);
}
