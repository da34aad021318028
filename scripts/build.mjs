// Usage: node scripts/build.mjs [cli] [server] [extension] [panel] [export] [physics]. With no name, it builds everything.
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AAC_ENCODER } from './aac-encoder.mjs';
import { BUNDLES, SHARED, bundle } from './bundles.mjs';
import { noticesFor } from './notices.mjs';
import { generateParser } from './parser.mjs';
import { inRoot, runNode, writeWhole } from './project.mjs';
import { assemble, generateMeshRoutines } from './routines.mjs';

const WASM = inRoot('dist/quickjs.wasm');
const FONT = inRoot('dist/juben-sans.ttf');
const AAC = inRoot('dist/aac-encoder.js');
const NOTICES = inRoot('dist/THIRD-PARTY-NOTICES.txt');
const { resolve } = createRequire(import.meta.url);

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(BUNDLES, name));
if (unknown !== undefined) {
  console.error(`There is no bundle "${unknown}". The bundles are ${Object.keys(BUNDLES).join(', ')}.`);
  process.exit(2);
}
const names = named.length > 0 ? [...new Set([...named, ...SHARED])] : Object.keys(BUNDLES);

generateParser();
generateMeshRoutines();
if (names.includes('extension')) runNode(resolve('tsx/cli'), [inRoot('scripts/highlighting.ts')]);
writeWhole(WASM, readFileSync(resolve('@jitl/quickjs-wasmfile-release-sync/wasm')));
const routines = ['blend', 'yuv'].map((name) => {
  const file = inRoot(`dist/${name}.wasm`);
  writeWhole(file, assemble(`cli/render/video/${name}.wat`));
  return file;
});
writeWhole(FONT, readFileSync(inRoot('media/fonts/juben-sans.ttf')));

writeWhole(AAC, readFileSync(inRoot(AAC_ENCODER)));

const built = [];
for (const result of await Promise.allSettled(names.map(bundle))) {
  if (result.status === 'fulfilled') built.push(result.value);
  // esbuild has printed its own errors, with their places.
  else if (!(result.reason instanceof Error && 'errors' in result.reason)) console.error(result.reason);
}
if (built.length < names.length) process.exit(1);

if (named.length === 0) {
  writeWhole(NOTICES, noticesFor([...built.flatMap(({ inputs }) => inputs), AAC_ENCODER]));
  // All of dist/ is shipped, so what an earlier build left there has to go.
  const current = new Set([WASM, ...routines, FONT, AAC, NOTICES, ...built.flatMap(({ outputs }) => outputs)]);
  for (const file of readdirSync(inRoot('dist')).map((name) => inRoot('dist', name))) {
    if (!current.has(file) && !file.endsWith('.tmp')) rmSync(file, { recursive: true, force: true });
  }
}
