// Where a skeleton's attachments get their images.
import type { MediaFile } from '../project/media.js';
import type { Cutting, PageData } from '../rig/data.js';

export interface ImageSource {
  /** `path` is the attachment's, without an extension. */
  cuttingOf(path: string): Cutting | undefined;
  /** Complete once every cutting has been asked for, as is the stamp. */
  readonly pages: readonly PageData[];
  /** Changes whenever the pages or the cuttings do. */
  readonly stamp: string;
}

export const NO_CUTTING: Cutting = { page: -1, map: [1, 0, 0, 1, 0, 0], kept: [0, 0, 1, 1] };

/** For a skeleton that is posed and never drawn, which therefore misses no image. */
export const NO_IMAGES: ImageSource = { cuttingOf: () => NO_CUTTING, pages: [], stamp: '' };

/** One file for each image, as an export without an atlas has. Make one for each reading of a skeleton. */
export function looseImages(fileOf: (path: string) => MediaFile | undefined): ImageSource {
  const pages: PageData[] = [];
  const cuttings = new Map<string, Cutting | undefined>();
  return {
    pages,
    cuttingOf(path: string): Cutting | undefined {
      if (!cuttings.has(path)) {
        const file = fileOf(path);
        cuttings.set(path, file && { ...NO_CUTTING, page: pages.push({ file, premultiplied: false }) - 1 });
      }
      return cuttings.get(path);
    },
    get stamp(): string {
      return JSON.stringify([[...cuttings.values()].map((cutting) => cutting?.page), pages]);
    },
  };
}
