export interface MediaFile {
  /** From the project's folder, with forward slashes, spelt as on disk. */
  readonly path: string;
  /** Changes whenever the file does, for caches. */
  readonly stamp: string;
}

/** A picture, still or moving, and where it lies around its owner's origin. */
export type Art = { readonly box: Box } & (
  | { readonly is: 'still'; readonly file: MediaFile }
  | { readonly is: 'sequence'; readonly files: readonly MediaFile[] }
  | { readonly is: 'gif'; readonly file: MediaFile; readonly delaysMs: readonly number[] }
  | { readonly is: 'video'; readonly file: MediaFile; readonly durationMs: number; readonly hasSound: boolean }
);

export interface Sound {
  readonly file: MediaFile;
  readonly durationMs: number;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}
