import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/project.mjs';

export const read = (file: string) => readFileSync(path.resolve(ROOT, file), 'utf8').replaceAll('\r\n', '\n');

export const filesUnder = (folder: string, extension: string) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => path.join(folder, name));

export const PAGES = ['README.md', ...filesUnder('docs', '.md')];

const FENCED = /^(`{3,})(\w*)\n([^]*?)^\1$/gm;

export function scriptsIn(page: string) {
  const text = read(page);
  return [...text.matchAll(FENCED)]
    .filter((block) => block[2] === 'juben')
    .map((block) => ({ place: `${page}:${text.slice(0, block.index).split('\n').length}`, text: block[3]! }));
}

export const proseOf = (page: string) => read(page).replace(FENCED, '');
