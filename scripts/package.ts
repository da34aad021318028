// Usage: tsx scripts/package.ts [OUTPUT]
// Packs the built extension. vsce refuses a manifest with `files` for npm, so it works on a folder of its own.
import { cp, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { createVSIX } from '@vscode/vsce';
import manifest from '../package.json' with { type: 'json' };
import { ROOT, VSIX, inRoot } from './project.mjs';

const ICON_SIZE = 256;
const FOR_NPM = ['bin', 'files', 'scripts', 'dependencies', 'devDependencies'];

const MANUAL = 'docs/manual';
/** Source maps, unfinished files, what only the command line loads, and the sources of an example's art. */
const LEFT_OUT = /\.(map|tmp)$|^dist\/(cli|iconv)|^examples\/[^/]+\/drawings$/;

/** The manual's pages and the pictures that they show, wherever those lie. */
async function manualFiles(): Promise<string[]> {
  const pages = (await readdir(inRoot(MANUAL))).filter((file) => file.endsWith('.md'));
  const texts = await Promise.all(pages.map((page) => readFile(inRoot(MANUAL, page), 'utf8')));
  const pictures = texts.flatMap((text) => text.match(/(?<=!\[[^\]]*\]\()(?!\w+:)[^)\s]+/g) ?? []).map(decodeURI);
  return [...pages, ...pictures].map((file) => path.join(MANUAL, file));
}

const { languages, grammars, walkthroughs } = manifest.contributes;
const CONTENTS = [
  'dist',
  ...(await manualFiles()),
  // The manual links to the examples, and the particle presets are among them.
  'examples',
  manifest.l10n,
  'LICENSE',
  'package.nls.json',
  'package.nls.zh-cn.json',
  'package.nls.zh-tw.json',
  ...walkthroughs.flatMap(({ steps }) => steps.map(({ media }) => media.markdown ?? media.image)),
  ...grammars.map((grammar) => grammar.path),
  ...languages.flatMap(({ configuration, icon }) => (configuration ? [configuration, icon.light, icon.dark] : [])),
];

const isShipped = (file: string): boolean => !LEFT_OUT.test(path.relative(ROOT, file).replaceAll(path.sep, '/'));

async function drawIcon(): Promise<Buffer> {
  const canvas = createCanvas(ICON_SIZE, ICON_SIZE);
  canvas.getContext('2d').drawImage(await loadImage(inRoot('client/icon.svg')), 0, 0, ICON_SIZE, ICON_SIZE);
  return canvas.encode('png');
}

const output = path.resolve(process.argv[2] ?? VSIX);
const staging = await mkdtemp(path.join(tmpdir(), 'juben-vsix-'));
try {
  const staged = (file: string): string => path.join(staging, file);
  for (const file of CONTENTS) await cp(inRoot(file), staged(file), { recursive: true, filter: isShipped });
  await cp(inRoot('client/README.md'), staged('README.md'));
  await writeFile(staged(manifest.icon), await drawIcon());
  const fields = Object.entries(manifest).filter(([key]) => !FOR_NPM.includes(key));
  await writeFile(staged('package.json'), JSON.stringify(Object.fromEntries(fields), null, 2));
  // Only what belongs is staged, and vsce warns unless this file exists.
  await writeFile(staged('.vscodeignore'), '.vscodeignore\n');

  const packagePath = `${output}.${process.pid}.tmp`;
  await createVSIX({ cwd: staging, packagePath, dependencies: false, allowMissingRepository: true });
  await rename(packagePath, output);
  console.log(`Wrote ${path.basename(output)} (${Math.round((await stat(output)).size / 1024)} KB).`);
} finally {
  await rm(staging, { recursive: true, force: true });
}
