// How loud a file is over time, for drawing. Only what is asked for is decoded, a tile at a time.
import { keyOfFile } from '../images/image-store.js';
import type { MediaFile } from '../project/catalogue.js';
import { sampleAt, type PcmSource } from './pcm.js';

const PEAK_MS = 4;
const TILE_PEAKS = 500;
/** Eleven hours of sound, in 10 MB. */
const MOST_TILES = 20_000;
const FULL = 255;

export class Peaks {
  private readonly files = new Map<string, Map<number, Uint8Array>>();
  private readonly wanted = new Map<string, readonly [file: MediaFile, tile: number]>();
  private tiles = 0;

  constructor(private readonly source: PcmSource) {}

  /** Forgets what was asked for and has not come, as it may have left the view. */
  forgetWanted(): void {
    this.wanted.clear();
  }

  /** Gives the peak between two times in a file, from 0 to 1. What is not known yet counts as 0 and is wanted. */
  readerOf(file: MediaFile): (fromMs: number, toMs: number) => number {
    const key = keyOfFile(file);
    const tiles = this.files.get(key);
    return (fromMs, toMs) => {
      const first = Math.max(0, Math.floor(fromMs / PEAK_MS));
      const end = Math.max(first + 1, Math.ceil(toMs / PEAK_MS));
      let peak = 0;
      for (let index = Math.floor(first / TILE_PEAKS); index * TILE_PEAKS < end; index++) {
        const [tile, start] = [tiles?.get(index), index * TILE_PEAKS];
        if (!tile) this.wanted.set(`${key}\n${index}`, [file, index]);
        else peak = Math.max(peak, ...tile.subarray(Math.max(0, first - start), end - start));
      }
      return peak / FULL;
    };
  }

  /** Measures one wanted tile. False if there is none. */
  async loadNext(): Promise<boolean> {
    const [next] = this.wanted;
    if (!next) return false;
    const [name, [file, index]] = next;
    const step = sampleAt(PEAK_MS);
    const [left, right] = await this.source.read(file, index * TILE_PEAKS * step, TILE_PEAKS * step);
    const tile = Uint8Array.from({ length: TILE_PEAKS }, (_, at) => {
      let peak = 0;
      for (let i = at * step; i < (at + 1) * step; i++)
        peak = Math.max(peak, Math.abs(left[i] ?? 0), Math.abs(right[i] ?? 0));
      return Math.round(Math.min(1, peak) * FULL);
    });
    if (++this.tiles > MOST_TILES) {
      this.files.clear();
      this.tiles = 1;
    }
    const tiles = this.files.get(keyOfFile(file)) ?? new Map<number, Uint8Array>();
    this.files.set(keyOfFile(file), tiles.set(index, tile));
    this.wanted.delete(name);
    return true;
  }
}
