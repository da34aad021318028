export interface MediaFile {
  /** From the project's folder, with forward slashes, spelt as on disk. */
  readonly path: string;
  /** Changes whenever the file does, for caches. */
  readonly stamp: string;
}
