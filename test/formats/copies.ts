// Each folder beside this file is a project as a release wrote it. docs/development.md has the rule for them.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { inRoot } from '../../scripts/project.mjs';

export const inCopies = (...parts: string[]) => inRoot('test/formats', ...parts);

export const RELEASES = readdirSync(inCopies(), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** From the release's folder, with forward slashes. */
export const filesOf = (release: string) =>
  readdirSync(inCopies(release), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => path.relative(inCopies(release), path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
    .sort();
