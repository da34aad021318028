// Which files make a Spine export, wherever in an actor's folder they were dropped.
import { imagesFolderOf, isSkeletonText } from '../../spine/skeleton.js';
import {
  animationKindOf,
  inNaturalOrder,
  isActorFile,
  isAtlas,
  isBinarySkeleton,
  isLitter,
  mediumOf,
  nameOf,
} from '../file-names.js';
import type { Entry, Shelf } from '../shelf.js';

/** A file's text. The shelf gives the same object for as long as the file is unchanged. */
export interface ExportText {
  readonly text: string;
  readonly isSkeleton: boolean;
  readonly imagesFolder?: string;
}

export function exportText(text: string): ExportText {
  const isSkeleton = isSkeletonText(text);
  return { text, isSkeleton, imagesFolder: isSkeleton ? imagesFolderOf(text) : undefined };
}

/** Links can make folders hold each other, so a walk has bounds. */
const WALK = { depth: 6, folders: 500 };

export const folderOf = ({ path }: Entry): string => path.slice(0, path.lastIndexOf('/'));

/** The files among some entries and in their folders, the shallowest first. */
export function filesAmong(shelf: Shelf, entries: readonly Entry[]): Entry[] {
  const files: Entry[] = [];
  const queue = [{ entries, depth: 0 }];
  for (const { entries: level, depth } of queue)
    for (const entry of level.filter(({ name }) => !isLitter(name))) {
      if (!entry.isFolder) files.push(entry);
      else if (!entry.badLink && depth < WALK.depth && queue.length < WALK.folders)
        queue.push({ entries: shelf.list(entry), depth: depth + 1 });
    }
  return files;
}

const stemOf = (entry: Entry): string => nameOf(entry).toLowerCase();

/** Spine names an atlas after the project, and a skeleton often has more: hero.atlas serves hero-pro.json. */
export function kinship(skeleton: Entry, atlas: Entry): number {
  const [own, other] = [stemOf(skeleton), stemOf(atlas)];
  if (own === other) return Number.MAX_SAFE_INTEGER;
  if (own.startsWith(other)) return other.length + 1;
  return other.startsWith(own) ? 1 : 0;
}

/** Those that can be read come first. A file that is too damaged to tell counts if an atlas bears its name. */
export function skeletonsAmong(shelf: Shelf, all: readonly Entry[]): Entry[] {
  const files = all.filter(({ name }) => !animationKindOf(name));
  const atlases = files.filter(isAtlas);
  const isSkeleton = (entry: Entry): boolean =>
    /(?<!\.particles)\.json(\.txt)?$/i.test(entry.name) &&
    !isActorFile(entry) &&
    !entry.badLink &&
    shelf.read(entry, exportText)?.isSkeleton === true;
  const sound = files.filter(isSkeleton);
  const isOrphan = (atlas: Entry): boolean => !sound.some((skeleton) => kinship(skeleton, atlas) > 0);
  const damaged = files.filter(
    (entry) =>
      /\.json$/i.test(entry.name) &&
      !isActorFile(entry) &&
      !sound.includes(entry) &&
      atlases.some((atlas) => isOrphan(atlas) && kinship(entry, atlas) > 1),
  );
  return [sound, damaged, files.filter(isBinarySkeleton)].flatMap(inNaturalOrder);
}

/** The atlas that bears a skeleton's name, or with `orAny` the nearest one. */
export function atlasOf(skeleton: Entry, files: readonly Entry[], orAny: boolean): Entry | undefined {
  const isBeside = (atlas: Entry): number => Number(folderOf(atlas) === folderOf(skeleton));
  const atlases = inNaturalOrder(files.filter(isAtlas)).filter((atlas) => orAny || kinship(skeleton, atlas) > 0);
  return atlases.sort((a, b) => kinship(skeleton, b) - kinship(skeleton, a) || isBeside(b) - isBeside(a))[0];
}

/** Exports are made on systems where neither the slash nor the letter case matters. */
export const comparable = (path: string): string => path.trim().replaceAll('\\', '/').normalize('NFC').toLowerCase();

export const isImage = ({ name, isFolder }: Entry): boolean => !isFolder && mediumOf(name) === 'image';

/** The last step of the folder that a skeleton names for its images. The steps before it are the artist's own disk. */
export const imagesNameOf = (text: ExportText | undefined): string =>
  comparable(text?.imagesFolder ?? '')
    .split('/')
    .findLast((step) => !/^\.*$/.test(step)) ?? 'images';

/** Finds a file by the end of its path. Of several, it takes one under the earliest of `homes`, or else the shallowest. */
export function finderOf(
  files: readonly Entry[],
  homes: readonly string[],
  spell: (path: string) => string = (path) => path,
): (path: string) => Entry | undefined {
  const byEnd = new Map<string, Entry>();
  const byPath = new Map(files.toReversed().map((file) => [spell(comparable(file.path)), file]));
  for (const file of files) {
    const steps = spell(comparable(file.path)).split('/');
    for (const end of steps.map((_, i) => steps.slice(i).join('/'))) if (!byEnd.has(end)) byEnd.set(end, file);
  }
  return (typed) => {
    const path = comparable(typed).replace(/^(\.{0,2}\/)+/, '');
    return homes.map((home) => byPath.get(`${comparable(home)}/${path}`)).find(Boolean) ?? byEnd.get(path);
  };
}
