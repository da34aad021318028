// The assets folder as the host shows it to the core.
import type { JsonFile } from '../json/json-file.js';
import type { MediaFile } from '../project/catalogue.js';

export interface Entry {
  /** As on disk. */
  readonly name: string;
  /** From the project's folder, with forward slashes. */
  readonly path: string;
  readonly isFolder: boolean;
  /** Set on a link that leads out of the project or to nothing. It is never read. */
  readonly badLink?: 'outside' | 'dangling';
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Why a file cannot be used, in words that follow its path. */
export interface Unusable {
  readonly is: 'unusable';
  readonly cause: string;
}

/** What a file's headers say. */
export type Probe =
  | Unusable
  | ({ readonly is: 'still' } & Size)
  | ({ readonly is: 'gif'; readonly delaysMs: readonly number[] } & Size)
  | ({ readonly is: 'video'; readonly durationMs: number; readonly hasSound: boolean } & Size)
  | { readonly is: 'sound'; readonly durationMs: number };

export interface Shelf {
  /** The assets folder, if there is one. */
  readonly top?: Entry;
  list(folder: Entry): readonly Entry[];
  /** Undefined while the file is being read. A frame is one of many, so only its two ends need to be. */
  probe(file: Entry, isFrame: boolean): { readonly file: MediaFile; readonly probe: Probe } | undefined;
  readJson(file: Entry): JsonFile | undefined;
  /** What a reader makes of a file that may be large. The same reader gives the same object until the file changes. */
  read<T>(file: Entry, reader: (text: string) => T): T | undefined;
}

export const unusable = (cause: string): Unusable => ({ is: 'unusable', cause });
