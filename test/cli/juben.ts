// Runs the bundle, which `npm test` builds first.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type Files, projectWith } from '../server/project-folder.js';

export const BIN = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));

export function jubenIn(cwd: string, ...args: string[]) {
  const run = spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
  return { ...run, json: () => JSON.parse(run.stdout) as Record<string, unknown[]> };
}

export const juben = (files: Files, args: string) =>
  jubenIn(projectWith(files).pathOf(), ...args.split(' ').filter(Boolean));
