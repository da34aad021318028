import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { DIAGNOSTICS } from '../../core/diagnostics/index.js';
import { anchorOf } from '../../scripts/manual/markdown.js';
import { generatedPages } from '../../scripts/manual/pages.js';
import { ROOT } from '../../scripts/project.mjs';
import { filesUnder, PAGES, proseOf, read } from './pages.js';

const anchorsIn = (page: string) => [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map((heading) => anchorOf(heading[1]!));

/** The links of a page that lead to the project's own files. */
function linksIn(page: string) {
  const prose = proseOf(page).replace(/(?<!\\)`[^`\n]*`/g, '');
  return [...prose.matchAll(/(?<!\\)\]\(([^)\s]+)\)/g)]
    .map((link) => decodeURI(link[1]!))
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [file, anchor] = link.split('#');
      return { link, anchor, file: file ? path.join(path.dirname(page), file) : page };
    });
}

it.each(Object.entries(generatedPages()))('%s is current, or else `npm run manual` is due', (name, text) => {
  expect(read(`docs/manual/${name}`)).toBe(text);
});

it('gives each diagnostic one heading that its code links to', () => {
  expect(anchorsIn('docs/manual/诊断.md').slice(1)).toEqual([...new Set(DIAGNOSTICS.map(({ code }) => code))].sort());
});

it.each(PAGES)('%s has no broken link', (page) => {
  const broken = linksIn(page).filter(
    ({ file, anchor }) =>
      !existsSync(path.join(ROOT, file)) || (anchor && file.endsWith('.md') && !anchorsIn(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

it("lists every page in the manual's index", () => {
  const index = path.join('docs', 'manual', 'README.md');
  const listed = [index, ...linksIn(index).map(({ file }) => file)];
  expect(listed).toEqual(expect.arrayContaining(filesUnder('docs/manual', '.md')));
});
