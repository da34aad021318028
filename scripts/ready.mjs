// Brings node_modules/ and dist/ up to date, so that `npm start` and `npm test` work in a fresh clone.
import { inRoot, manifestIn, runNode } from './project.mjs';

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
