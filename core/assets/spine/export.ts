// Reads the Spine export among an actor's files.
import type { Node } from 'jsonc-parser';
import { missingFile } from '../../diagnostics/assets.js';
import { isSerious, type Problem } from '../../diagnostics/problem.js';
import { faultySkeleton } from '../../diagnostics/rigging.js';
import { binarySkeleton } from '../../diagnostics/spine.js';
import { spanOf } from '../../json/tree.js';
import type { RigData } from '../../rig/data.js';
import { NO_IMAGES } from '../../spine/images.js';
import { readSkeleton } from '../../spine/skeleton.js';
import { resembling } from '../../text/likeness.js';
import { LineIndex } from '../../text/line-index.js';
import { type Artwork, LINK_FAULTS, NO_SPAN } from '../artwork.js';
import { isAtlas, isBinarySkeleton, nameOf } from '../file-names.js';
import type { Entry } from '../shelf.js';
import { atlasOf, comparable, type ExportText, exportText, filesAmong, skeletonsAmong } from './export-files.js';
import { type ExportFile, picturesInAtlas, picturesInFolders, type Pictures } from './pictures.js';

export interface SpineExport {
  /** The skeleton's file. */
  readonly path?: string;
  /** Left out when the skeleton cannot be used, and while its images are being measured. */
  readonly rig?: RigData;
  /** Set when none of its images can be shown. Its bones and animations are still true. */
  readonly lacksArt?: boolean;
  /** The skeleton, and then its atlas if it has one. */
  readonly files: readonly ExportFile[];
  /** What `skeleton` in actor.json can be. */
  readonly choices: readonly string[];
}

type Reading = ReturnType<typeof readSkeleton> & { readonly stamp: string };

const readings = new WeakMap<ExportText, Reading>();

/** A project is put together again at each keystroke in any of its configs, and a skeleton can be a megabyte. */
function readOnce(file: ExportText, { stamp, source }: Pictures): Reading {
  let reading = readings.get(file);
  if (reading?.stamp !== stamp)
    readings.set(file, (reading = { ...readSkeleton(file.text, source?.() ?? NO_IMAGES), stamp }));
  return reading;
}

/** From the actor's folder, or from the kind's for a loose file. */
const shortPathOf = ({ path, name }: Entry): string => path.split('/').slice(3).join('/') || name;

function namedAt(node: Node, skeletons: readonly Entry[], problems: Problem[]): Entry | undefined {
  const [name, known] = [node.value as string, skeletons.map(shortPathOf)];
  const path = comparable(name).replace(/^\.\//, '');
  const named = skeletons.find((entry) => [shortPathOf(entry), entry.name].map(comparable).includes(path));
  const guesses = known.filter((choice) => comparable(choice).includes(path));
  const like = guesses.length > 0 ? { guesses } : resembling(name, known);
  if (!named) problems.push(missingFile.at(spanOf(node), { name, known, like }));
  return named;
}

/** Spine's own projects come as -ess and -pro, of which the second has more. */
function likeliest(artwork: Artwork, skeletons: readonly Entry[]): Entry | undefined {
  const texts = skeletons.filter((entry) => !isBinarySkeleton(entry));
  const own = texts.find((entry) => nameOf(entry) === artwork.name);
  const chosen = own ?? texts.find((entry) => /[-_]pro$/i.test(nameOf(entry))) ?? skeletons[0];
  for (const other of texts.filter((entry) => entry !== chosen))
    artwork.stray(
      other,
      `一个演员只有一副骨架，现在用的是「${chosen?.name}」。请把它放进另一个演员的文件夹，或者在 actor.json 的 skeleton 里写明用哪一份`,
    );
  return chosen;
}

/** A file's first error, or else its first warning, is told where a script names the actor. */
function noteFaults(artwork: Artwork, files: readonly ExportFile[], isFatal: boolean): void {
  for (const { path, text, problems } of files) {
    const error = problems.find(({ severity }) => severity === 'error');
    const first = error ?? problems.find(isSerious);
    if (!first) continue;
    const line = new LineIndex(text).positionAt(first.start).line + 1;
    artwork.note(path, faultySkeleton.at(NO_SPAN, { path, line, message: first.message, isFatal: isFatal && !!error }));
  }
}

function textOf(artwork: Artwork, entry: Entry): ExportText | undefined {
  const file = entry.badLink ? undefined : artwork.shelf.read(entry, exportText);
  if (!file) artwork.unusable(entry, entry.badLink ? LINK_FAULTS[entry.badLink] : '读不了这个文件，或者它超过了 64 MB');
  return file;
}

function readChosen(artwork: Artwork, skeleton: Entry, all: readonly Entry[]): Omit<SpineExport, 'choices'> {
  const { path } = skeleton;
  const unread = { path, files: [] };
  if (isBinarySkeleton(skeleton)) {
    const { message } = binarySkeleton.at(NO_SPAN, {});
    artwork.note(path, faultySkeleton.at(NO_SPAN, { path, message, isFatal: true }));
    return unread;
  }
  const atlas = atlasOf(skeleton, all, true);
  const [file, atlasFile] = [textOf(artwork, skeleton), atlas && textOf(artwork, atlas)];
  if (!file || (atlas && !atlasFile)) return unread;
  const pictures =
    atlas && atlasFile
      ? picturesInAtlas(artwork, atlas, atlasFile, all)
      : picturesInFolders(artwork, skeleton, file, all);
  if (!pictures) return unread;
  const { rig, problems } = readOnce(file, pictures);
  const isPictured = rig?.attachments.some((attachment) => 'images' in attachment) ?? false;
  const lacksArt = isPictured && (!pictures.source || rig?.pages.length === 0);
  const files = [{ path, text: file.text, problems }, ...(pictures.atlas ? [pictures.atlas] : [])];
  if (lacksArt && !atlas)
    artwork.unusable(
      skeleton,
      '找不到它的图。请把导出的图集（.atlas 和 .png），或者装着散图的 images 文件夹放在它旁边',
    );
  else noteFaults(artwork, files, !rig || lacksArt);
  return { path, rig, lacksArt, files };
}

/** Undefined if these are no export's files. `named` is the value of `skeleton` in actor.json, whose problem goes to `problems`. */
export function readExport(
  artwork: Artwork,
  entries: readonly Entry[],
  named: Node | undefined,
  problems: Problem[],
): SpineExport | undefined {
  const all = filesAmong(artwork.shelf, entries);
  const skeletons = skeletonsAmong(artwork.shelf, all);
  const skeleton = (named?.type === 'string' && namedAt(named, skeletons, problems)) || likeliest(artwork, skeletons);
  const choices = skeletons.filter((entry) => !isBinarySkeleton(entry)).map(shortPathOf);
  if (skeleton) return { ...readChosen(artwork, skeleton, all), choices };
  const atlas = all.find(isAtlas);
  if (atlas) artwork.unusable(atlas, '只有图集，没有骨架。请把 Spine 导出的 .json 也放在它旁边');
  return atlas && { files: [], choices };
}
