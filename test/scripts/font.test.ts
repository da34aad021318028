import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { noticesFor } from '../../scripts/notices.mjs';
import { inRoot } from '../../scripts/project.mjs';

const font = readFileSync(inRoot('media/fonts/juben-sans.ttf'));
const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** Looks a character up in the font's format 4 character map. */
function hasGlyph(character: string) {
  const word = (at: number) => font.readUInt16BE(at);
  const cmap = font.readUInt32BE(font.indexOf('cmap') + 8);
  const tables = range(0, word(cmap + 2) - 1).map((i) => cmap + font.readUInt32BE(cmap + 8 + 8 * i));
  const table = tables.find((at) => word(at) === 4)!;
  const [code, size] = [character.charCodeAt(0), word(table + 6)];
  let end = table + 14;
  while (word(end) < code) end += 2;
  const [start, delta, offset] = [word(end + 2 + size), word(end + 2 + 2 * size), end + 2 + 3 * size];
  if (code < start) return false;
  return (word(offset) ? word(offset + word(offset) + 2 * (code - start)) : (code + delta) & 0xffff) !== 0;
}

const rows = (first: number, last: number) => {
  const bytes = range(first, last).flatMap((row) => range(1, 94).flatMap((cell) => [0xa0 + row, 0xa0 + cell]));
  return [...new TextDecoder('gbk').decode(Uint8Array.from(bytes)).replace(/\p{Co}/gu, '')];
};

it('has every Han character of GB2312', () => {
  expect(rows(16, 87).filter(hasGlyph)).toHaveLength(6763);
  expect(hasGlyph('한')).toBe(false);
});

it('has the signs of GB2312, Latin letters, pinyin and punctuation', () => {
  const latin = String.fromCharCode(...range(0x20, 0x7e), ...range(0xa1, 0xff));
  expect([...rows(1, 9), ...Array.from(`${latin}ǎǚ—–…·•“”‘’「」～€♪`)].filter((sign) => !hasGlyph(sign))).toEqual([]);
});

it('is named in the notices, with its licence', () => {
  expect(noticesFor([])).toMatch(/Noto Sans SC[^]*SIL OPEN FONT LICENSE/);
});
