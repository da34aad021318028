// What the page that draws an export and the extension that writes it say to each other. No path is ever among it.
import type { Film } from '../film/film.js';
import type { Vector } from '../project/catalogue.js';
import type { LoopRange } from './messages.js';

/** The formats that need a canvas. */
export type DrawnFormat = 'video' | 'still' | 'sequence' | 'gif' | 'storyboard';

export interface ExportJob {
  readonly format: DrawnFormat;
  readonly title: string;
  /** As it was when the export began, whatever is typed afterwards. */
  readonly film: Film;
  /** The address that the film's files are read under. */
  readonly folder: string;
  /** In pixels. */
  readonly size: Vector;
  readonly frames: LoopRange;
}

export type Piece =
  /** Bytes of the file itself. Without a position they follow the last. */
  | { readonly of: 'file'; readonly bytes: Uint8Array; readonly position?: number }
  /** The next PNG of a sequence. */
  | { readonly of: 'sequence'; readonly bytes: Uint8Array }
  /** For ffmpeg: first all of the sound as interleaved floats, then each picture as I420. */
  | { readonly of: 'sound' | 'picture'; readonly bytes: Uint8Array };

export type FromExport =
  | { readonly type: 'ready' }
  /** There is no H.264 encoder here, so raw pieces will follow. */
  | { readonly type: 'unencoded' }
  | { readonly type: 'piece'; readonly piece: Piece }
  | { readonly type: 'progress'; readonly done: number }
  | { readonly type: 'finished'; readonly warnings: readonly string[] }
  | { readonly type: 'failed'; readonly reason: string };

export type ToExport =
  | { readonly type: 'job'; readonly job: ExportJob }
  /** Answers each piece and each report of progress. The page waits for this, so a slow disk holds the drawing back. */
  | { readonly type: 'taken' };

/** The AAC encoder's own file in dist/, which is loaded only where WebCodecs has none. */
export const AAC_ENCODER_FILE = 'aac-encoder.js';
