// Brings node_modules/ and dist/ up to date, so that `npm start` and `npm test` work in a fresh clone.
import { existsSync, readFileSync } from 'node:fs';
import { inRoot, runNode } from './project.mjs';

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
function manifestIn(folder) {
  const file = inRoot(folder, 'package.json');
  /** @type {unknown} */
  const manifest = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return /** @type {object} */ (manifest);
}

// Versions are pinned exactly, so comparing them is enough.
const { dependencies, devDependencies } = manifestIn('.');
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => manifestIn(`node_modules/${name}`).version === version,
);

if (!installed) {
  const npm = process.env.npm_execpath;
  if (npm === undefined) throw new Error('Dependencies are missing. Run `npm ci` first.');
  // No dependency needs its install script, and the build follows anyway.
  runNode(npm, ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']);
}
runNode(inRoot('scripts/build.mjs'), []);
