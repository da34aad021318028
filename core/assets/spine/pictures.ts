// Where a skeleton's images come from: an atlas and its pages, or loose files.
import type { Problem } from '../../diagnostics/problem.js';

import type { MediaFile } from '../../project/catalogue.js';
import { atlasImages, missingPages, readAtlas } from '../../spine/atlas.js';
import { type ImageSource, looseImages } from '../../spine/images.js';
import type { Artwork } from '../artwork.js';
import { extensionOf } from '../file-names.js';
import type { Entry, Size } from '../shelf.js';
import { type ExportText, finderOf, folderOf, imagesNameOf, isImage } from './export-files.js';

/** A skeleton or an atlas as it was read. */
export interface ExportFile {
  readonly path: string;
  readonly text: string;
  readonly problems: readonly Problem[];
}

export interface Pictures {
  /** Changes with anything that the source depends on. */
  readonly stamp: string;
  /** Left out when there are no images at all, which is then told once rather than at each attachment. */
  readonly source?: () => ImageSource;
  readonly atlas?: ExportFile;
}

type Page = { readonly file: MediaFile } & Size;

/** Those that can be used. Undefined while any is being measured. */
function pagesAmong(artwork: Artwork, images: readonly Entry[]): Map<Entry, Page> | undefined {
  const pages = new Map<Entry, Page>();
  const probed = images.map((image) => ({ image, ...artwork.probe(image, false) }));
  for (const { image, file, probe } of probed) {
    if (!probe) return undefined;
    if (file && probe.is === 'still') pages.set(image, { file, width: probe.width, height: probe.height });
    else artwork.unusable(image, probe.is === 'unusable' ? probe.cause : '骨架只能用静止的图');
  }
  return pages;
}

const atlases = new WeakMap<ExportText, ReturnType<typeof readAtlas>>();

/** Undefined while its pages are being measured. */
export function picturesInAtlas(
  artwork: Artwork,
  entry: Entry,
  file: ExportText,
  all: readonly Entry[],
): Pictures | undefined {
  const { text } = file;
  const read = atlases.get(file) ?? readAtlas(text);
  atlases.set(file, read);
  const { atlas, problems } = read;
  if (!atlas) return { stamp: '', atlas: { path: entry.path, text, problems } };
  const find = finderOf(all.filter(isImage), [folderOf(entry)]);
  const pages = pagesAmong(
    artwork,
    atlas.pages.flatMap(({ name }) => find(name) ?? []),
  );
  if (!pages) return undefined;
  const pageOf = (name: string): Page | undefined => pages.get(find(name) ?? entry);
  // A page that is there and cannot be used has been told of already.
  const missing = missingPages({ ...atlas, pages: atlas.pages.filter(({ name }) => !find(name)) }, pageOf);
  return {
    stamp: JSON.stringify([atlas.stamp, ...pages.values()]),
    source: pages.size > 0 ? (): ImageSource => atlasImages(atlas, pageOf) : undefined,
    atlas: { path: entry.path, text, problems: [...problems, ...missing] },
  };
}

/** Undefined while the images are being measured. */
export function picturesInFolders(
  artwork: Artwork,
  skeleton: Entry,
  file: ExportText,
  all: readonly Entry[],
): Pictures | undefined {
  const pages = pagesAmong(
    artwork,
    all.filter((entry) => isImage(entry) && extensionOf(entry.name) !== 'gif'),
  );
  if (!pages) return undefined;
  const source = (): ImageSource => {
    const homes = [`${folderOf(skeleton)}/${imagesNameOf(file)}`, folderOf(skeleton)];
    const find = finderOf([...pages.keys()], homes, (path) => path.replace(/\.\w+$/, ''));
    return looseImages((path) => pages.get(find(path) ?? skeleton)?.file);
  };
  return { stamp: JSON.stringify([...pages.values()]), source: pages.size > 0 ? source : undefined };
}
