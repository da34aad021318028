// Exports whose files lie directly in a kind's folder.
import { isAtlas, nameOf } from '../file-names.js';
import type { Entry, Shelf } from '../shelf.js';
import { atlasOf, comparable, exportText, imagesNameOf, isImage, kinship, skeletonsAmong } from './export-files.js';

/** Even a damaged atlas has its pages' names on lines of their own. */
function pagesOf(shelf: Shelf, atlas: Entry, entries: readonly Entry[]): Entry[] {
  const text = atlas.badLink ? '' : (shelf.read(atlas, exportText)?.text ?? '');
  const lines = new Set(text.split(/[\r\n]+/).map(comparable));
  return entries.filter(
    (entry) => isImage(entry) && (lines.has(comparable(entry.name)) || nameOf(entry) === nameOf(atlas)),
  );
}

/** For each skeleton, the entries that serve it. Those are no actors, whatever they are called. */
export function looseExportsIn(shelf: Shelf, entries: readonly Entry[]): Map<Entry, Entry[]> {
  const files = entries.filter(({ isFolder }) => !isFolder);
  return new Map(
    skeletonsAmong(shelf, files).map((skeleton) => {
      const isText = /\.(json|txt)$/i.test(skeleton.name) && !skeleton.badLink;
      const imagesName = imagesNameOf(isText ? shelf.read(skeleton, exportText) : undefined);
      const images = entries.filter(({ name, isFolder }) => isFolder && comparable(name) === imagesName);
      const hasFolder = entries.some((entry) => entry.isFolder && nameOf(entry) === nameOf(skeleton));
      const atlas = atlasOf(skeleton, files, images.length === 0 && !hasFolder);
      const atlases = files.filter((file) => file === atlas || (isAtlas(file) && kinship(skeleton, file) > 0));
      return [skeleton, [...atlases.flatMap((one) => [one, ...pagesOf(shelf, one, files)]), ...images]];
    }),
  );
}
