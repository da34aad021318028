// What a file's name says: its medium, the name that scripts use, and its place among others.
import { cleanName } from '../text/spelling.js';
import type { Entry } from './shelf.js';

export const ACTOR_FILE = 'actor.json';

export type Medium = 'image' | 'video' | 'sound';

const EXTENSIONS: Readonly<Record<Medium | 'foreign', readonly string[]>> = {
  image: ['png', 'jpg', 'jpeg', 'jfif', 'webp', 'svg', 'gif'],
  video: ['mp4', 'm4v', 'webm', 'mov'],
  sound: ['wav', 'mp3', 'ogg', 'opus', 'flac', 'm4a'],
  foreign: 'spine psd ai clip kra xcf sai bmp tif tiff tga heic heif avif svgz avi mkv flv wmv wma aac aiff mid'.split(
    ' ',
  ),
};

export const extensionOf = (name: string): string => /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

export const mediumOf = (name: string): Medium | undefined =>
  (['image', 'video', 'sound'] as const).find((medium) => EXTENSIONS[medium].includes(extensionOf(name)));

/** Art or sound in a format that has to be exported first. */
export const isForeign = (name: string): boolean => EXTENSIONS.foreign.includes(extensionOf(name));

export const isActorFile = ({ name, isFolder }: Entry): boolean => !isFolder && name.toLowerCase() === ACTOR_FILE;

export const animationKindOf = (name: string): 'graph' | 'montage' | undefined =>
  (['graph', 'montage'] as const).find((kind) => name.toLowerCase().endsWith(`.${kind}.json`));

export const isParticleName = (name: string): boolean => /\.particles\.json$/i.test(name);

export const isParticleFile = ({ name, isFolder }: Entry): boolean => !isFolder && isParticleName(name);

export const isAtlas = ({ name, isFolder }: Entry): boolean => !isFolder && /\.atlas(\.txt)?$/i.test(name);

export const isBinarySkeleton = ({ name, isFolder }: Entry): boolean => !isFolder && /\.skel(\.bytes)?$/i.test(name);

/** What systems, archivers and editors leave behind. */
export const isLitter = (name: string): boolean =>
  /^[.~]|~$|^(thumbs\.db|desktop\.ini|__macosx|@eadir|node_modules|icon\r)$/i.test(name);

/** Windows hides extensions, so a file that was renamed there often has two. */
export function nameOf({ name, isFolder }: Entry): string {
  if (isFolder) return cleanName(name);
  const stem = name.replace(/(\.particles\.json|\.(atlas|json)\.txt|\.skel\.bytes|\.[^.]+)$/i, '');
  return cleanName(mediumOf(stem) ? stem.replace(/\.[^.]+$/, '') : stem);
}

/** Loading its tables takes 10 ms, which a project with no art is spared. */
let collator: Intl.Collator | undefined;

/** By pinyin, with numbers by their value. Names that this cannot tell apart still have one order everywhere. */
export function inNaturalOrder(entries: readonly Entry[]): Entry[] {
  return entries
    .map((entry) => ({ entry, name: nameOf(entry) }))
    .sort(
      (a, b) =>
        (collator ??= new Intl.Collator('zh', { numeric: true })).compare(a.name, b.name) ||
        (a.entry.name < b.entry.name ? -1 : 1),
    )
    .map(({ entry }) => entry);
}

/** What a numbered image's name has besides its last number: 火 for 火_012.png. Undefined for any other file. */
export function seriesOf(entry: Entry): string | undefined {
  const parts = entry.isFolder || mediumOf(entry.name) !== 'image' ? null : /^(.*?)\d+(\D*)$/.exec(nameOf(entry));
  return parts ? `${parts[1]}${parts[2]}`.replace(/^[-\s_.()（）]+|[-\s_.()（）]+$/g, '') : undefined;
}
