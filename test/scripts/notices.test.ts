import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { AAC_ENCODER } from '../../scripts/aac-encoder.mjs';
import { noticesFor } from '../../scripts/notices.mjs';

const root = mkdtempSync(path.join(tmpdir(), 'juben-notices-'));
afterAll(() => rmSync(root, { recursive: true }));

function installed(folder: string, license?: string, text: string | null = `Terms of ${folder}`) {
  mkdirSync(path.join(root, folder), { recursive: true });
  const name = folder.split('node_modules/').at(-1);
  writeFileSync(path.join(root, folder, 'package.json'), JSON.stringify({ name, version: '1.0.0', license }));
  if (text !== null) writeFileSync(path.join(root, folder, 'LICENSE.md'), text);
  return `${folder}/lib/index.js`;
}

it('gives each bundled package once, with the text of its licence', () => {
  const outer = installed('node_modules/outer', '(MIT OR GPL-3.0-only)');
  const inner = installed('node_modules/outer/node_modules/@scope/inner', 'MIT AND Apache-2.0');
  const notices = noticesFor(['core/text/span.ts', outer, inner, outer], root);
  expect(notices.match(/^.* 1\.0\.0/gm)).toEqual(['@scope/inner 1.0.0', 'outer 1.0.0']);
  expect(notices).toContain('Terms of node_modules/outer/node_modules/@scope/inner');
});

it('lists the packages that share a licence text above one copy of it', () => {
  const files = ['sine', 'cosine'].map((name) => installed(`node_modules/${name}`, 'MIT', 'Shared terms'));
  const notices = noticesFor([...files, installed('node_modules/other', 'MIT')], root);
  expect(notices).toContain('cosine 1.0.0 (MIT)\nsine 1.0.0 (MIT)\n\nShared terms');
  expect(notices.match(/Shared terms/g)).toHaveLength(1);
  expect(notices).toContain('other 1.0.0 (MIT)\n\nTerms of node_modules/other');
});

it.each(['GPL-3.0-only', 'LGPL-2.1-or-later', 'MIT AND GPL-2.0-only', 'SEE LICENSE IN LICENSE', undefined])(
  'refuses a package under %s',
  (license) => {
    expect(() => noticesFor([installed('node_modules/strict', license)], root)).toThrow(
      'strict 1.0.0 cannot be bundled',
    );
  },
);

it('refuses a package whose licence it cannot pass on', () => {
  expect(() => noticesFor([installed('node_modules/bare', 'MIT', null)], root)).toThrow('without the text');
});

it('declares the LGPL code that the AAC encoder holds', () => {
  const notices = noticesFor([AAC_ENCODER]);
  expect(notices).toMatch(/^@mediabunny\/aac-encoder .* \(MPL-2\.0\)$/m);
  expect(notices).toMatch(/libavcodec \d+\.\d+.*\(LGPL-2\.1-or-later\)[^]+GNU LESSER GENERAL PUBLIC LICENSE/);
});
