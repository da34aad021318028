// The faults of a project's assets that no script has told of.
import path from 'node:path';
import type { OpenProject } from '../server/workspace/projects.js';
import { shownPath } from './files.js';
import type { Finding } from './findings.js';

function isUnder(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** Those under the paths that were named. An actor.json's are left out, as that file is checked itself. */
export function assetFindings(
  { root, library }: OpenProject,
  named: readonly string[],
  told: readonly Finding[],
): Finding[] {
  const messages = new Set(told.map(({ message }) => message));
  return library.faults.flatMap(({ path: own, problem: { severity, code, message } }) => {
    const file = path.join(root?.uri.fsPath ?? '', own);
    if (messages.has(message) || code === 'faulty-actor-file' || !named.some((one) => isUnder(one, file))) return [];
    return [
      { file: shownPath(file), line: 1, column: 1, endLine: 1, endColumn: 1, severity, code, message, fixes: [] },
    ];
  });
}
