import type { Decoded } from './reader.js';

/** A decoded picture, and the positions in its file that it shows at. */
export interface Cached<Image> extends Decoded<Image> {
  readonly file: string;
  readonly from: number;
  readonly until: number;
}

/** Keeps pictures within a number of bytes, dropping those that were used longest ago. */
export class ImageCache<Image> {
  private readonly byAge = new Set<Cached<Image>>();
  private readonly byFile = new Map<string, Set<Cached<Image>>>();
  bytes = 0;

  find(file: string, position: number): Cached<Image> | undefined {
    for (const entry of this.byFile.get(file) ?? []) {
      if (position < entry.from || position >= entry.until) continue;
      this.byAge.delete(entry);
      this.byAge.add(entry);
      return entry;
    }
    return undefined;
  }

  add(entry: Cached<Image>): void {
    this.byFile.set(entry.file, (this.byFile.get(entry.file) ?? new Set<Cached<Image>>()).add(entry));
    this.byAge.add(entry);
    this.bytes += entry.bytes;
  }

  trim(mostBytes: number, kept: ReadonlySet<Cached<Image> | undefined> = new Set()): void {
    for (const entry of this.byAge) {
      if (this.bytes <= mostBytes) return;
      if (kept.has(entry)) continue;
      const ofFile = this.byFile.get(entry.file);
      ofFile?.delete(entry);
      if (ofFile?.size === 0) this.byFile.delete(entry.file);
      this.byAge.delete(entry);
      this.bytes -= entry.bytes;
      entry.close?.();
    }
  }
}
