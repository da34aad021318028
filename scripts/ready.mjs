// Brings node_modules/ and dist/ up to date, so that `npm start`, `npm test` and `npm pack` work in a fresh clone.
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { ROOT, inRoot, manifestIn, runNode } from './project.mjs';

const { name = '', dependencies, devDependencies } = manifestIn('.');

/**
 * Given a git URL and `--global`, npm links the temporary clone that it builds in, deletes it and reports success.
 * @returns {boolean}
 */
function isLinkedClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: cloned } = process.env;
  if (prefix === undefined || cloned === undefined) return false;
  const installed = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  return existsSync(installed) && realpathSync(installed) === realpathSync(ROOT);
}

if (isLinkedClone()) {
  console.error('To install Juben globally from a git URL, add --install-links to the command.');
  console.error('Without it, npm leaves a link to a folder that it then deletes.');
  process.exit(1);
}

// Versions are pinned exactly, so comparing them is enough.
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([dependency, version]) => manifestIn(`node_modules/${dependency}`).version === version,
);

if (!installed) {
  const npm = process.env.npm_execpath;
  if (npm === undefined) throw new Error('Dependencies are missing. Run `npm ci` first.');
  // The npm that started this hands its own options down.
  const here = ['--global=false', '--location=project', '--dry-run=false', '--include=dev', '--include=optional'];
  // No dependency needs its install script, and the build follows anyway.
  runNode(npm, ['ci', ...here, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']);
}
runNode(inRoot('scripts/build.mjs'), []);
