// Installs globally from a git URL, where npm builds a clone without installing the tools for it.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { ROOT } from '../../scripts/project.mjs';
import { itWorks, run, scratchFolder, succeed } from './installed.js';

const [folder, repository] = [scratchFolder(), scratchFolder('juben-git-')];
const url = `git+${pathToFileURL(repository).href}`;
const isWindows = process.platform === 'win32';

const install = (prefix: string) => ['install', '--global', '--prefix', prefix, '--prefer-offline', '--no-audit', url];
const packageIn = (prefix: string) => path.join(prefix, isWindows ? '' : 'lib', 'node_modules/juben');

beforeAll(() => {
  // A repository of its own also holds what is not committed yet, and serves where the checkout is shallow.
  const git = (...args: string[]) => succeed(ROOT, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
  succeed(repository, 'git', 'init', '--bare');
  git('add', '--all');
  git('-c', 'user.name=Juben', '-c', 'user.email=', 'commit', '--no-gpg-sign', '--no-verify', '--quiet', '-m', 'All');
  succeed(folder, 'npm', ...install(folder), '--install-links');
});

itWorks({ folder, installed: packageIn(folder), command: path.join(folder, isWindows ? '' : 'bin', 'juben') });

it('asks for --install-links, and leaves no dead link', () => {
  const prefix = path.join(folder, '另一处');
  const { status, stderr } = run(folder, 'npm', ...install(prefix));
  // A later npm may need no such flag.
  const works = existsSync(path.join(packageIn(prefix), 'dist'));
  expect({ status, asks: stderr.includes('add --install-links') }).toEqual({ status: works ? 0 : 1, asks: !works });
});
