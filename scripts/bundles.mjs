import { build } from 'esbuild';
import { ROOT, writeWhole } from './project.mjs';

/** @typedef {import('esbuild').BuildOptions} BuildOptions */

/** @type {BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  outdir: 'dist',
  bundle: true,
  write: false,
  metafile: true,
  sourcemap: true,
  sourcesContent: false,
  // Names are kept, so that a stack trace in a user's report can be read without the source map.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 400,
  // The licences go into the third-party notices whole.
  legalComments: 'none',
  logLevel: 'warning',
  // Its main entry is UMD, whose `require` calls a bundler cannot follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
};

const BUNDLE_URL = '"use strict";const __bundleUrl=require("node:url").pathToFileURL(__filename).href;';

/**
 * Leaves the physics engine out of a bundle, which then imports it from beside itself when a film needs it.
 * @type {import('esbuild').Plugin}
 */
const PHYSICS_APART = {
  name: 'physics-apart',
  setup(build) {
    build.onResolve({ filter: /\/physics\/load\.js$/ }, () => ({ path: './physics.mjs', external: true }));
  },
};

/**
 * @typedef {object} Apart
 * @property {string} name Its file is dist/NAME.cjs. The .vsix leaves out those that start with `cli`.
 * @property {string} library
 * @property {string[]} exports All that the Node bundles may import from it. Any other name fails the build.
 * @property {'call' | 'import'} loadsOn The first call of one of those, or the `import()` of a module that uses it.
 */

/**
 * Libraries that are slow to load, and that many runs never use. Node parses all of a file that it loads, so each has a file of its own.
 * @type {Apart[]}
 */
const APART = [
  { name: 'pinyin', library: 'pinyin-pro', exports: ['pinyin', 'polyphonic'], loadsOn: 'call' },
  { name: 'opencc', library: 'opencc-js/t2cn', exports: ['Converter'], loadsOn: 'call' },
  { name: 'cli-iconv', library: 'iconv-lite', exports: ['encode'], loadsOn: 'call' },
  { name: 'cli-width', library: 'string-width', exports: ['default'], loadsOn: 'call' },
  {
    name: 'mediabunny',
    library: 'mediabunny',
    exports: [
      ...['Input', 'CustomSource', 'FilePathSource', 'EncodedPacketSink'],
      ...['ADTS', 'FLAC', 'MATROSKA', 'MP3', 'MP4', 'OGG', 'QTFF', 'WAVE', 'WEBM'],
    ],
    loadsOn: 'import',
  },
];

/**
 * The module that takes a library's place in a Node bundle.
 * @param {Apart} apart
 * @returns {string}
 */
function relayTo({ name, exports, loadsOn }) {
  if (loadsOn === 'import') return `export { ${exports.join(', ')} } from './${name}.cjs';`;
  const relays = exports.map(
    (one, i) => `const f${i} = (...args) => loaded().${one}(...args); export { f${i} as ${one} };`,
  );
  return `let library; const loaded = () => (library ??= require('./${name}.cjs')); ${relays.join(' ')}`;
}

/** @type {import('esbuild').Plugin} */
const LIBRARIES_APART = {
  name: 'libraries-apart',
  setup(build) {
    for (const apart of APART) {
      const namespace = apart.name;
      build.onResolve({ filter: new RegExp(`^${apart.library}$`), namespace: 'file' }, ({ path }) => ({
        path,
        namespace,
      }));
      build.onLoad({ filter: /^/, namespace }, () => ({ contents: relayTo(apart) }));
      build.onResolve({ filter: /^/, namespace }, ({ path }) => ({ path, external: true }));
    }
  },
};

/** @type {BuildOptions} */
const NODE = {
  plugins: [PHYSICS_APART, LIBRARIES_APART],
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.url': '__bundleUrl' },
  banner: { js: BUNDLE_URL },
};

/** @type {BuildOptions} */
const BROWSER = {
  platform: 'browser',
  // The Chromium of the oldest VS Code that we support, and browsers of its age for `juben preview`.
  target: ['chrome122', 'firefox122', 'safari17'],
  format: 'iife',
  define: { 'import.meta.url': 'document.baseURI' },
  loader: { '.ttf': 'file', '.woff2': 'file', '.svg': 'file', '.png': 'file' },
  assetNames: '[name]',
};

/**
 * @param {Apart} apart
 * @returns {[string, BuildOptions]}
 */
function libraryBundle({ name, library, exports }) {
  const contents = `export { ${exports.join(', ')} } from '${library}';`;
  const stdin = { contents, resolveDir: ROOT };
  return [name, { ...NODE, plugins: [], stdin, outdir: undefined, outfile: `dist/${name}.cjs` }];
}

const LIBRARIES = Object.fromEntries(APART.map(libraryBundle));

/** The bundles that others load as they run, and that must therefore be built with any of them. */
export const SHARED = ['physics', ...Object.keys(LIBRARIES)];

/** @type {Readonly<Record<string, BuildOptions>>} */
export const BUNDLES = {
  ...LIBRARIES,
  cli: {
    ...NODE,
    entryPoints: { cli: 'cli/main.ts' },
    banner: { js: `#!/usr/bin/env node\n${BUNDLE_URL}` },
    // Native code cannot be bundled, so npm installs it.
    external: ['@napi-rs/canvas'],
  },
  server: { ...NODE, entryPoints: { server: 'server/main.ts' } },
  extension: { ...NODE, entryPoints: { extension: 'client/extension.ts' }, external: ['vscode'] },
  panel: { ...BROWSER, entryPoints: { panel: 'media/main.tsx' } },
  export: { ...BROWSER, entryPoints: { export: 'media/export/main.ts' } },
  // One module for Node and the pages. Its WebAssembly is one long string, which a line limit would only cut up.
  physics: {
    ...BROWSER,
    entryPoints: { physics: 'core/physics/load.ts' },
    format: 'esm',
    outExtension: { '.js': '.mjs' },
    define: {},
    lineLimit: 0,
  },
};

/**
 * Builds one bundle into dist/.
 * @param {string} name
 * @returns {Promise<{ inputs: string[], outputs: string[] }>} the files that went into it, and those written
 */
export async function bundle(name) {
  const { outputFiles = [], metafile } = await build({ ...COMMON, ...BUNDLES[name] });
  for (const { path, contents } of outputFiles) {
    writeWhole(path, contents, path.endsWith('cli.cjs') ? 0o755 : undefined);
  }
  return {
    inputs: Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs)),
    outputs: outputFiles.map(({ path }) => path),
  };
}
