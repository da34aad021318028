import type { MediaFile } from '../project/catalogue.js';
import type { ImageRef } from '../scene/scene.js';
import { ImageCache, type Cached } from './image-cache.js';
import type { Decoders, Frames } from './reader.js';

const MOST_BYTES = 256 << 20;
/** Readers that the current picture does not need. Each holds a decoder or a process. */
const SPARE_READERS = 3;
/** Reading on is cheaper than seeking up to about here. */
const REACH_MS = 2000;
/** Video decodes forwards only, so playing it backwards reads this much at a time. */
const REWIND_MS = 400;

interface Reader<Image> {
  readonly file: string;
  readonly frames: Frames<Image>;
  /** The earliest position that it can still give. */
  next: number;
}

export const keyOfFile = ({ path, stamp }: MediaFile): string => `${path}\n${stamp}`;
const positionOf = ({ frame, atMs }: ImageRef): number => atMs ?? frame ?? 0;

/**
 * The decoded pictures of one host. Memory stays within a bound, beyond what one picture needs at once, and asking for
 * a film's frames in order reads each video once.
 */
export class ImageStore<Image> {
  private readonly cache = new ImageCache<Image>();
  private readonly failures = new Map<string, unknown>();
  /** The last job on each file, since a file's readers serve one request at a time. */
  private readonly jobs = new Map<string, Promise<void>>();
  /** Those that are idle, the last used at the end. */
  private readers: Reader<Image>[] = [];
  private kept: readonly ImageRef[] = [];

  constructor(
    private readonly decoders: Decoders<Image>,
    private readonly mostBytes = MOST_BYTES,
  ) {}

  get bytes(): number {
    return this.cache.bytes;
  }

  get(ref: ImageRef): Image | undefined {
    return this.find(ref)?.image;
  }

  /** Why a file gives no picture. It is not tried again until its stamp changes, or it is forgiven. */
  failureOf(file: MediaFile): unknown {
    return this.failures.get(keyOfFile(file));
  }

  forgive(): void {
    this.failures.clear();
  }

  /** The video frame after one that is loaded. */
  following(ref: ImageRef): ImageRef | undefined {
    const until = this.find(ref)?.until ?? Infinity;
    return ref.atMs !== undefined && until < Infinity ? { ...ref, atMs: until } : undefined;
  }

  /** These stay, once loaded, until the next call. */
  keep(refs: readonly ImageRef[]): void {
    this.kept = refs;
  }

  /** Afterwards each of them is either there or has failed. */
  async loadAll(refs: readonly ImageRef[]): Promise<void> {
    this.keep(refs);
    await Promise.all(refs.map((ref) => this.load(ref)));
  }

  /** It never rejects. */
  load(ref: ImageRef): Promise<void> {
    if (this.find(ref)) return Promise.resolve();
    const file = keyOfFile(ref);
    const job = (this.jobs.get(file) ?? Promise.resolve())
      .then(() => (this.find(ref) || this.failures.has(file) ? undefined : this.decode(ref, file)))
      .catch((error: unknown) => void this.failures.set(file, error ?? new Error('unknown')))
      .finally(() => this.jobs.get(file) === job && this.jobs.delete(file));
    this.jobs.set(file, job);
    return job;
  }

  async close(): Promise<void> {
    await Promise.all(this.jobs.values());
    this.cache.trim(-1);
    await this.closeReaders(0);
  }

  private find(ref: ImageRef): Cached<Image> | undefined {
    return this.cache.find(keyOfFile(ref), positionOf(ref));
  }

  private add(entry: Cached<Image>): void {
    this.cache.add(entry);
    if (this.cache.bytes > this.mostBytes)
      this.cache.trim(this.mostBytes, new Set([...this.kept.map((ref) => this.find(ref)), entry]));
  }

  private async decode(ref: ImageRef, file: string): Promise<void> {
    if (ref.frame === undefined && ref.atMs === undefined) {
      this.add({ ...(await this.decoders.still(ref)), file, from: -Infinity, until: Infinity });
      return;
    }
    const position = positionOf(ref);
    const { reader, keepFrom } = this.readerFor(ref, file);
    try {
      while (reader.next <= position) {
        const { done, value: frame } = await reader.frames.next();
        if (done) throw new Error('the file ends early');
        const { from, until } = frame;
        if (until > keepFrom && !this.cache.find(file, from))
          this.add({ ...(await frame.decode()), file, from, until });
        reader.next = until;
      }
    } catch (error) {
      await reader.frames.return();
      throw error;
    }
    if (reader.next === Infinity) await reader.frames.return();
    else this.readers.push(reader);
    await this.closeReaders(
      SPARE_READERS + this.kept.filter(({ frame, atMs }) => (frame ?? atMs) !== undefined).length,
    );
  }

  /** One file may show at several times at once, each with its own reader. */
  private readerFor(ref: ImageRef, file: string): { reader: Reader<Image>; keepFrom: number } {
    const [position, isVideo] = [positionOf(ref), ref.atMs !== undefined];
    const [nearest] = this.readers
      .filter((reader) => reader.file === file && reader.next <= position)
      .sort((a, b) => b.next - a.next);
    if (nearest && (!isVideo || position - nearest.next <= REACH_MS)) {
      this.readers = this.readers.filter((reader) => reader !== nearest);
      return { reader: nearest, keepFrom: position };
    }
    const isRewinding = isVideo && [1, 2, 4].some((part) => this.cache.find(file, position + REWIND_MS / (2 * part)));
    const keepFrom = isRewinding ? Math.max(0, position - REWIND_MS) : position;
    const frames = isVideo ? this.decoders.video(ref, keepFrom) : this.decoders.gif(ref);
    return { reader: { file, frames, next: -Infinity }, keepFrom };
  }

  private async closeReaders(spared: number): Promise<void> {
    const closing = this.readers.splice(0, Math.max(0, this.readers.length - spared));
    await Promise.allSettled(closing.map(({ frames }) => frames.return()));
  }
}
