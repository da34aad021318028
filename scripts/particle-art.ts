// Draws the images of the particle presets in examples/trail.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import { bead, blur, glow, ribbon, ring, star, streak, twinkle } from './particles/lights.js';
import { crystal, flames, puff } from './particles/matter.js';
import { folderOf } from './particles/presets.js';

const numbered = (name: string, frames: readonly Canvas[]): Record<string, Canvas> =>
  Object.fromEntries(frames.map((frame, i) => [`${name}-${i + 1}`, frame]));

// No name is used twice, so that the images of several presets can share a folder.
const IMAGES: Record<string, Record<string, Canvas>> = {
  火焰: { ...numbered('flame', flames(8)), 'fire-glow': glow(128), ember: bead(32) },
  烟雾: numbered('puff', [0, 1, 2].map(puff)),
  飘雪: {
    ...numbered('crystal', [
      crystal(
        [
          [0.4, 0.32],
          [0.68, 0.22],
        ],
        0,
      ),
      crystal([[0.66, 0.26]], 0.34),
    ]),
    snow: blur(32),
  },
  火花: { spark: bead(32), 'spark-tail': streak(), 'spark-flash': star(128) },
  烟花: {
    ...numbered('glitter', twinkle(48, 4)),
    comet: bead(48),
    'comet-tail': streak(),
    flash: glow(128),
    ring: ring(256),
  },
  魔法拖尾: { ...numbered('twinkle', twinkle(64, 6)), wisp: star(128), aura: glow(128), ribbon: ribbon() },
};

for (const [preset, images] of Object.entries(IMAGES)) {
  const folder = path.join(folderOf(preset), 'images');
  mkdirSync(folder, { recursive: true });
  for (const [name, canvas] of Object.entries(images))
    writeFileSync(path.join(folder, `${name}.png`), canvas.toBuffer('image/png'));
}
