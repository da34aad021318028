// The files that a command line names.
import { readdirSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { isPassedOver, LARGEST_CONFIG } from '../server/workspace/project-layout.js';
import { printError } from './output.js';
import { WrongCall } from './wrong-call.js';

export const isScriptPath = (file: string): boolean => /\.juben$/i.test(file);

function statsOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}

export function existingFile(file: string): string {
  const stats = statsOf(file);
  if (!stats) throw new WrongCall(`找不到 ${file}。`);
  if (!stats.isFile())
    throw new WrongCall(`${file} ${stats.isDirectory() ? '是文件夹，这里要的是一个文件' : '不是普通的文件'}。`);
  return file;
}

/** Links to folders are not followed, as they can form a ring. */
function filesUnder(folder: string): string[] {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    printError(`读不了文件夹 ${folder}，已跳过。`);
    return [];
  }
  return entries
    .filter(({ name }) => !isPassedOver(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(file);
      const stats = /\.(juben|jsonc?)$/i.test(file) ? statsOf(file) : undefined;
      return stats?.isFile() && (isScriptPath(file) || stats.size <= LARGEST_CONFIG) ? [file] : [];
    });
}

/** The files named, and the scripts and JSON files under the folders named, each once. */
export function filesAt(paths: readonly string[]): string[] {
  const files = paths.flatMap((named) => (statsOf(named)?.isDirectory() ? filesUnder(named) : [existingFile(named)]));
  return [...new Map(files.map((file) => [path.resolve(file), file])).values()];
}

/** A path as it is shown: from the current folder if it lies inside it. */
export function shownPath(file: string): string {
  const relative = path.relative('.', file);
  return relative.split(path.sep)[0] === '..' || path.isAbsolute(relative) ? file : relative;
}
