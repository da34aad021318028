// Reads files through a host's decoder, and keeps a bounded number of pieces and of running decoders.
import { keyOfFile } from '../images/image-store.js';
import type { MediaFile } from '../project/catalogue.js';
import { copyOverlap, SAMPLE_RATE, silence, type PcmSource, type Stereo } from './pcm.js';
import { PIECE, piecesOf, type Chunk } from './pieces.js';

export interface SoundDecoder {
  /** Whether it can begin in the middle of a file. If not, each beginning costs all that lies before it. */
  readonly seeks: boolean;
  /** From the given time or earlier, to the file's end. */
  chunks(file: MediaFile, fromSeconds: number): AsyncIterable<Chunk>;
  /** Told once of a file that cannot be read. The file is then silent, unless this throws. */
  failed(file: MediaFile, error: unknown): void;
}

/** Two minutes of sound, in 46 MB. */
export const MOST_PIECES = 240;
export const MOST_READERS = 16;
/** How many pieces are decoded in one go for a clip that plays backwards, with and without seeking. */
const STRIDE_BACK = { seeking: 8, rereading: 60 };

interface Reader {
  readonly file: string;
  readonly pieces: AsyncGenerator<Stereo, void>;
  next: number;
}

export class DecodedSource implements PcmSource {
  /** Both are in the order of use, the latest last. */
  private readonly pieces = new Map<string, Stereo>();
  private readonly readers = new Set<Reader>();
  /** The piece from which a file is known to be silent. */
  private readonly ends = new Map<string, number>();
  private turn: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(private readonly decoder: SoundDecoder) {}

  read(file: MediaFile, fromSample: number, count: number): Promise<Stereo> {
    const result = this.turn.then(async () => {
      const samples = silence(count);
      for (let index = Math.max(0, Math.floor(fromSample / PIECE)); index * PIECE < fromSample + count; index++) {
        const piece = await this.pieceOf(file, index);
        if (!piece) break;
        for (const side of [0, 1] as const) copyOverlap(piece[side], index * PIECE, samples[side], fromSample);
      }
      return samples;
    });
    this.turn = result.catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.turn;
    this.pieces.clear();
    await Promise.all([...this.readers].map((reader) => this.retire(reader)));
  }

  private async pieceOf(file: MediaFile, index: number): Promise<Stereo | undefined> {
    const key = keyOfFile(file);
    if (this.closed || index >= (this.ends.get(key) ?? Infinity)) return undefined;
    const known = this.pieces.get(`${key}\n${index}`);
    if (known) return this.keep(key, index, known);
    const reader = await this.readerFor(file, index);
    try {
      while (!this.isClosed()) {
        const { done, value } = await reader.pieces.next();
        if (done) break;
        this.keep(key, reader.next, value);
        if (reader.next++ === index) return value;
      }
      this.ends.set(key, reader.next);
    } catch (error) {
      this.readers.delete(reader);
      this.decoder.failed(file, error);
      this.ends.set(key, 0);
    }
    await this.retire(reader);
    return undefined;
  }

  private isClosed(): boolean {
    return this.closed;
  }

  private keep(file: string, index: number, piece: Stereo): Stereo {
    const key = `${file}\n${index}`;
    this.pieces.delete(key);
    this.pieces.set(key, piece);
    const [oldest = ''] = this.pieces.keys();
    if (this.pieces.size > MOST_PIECES) this.pieces.delete(oldest);
    return piece;
  }

  private async readerFor(file: MediaFile, index: number): Promise<Reader> {
    const key = keyOfFile(file);
    const stride = this.decoder.seeks ? STRIDE_BACK.seeking : STRIDE_BACK.rereading;
    let reader = [...this.readers].findLast(
      (other) => other.file === key && other.next <= index && index - other.next <= stride,
    );
    if (!reader) {
      const next = this.pieces.has(`${key}\n${index + 1}`) ? Math.max(0, index - stride) : index;
      reader = { file: key, next, pieces: piecesOf(this.decoder.chunks(file, (next * PIECE) / SAMPLE_RATE), next) };
    }
    this.readers.delete(reader);
    this.readers.add(reader);
    const [oldest] = this.readers;
    if (oldest && this.readers.size > MOST_READERS) await this.retire(oldest);
    return reader;
  }

  private async retire(reader: Reader): Promise<void> {
    this.readers.delete(reader);
    await reader.pieces.return();
  }
}
