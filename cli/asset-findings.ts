// The faults of a project's assets that no script has told of.
import path from 'node:path';
import type { OpenProject } from '../server/workspace/projects.js';
import { shownPath } from './files.js';
import type { Finding } from './findings.js';

function isUnder(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** The skeletons and atlases with problems under the paths that were named. A search for configs passes most of them over. */
export function faultyExports({ root, library }: OpenProject, named: readonly string[]): string[] {
  return library.exportFiles
    .filter(({ problems }) => problems.length > 0)
    .map((file) => path.join(root?.uri.fsPath ?? '', file.path))
    .filter((file) => named.some((one) => isUnder(one, file)))
    .map(shownPath);
}

/** Those under the paths that were named. Those that only repeat a problem of a file that is checked itself are left out. */
export function assetFindings(
  { root, library }: OpenProject,
  named: readonly string[],
  told: readonly Finding[],
): Finding[] {
  const messages = new Set(told.map(({ message }) => message));
  return library.faults.flatMap(({ path: own, problem: { severity, code, message } }) => {
    const file = path.join(root?.uri.fsPath ?? '', own);
    const isEcho =
      code === 'faulty-actor-file' ||
      code === 'faulty-animation-file' ||
      code === 'faulty-particle-file' ||
      (code === 'faulty-skeleton' && library.exportFiles.some((one) => one.path === own));
    if (messages.has(message) || isEcho || !named.some((one) => isUnder(one, file))) return [];
    return [
      { file: shownPath(file), line: 1, column: 1, endLine: 1, endColumn: 1, severity, code, message, fixes: [] },
    ];
  });
}
