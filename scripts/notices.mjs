import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import satisfies from 'spdx-satisfies';
import { AAC_ENCODER, ffmpegNotice } from './aac-encoder.mjs';
import { ROOT, manifestIn } from './project.mjs';

/** The licences that let us ship a copy under our own. Any other, the GPL among them, stops the build. */
const ALLOWED = [
  'MIT',
  'ISC',
  '0BSD',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'Apache-2.0',
  'BlueOak-1.0.0',
  'CC0-1.0',
  'CC-BY-4.0',
  'OFL-1.1',
  'MPL-2.0',
];

const FONT_TITLE = 'Juben Sans, a subset of Noto Sans SC Bold 2.004 (OFL-1.1)';
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /licen[cs]e|copying|notice/i;

/**
 * @param {string} licence an SPDX expression
 * @returns {boolean}
 */
function isAllowed(licence) {
  try {
    return satisfies(licence, ALLOWED);
  } catch {
    return false;
  }
}

/**
 * @param {string} folder
 * @returns {{ title: string, terms: string }}
 */
function noticeOf(folder) {
  const { name, version, license = 'no stated licence' } = manifestIn(folder);
  const title = `${name ?? folder} ${version ?? ''}`;
  if (!isAllowed(license)) throw new Error(`${title} cannot be bundled: it is under ${license}.`);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(path.join(folder, entry.name), 'utf8').replaceAll('\r\n', '\n').trim());
  if (texts.length === 0) throw new Error(`${title} cannot be bundled: it comes without the text of its licence.`);
  // The MPL asks that recipients are told where the source is.
  if (license.includes('MPL')) texts.unshift(`It is included unchanged. Its source is in the npm package ${title}.`);
  return { title: `${title} (${license})`, terms: texts.join('\n\n') };
}

/**
 * Packages with the very same terms are listed together, above one copy of them.
 * @param {readonly string[]} folders
 * @returns {string[]}
 */
function packageNotices(folders) {
  /** @type {Map<string, Set<string>>} */
  const titles = new Map();
  for (const { title, terms } of folders.map(noticeOf)) titles.set(terms, (titles.get(terms) ?? new Set()).add(title));
  return [...titles].map(([terms, sharing]) => `${[...sharing].sort().join('\n')}\n\n${terms}`);
}

/**
 * The third-party notices for a set of bundled files.
 * @param {readonly string[]} files paths with forward slashes, as esbuild reports them
 * @param {string} [root] what the paths start from
 * @returns {string}
 */
export function noticesFor(files, root = ROOT) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set(packageNotices([...folders].map((folder) => path.resolve(root, folder))));
  notices.add(`${FONT_TITLE}\n\n${readFileSync(path.join(ROOT, 'media/fonts/OFL.txt'), 'utf8').trim()}`);
  if (files.includes(AAC_ENCODER)) notices.add(ffmpegNotice());
  const heading = 'Juben includes the following software, each under its own licence.';
  return `${[heading, ...[...notices].sort()].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
