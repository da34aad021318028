// Usage: npx tsx scripts/font.ts NotoSansSC_700Bold.ttf. Cuts the bundled font out of Noto Sans SC Bold.
import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { FONT } from '../core/images/formats.js';
import { inRoot, writeWhole } from './project.mjs';

/** Latin with pinyin's tones, punctuation, currencies, arrows, enclosed numbers, shapes, and full-width forms. */
const BLOCKS = [
  [0x20, 0x7e],
  [0xa0, 0x24f],
  [0x2010, 0x20bf],
  [0x2100, 0x22ff],
  [0x2460, 0x24ff],
  [0x25a0, 0x25ff],
  [0x2669, 0x266f],
  [0x3000, 0x303f],
  [0x30fb, 0x30fc],
  [0xfe10, 0xfe6f],
  [0xff01, 0xffe6],
] as const;

/** Common in dialogue and in names, but not in GB2312. */
const EXTRAS = '啰瞭欸诶嘚噻囧镕喆堃玥珺祎昇旻犇淼';

/** The copyright, the trademark and the licence stay in the file. */
const NAME_IDS = [0, 7, 13, 14];

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

const source = process.argv[2];
if (source === undefined) throw new Error('Name the file of Noto Sans SC Bold.');

const gb2312 = range(0xa1, 0xf7).flatMap((row) => range(0xa1, 0xfe).flatMap((cell) => [row, cell]));
const text = [
  new TextDecoder('gbk').decode(Uint8Array.from(gb2312)),
  ...BLOCKS.map(([first, last]) => String.fromCodePoint(...range(first, last))),
  EXTRAS,
].join('');
const subset = await subsetFont(readFileSync(source), text, { targetFormat: 'sfnt', preserveNameIds: NAME_IDS });
writeWhole(inRoot('media/fonts', FONT.file), subset);
