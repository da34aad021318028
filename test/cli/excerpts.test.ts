import fc from 'fast-check';
import widthOf from 'string-width';
import { expect, it } from 'vitest';
import { excerpt } from '../../cli/excerpt.js';
import { findingsIn } from '../../cli/findings.js';
import { reportOf } from '../../cli/report.js';
import { Batch } from '../../server/batch.js';
import { projectWith } from '../server/project-folder.js';
import { juben } from './juben.js';

const WRONG = '【猫】入场。\r\n【猫】的【未知】变更为【0】【0】。\r\n';

it('shows the line, a marker under the mistake and the fix, without colour in a pipe', () => {
  const [note, head, source, marker, fix] = juben({ 'a.juben': WRONG }, 'check a.juben').stdout.split('\n');
  expect(note).toMatch(/^a\.juben:1:1 说明：/);
  expect(head).toMatch(/^a\.juben:2:\d+ 错误：/);
  expect(source).toBe('   2 | 【猫】的【未知】变更为【0】【0】。');
  expect(marker).toMatch(/^ {5}\|  {8}\^{8}$/);
  expect(fix).toMatch(/^ {5}= 改法：.*位置/);
});

it("shows juben.json's own line for its error", () => {
  const files = { 'juben.json': '{\n  "fps": "快"\n}', 'a.juben': '【猫】入场。' };
  expect(juben(files, 'check a.juben').stdout).toContain('   2 |   "fps": "快"\n     |          ^^^^\n');
});

it('colours the marker for a terminal', async () => {
  const document = await new Batch().open(projectWith({ 'a.juben': WRONG }).pathOf('a.juben'));
  const [, finding] = findingsIn(document, 'a.juben');
  expect(reportOf(finding!, document, { columns: 80, coloured: true })).toContain('^\u001B[39m');
});

it.each([
  ['a tab', '\t猫', 1, 2, ['    猫', '    ^^']],
  ['a joined emoji', '👨‍👩‍👧猫', 8, 9, ['👨‍👩‍👧猫', '  ^^']],
  ['an escape', '\u001B[2J猫', 4, 5, ['\uFFFD[2J猫', '    ^^']],
  ['a gap at the end', '【猫', 2, 2, ['【猫', '    ^']],
])('lines up after %s', (_, line, start, end, expected) => {
  expect(excerpt(line, start, end, 80)).toEqual(expected);
});

it('keeps the marker under its text and within the width, however long the line', () => {
  const pieces = fc.array(fc.constantFrom('a', '猫', '\t', '😀', 'e\u0301', '\u200B', '\u0007', '　', '\u202E', 'ｱ'));
  const filler = fc.tuple(pieces, fc.nat(200)).map(([some, times]) => some.join('').repeat(times));
  const property = fc.property(filler, filler, fc.integer({ min: 20, max: 200 }), (before, after, columns) => {
    const [text, marker] = excerpt(`${before}错${after}`, before.length, before.length + 1, columns);
    expect(marker).toBe(`${' '.repeat(widthOf(text.slice(0, text.indexOf('错'))))}^^`);
    expect(widthOf(text)).toBeLessThanOrEqual(columns);
    expect(text).not.toMatch(/[\p{Cc}\u202E]/u);
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
