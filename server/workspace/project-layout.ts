// Where a project's folder is, and which of its files may be ledgers or are scripts.
import { homedir, tmpdir } from 'node:os';
import { type FileSystemNode, type URI, UriUtils } from 'langium';
import { ASSETS_FOLDER, SETTINGS_FILE } from '../../core/project/settings.js';
import { isJsonName } from '../config/config-document.js';
import { uriOf } from './file-system.js';
import type { ProjectFiles } from './project-files.js';
import { isScriptName } from './service-registry.js';

export interface Root {
  readonly uri: URI;
  /** Whether it holds juben.json or 素材/. Otherwise it is only the folder that a file happens to be in. */
  readonly marked: boolean;
}

/** The search goes from the top down, so what these bounds leave out lies deep. juben.json can name any file. */
const SEARCH = { depth: 8, unmarkedDepth: 2, folders: 400, files: 400, bytes: 8 << 20 };

/** In bytes. A larger JSON file is taken for another tool's data, unless it is opened or named. */
export const LARGEST_CONFIG = 1 << 20;

export const isPassedOver = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** A folder and those above it, the nearest first. */
export function foldersUpFrom(folder: URI): URI[] {
  const parent = UriUtils.dirname(folder);
  return parent.path === folder.path ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/** The home and temporary folders, and those above them, hold all manner of things that belong to no project. */
function isCommonGround(folder: URI): boolean {
  const isDrive = /^\/([a-z]:\/?)?$/i.test(folder.path);
  return isDrive || [homedir(), tmpdir()].some((path) => UriUtils.contains(folder, uriOf(path)));
}

/** With no mark to go by, a config is taken to be at most two folders below its project, as in config/anim.json. */
export function likelyRoots(folder: URI): URI[] {
  return foldersUpFrom(folder)
    .slice(0, SEARCH.unmarkedDepth + 1)
    .filter((above) => above === folder || !isCommonGround(above));
}

const isMarked = (files: ProjectFiles, folder: URI): boolean =>
  files.isFile(UriUtils.joinPath(folder, SETTINGS_FILE)) || files.isFolder(UriUtils.joinPath(folder, ASSETS_FOLDER));

const holdsScript = (files: ProjectFiles, folder: URI): boolean =>
  files.entriesOf(folder).some(({ uri, isDirectory }) => !isDirectory && isScriptName(uri));

export function rootOf(files: ProjectFiles, file: URI): Root {
  const folder = UriUtils.dirname(file);
  const marked = foldersUpFrom(folder).find((above) => isMarked(files, above));
  if (marked) return { uri: marked, marked: true };
  const withScript = isJsonName(file) ? likelyRoots(folder).find((above) => holdsScript(files, above)) : undefined;
  return { uri: withScript ?? folder, marked: false };
}

/** The JSON files of a project, without those of any project inside it. */
export function jsonFilesIn(files: ProjectFiles, root: Root): URI[] {
  // Actors' folders can be many and large, and would crowd the rest out of the search.
  const isActors = (folder: URI): boolean =>
    UriUtils.equals(UriUtils.resolvePath(folder, '../..'), UriUtils.joinPath(root.uri, ASSETS_FOLDER));
  const isOwn = (folder: URI): boolean =>
    !isActors(folder) && !isMarked(files, folder) && (root.marked || !holdsScript(files, folder));
  const mayBeLedger = (uri: URI): boolean =>
    isJsonName(uri) && UriUtils.basename(uri) !== SETTINGS_FILE && files.sizeOf(uri) <= LARGEST_CONFIG;
  return search(files, root, isOwn, mayBeLedger);
}

/** The scripts under a folder, those of projects inside it too. */
export function scriptsIn(files: ProjectFiles, root: Root): URI[] {
  const fits = (uri: URI): boolean => isScriptName(uri) && files.sizeOf(uri) <= SEARCH.bytes;
  return search(files, root, () => true, fits);
}

function search(
  files: ProjectFiles,
  root: Root,
  isOwn: (folder: URI) => boolean,
  takes: (file: URI) => boolean,
): URI[] {
  const common = isCommonGround(root.uri);
  const maxDepth = root.marked && !common ? SEARCH.depth : SEARCH.unmarkedDepth;
  const byName = (a: FileSystemNode, b: FileSystemNode): number => (a.uri.path < b.uri.path ? -1 : 1);
  const found: URI[] = [];
  const queue = [{ folder: root.uri, depth: 0 }];
  let bytes = 0;
  for (const { folder, depth } of queue) {
    if (depth > 0 && !isOwn(folder)) continue;
    for (const { uri, isDirectory } of files.entriesOf(folder).toSorted(byName)) {
      const name = UriUtils.basename(uri);
      if (isPassedOver(name)) continue;
      if (isDirectory) {
        const isWanted = depth < maxDepth && (!common || depth > 0 || name === 'config');
        if (isWanted && queue.length < SEARCH.folders) queue.push({ folder: uri, depth: depth + 1 });
      } else if (takes(uri)) {
        bytes += files.sizeOf(uri);
        if (found.length === SEARCH.files || bytes > SEARCH.bytes) return found;
        found.push(uri);
      }
    }
  }
  return found;
}
