// Draws the preset gallery's thumbnails, and the manual's picture of all the presets.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { PRESETS } from './particles/presets.js';
import { stillOf } from './particles/stills.js';
import { inRoot } from './project.mjs';

const THUMBNAILS = inRoot('examples/trail/previews');
const [WIDTH, HEIGHT, COLUMNS, GAP] = [400, 300, 3, 4];

GlobalFonts.registerFromPath(inRoot('media/fonts/juben-sans.ttf'), 'Label');
const rows = Math.ceil(PRESETS.length / COLUMNS);
const sheet = createCanvas(COLUMNS * (WIDTH + GAP) - GAP, rows * (HEIGHT + GAP) - GAP);
const pen = Object.assign(sheet.getContext('2d'), { font: '20px Label', fillStyle: '#DDE4F8' });

mkdirSync(THUMBNAILS, { recursive: true });
for (const [index, preset] of PRESETS.entries()) {
  writeFileSync(`${THUMBNAILS}/${preset}.png`, (await stillOf(preset, 240, 180)).toBuffer('image/png'));
  const [left, top] = [(index % COLUMNS) * (WIDTH + GAP), Math.floor(index / COLUMNS) * (HEIGHT + GAP)];
  pen.drawImage(await stillOf(preset, WIDTH, HEIGHT), left, top);
  pen.fillText(preset, left + 14, top + 30);
}
writeFileSync(inRoot('docs/manual/presets.png'), sheet.toBuffer('image/png'));
