// Where a path leads that a writer has put in a file.
import { cleanName } from '../text/spelling.js';
import { nameOf } from './file-names.js';
import type { Entry, Shelf } from './shelf.js';

const comparable = (name: string): string => cleanName(name).toLowerCase();

export const withSlashes = (path: string): string => path.trim().replaceAll('\\', '/');

/**
 * The entries from the first of `from` down to where the path leads from its last. Paths are often written on Windows,
 * where neither the slash nor the letter case matters.
 */
export function trailTo(shelf: Shelf, from: readonly Entry[], written: string): Entry[] | 'outside' | 'missing' {
  const path = withSlashes(written);
  if (/^(\/|~\/|[a-z][a-z\d+.-]*:)/i.test(path)) return 'outside';
  const steps = path.split('/').filter((step) => step !== '' && step !== '.');
  const trail = [...from];
  for (const step of steps) {
    const folder = trail.at(-1);
    if (!folder || folder.badLink) break;
    if (step === '..') {
      trail.pop();
      if (trail.length === 0) return 'outside';
      continue;
    }
    const entries = folder.isFolder ? shelf.list(folder) : [];
    const next =
      entries.find(({ name }) => name === step) ?? entries.find(({ name }) => comparable(name) === comparable(step));
    if (!next) return 'missing';
    trail.push(next);
  }
  return steps.length === 0 ? 'missing' : trail;
}

/** The choices that differ from a path only by their folder or extension. */
export function sameNamed(path: string, choices: readonly string[]): string[] {
  const stemOf = (whole: string): string =>
    comparable(nameOf({ name: whole.replace(/.*\//, ''), path: whole, isFolder: false }));
  return choices.filter((choice) => stemOf(choice) === stemOf(path));
}
