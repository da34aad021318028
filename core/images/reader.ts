// What a host has to do for an ImageStore. `Image` is whatever its canvas draws.
import type { MediaFile } from '../project/catalogue.js';

export interface Decoded<Image> {
  readonly image: Image;
  /** The memory that it holds. */
  readonly bytes: number;
  close?(): void;
}

/** One picture of a GIF or a video. It shows from one position until another: frame numbers, or milliseconds. */
export interface Frame<Image> {
  readonly from: number;
  /** Infinity for the last. */
  readonly until: number;
  /** It is called before the next frame is asked for, or not at all if this one is skipped. */
  decode(): Decoded<Image> | Promise<Decoded<Image>>;
}

/** Ending it early must release all that it holds. */
export type Frames<Image> = AsyncGenerator<Frame<Image>, void>;

export interface Decoders<Image> {
  still(file: MediaFile): Promise<Decoded<Image>>;
  gif(file: MediaFile): Frames<Image>;
  /** Starts with the frame that shows at that time. */
  video(file: MediaFile, fromMs: number): Frames<Image>;
}
