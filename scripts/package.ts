// Packs the built extension. vsce refuses a manifest with `files` for npm, so it works on a folder of its own.
import { cp, mkdtemp, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { createVSIX } from '@vscode/vsce';
import manifest from '../package.json' with { type: 'json' };
import { VSIX, inRoot } from './project.mjs';

const ICON_SIZE = 256;
const FOR_NPM = ['bin', 'files', 'scripts', 'dependencies', 'devDependencies'];

const { languages, grammars } = manifest.contributes;
const CONTENTS = [
  'dist',
  'schemas',
  'docs/manual',
  'docs/images',
  'examples',
  'client/walkthrough',
  manifest.l10n,
  'LICENSE',
  'package.nls.json',
  'package.nls.zh-cn.json',
  'package.nls.zh-tw.json',
  ...grammars.map((grammar) => grammar.path),
  ...languages.flatMap(({ configuration, icon }) => (configuration ? [configuration, icon.light, icon.dark] : [])),
];

const isShipped = (file: string): boolean => !/\.(map|tmp)$/.test(file) && file !== inRoot(manifest.bin.juben);

async function drawIcon(): Promise<Buffer> {
  const canvas = createCanvas(ICON_SIZE, ICON_SIZE);
  canvas.getContext('2d').drawImage(await loadImage(inRoot('client/icon.svg')), 0, 0, ICON_SIZE, ICON_SIZE);
  return canvas.encode('png');
}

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

  const packagePath = `${VSIX}.${process.pid}.tmp`;
  await createVSIX({ cwd: staging, packagePath, dependencies: false, allowMissingRepository: true });
  await rename(packagePath, VSIX);
  console.log(`Wrote ${path.basename(VSIX)} (${Math.round((await stat(VSIX)).size / 1024)} KB).`);
} finally {
  await rm(staging, { recursive: true, force: true });
}
