// Somebody who installed only the extension cannot find the examples' folder, so a new project can take its art.
import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { ASSETS_FOLDER } from '../core/project/settings.js';
import { TEMPLATE_FOLDERS } from '../core/project/template.js';

const actorOf = (entry: string): string => path.basename(entry).split('.')[0] ?? '';

/**
 * Copies each sample actor whose name is free into a project that has the template's folders, and gives the paths
 * that it made and those that it passed over. A name taken in any kind counts, as a script could not tell the two apart.
 */
export function addSampleArt(project: string): { made: string[]; kept: string[] } {
  const samples = fileURLToPath(new URL('../examples/trail', import.meta.url));
  const entriesOf = (root: string, folders: readonly string[]): string[] =>
    folders.flatMap((folder) => readdirSync(path.join(root, folder)).map((entry) => `${folder}/${entry}`));
  const kinds = entriesOf(samples, [ASSETS_FOLDER]).filter((folder) => TEMPLATE_FOLDERS.includes(folder));
  const offered = entriesOf(samples, kinds).filter((entry) => actorOf(entry) !== '');
  const own = entriesOf(project, TEMPLATE_FOLDERS);
  const [taken, wanted] = [new Set(own.map(actorOf)), new Set(offered.map(actorOf))];
  const made = offered.filter((entry) => !taken.has(actorOf(entry)));
  // Half an actor would hold its name against the next try.
  const draft = mkdtempSync(path.join(project, '.juben-samples-'));
  try {
    for (const entry of made) cpSync(path.join(samples, entry), path.join(draft, entry), { recursive: true });
    for (const entry of made) renameSync(path.join(draft, entry), path.join(project, entry));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return { made, kept: own.filter((entry) => wanted.has(actorOf(entry))) };
}
