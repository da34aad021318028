// Usage: node scripts/build.mjs [cli] [server] [extension] [panel]. With no name, it builds everything.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { BUNDLES, bundle } from './bundles.mjs';
import { generateParser } from './parser.mjs';
import { inRoot, writeWhole } from './project.mjs';

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(BUNDLES, name));
if (unknown !== undefined) {
  console.error(`There is no bundle "${unknown}". The bundles are ${Object.keys(BUNDLES).join(', ')}.`);
  process.exit(2);
}

generateParser();
const wasm = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
writeWhole(inRoot('dist/quickjs.wasm'), readFileSync(wasm));

const names = named.length > 0 ? named : Object.keys(BUNDLES);
const results = await Promise.allSettled(names.map(bundle));
for (const result of results) {
  if (result.status === 'fulfilled') continue;
  // esbuild has printed its own errors, with their places.
  if (!(result.reason instanceof Error && 'errors' in result.reason)) console.error(result.reason);
  process.exitCode = 1;
}
