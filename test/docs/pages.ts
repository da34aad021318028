import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/project.mjs';

export const read = (file: string) => readFileSync(path.resolve(ROOT, file), 'utf8').replaceAll('\r\n', '\n');

export const filesUnder = (folder: string, extension: string) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => path.join(folder, name));

export const PAGES = ['README.md', ...filesUnder('docs', '.md')];

const FENCED = /^(`{3,})([^`\n]*)\n([^]*?)^\1$/gm;

/** `info` is what follows a block's opening fence. */
export function blocksIn(page: string) {
  const text = read(page);
  return [...text.matchAll(FENCED)].map((block) => ({
    place: `${page}:${text.slice(0, block.index).split('\n').length}`,
    info: block[2]!,
    text: block[3]!,
  }));
}

export const scriptsIn = (page: string) => blocksIn(page).filter(({ info }) => info === 'juben');

export const proseOf = (page: string) => read(page).replace(FENCED, '');
