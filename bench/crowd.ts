// The crowd that is measured: 200 of the example's red panda, all in the frame, walking and running to and fro.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import { timeOfFrame, type Film } from '../core/film/film.js';
import { Player } from '../core/scene/player.js';
import type { Scene } from '../core/scene/scene.js';
import { filmIn } from './film.js';

export const TRAIL = path.resolve('examples/trail');
/** A panel beside the text shows a 1080p film at about half size. */
export const PREVIEW = { scale: 0.5, budget: 80 };
export const FRAMES = { warming: 45, turns: 120 };

const [ROWS, COLUMNS] = [10, 20];

export function crowdScript(): string {
  const people = Array.from({ length: ROWS * COLUMNS }, (_, i) => {
    const [row, column] = [Math.floor(i / COLUMNS), i % COLUMNS];
    const scale = (14 + 4 * row) / 100;
    const [x, y] = [-900 + column * 80 + (row % 3) * 20, -400 + row * 55 + row * row * 5];
    const way = Math.round(scale * (i % 3 === 0 ? 480 : 210));
    const name = `【路人${i}】`;
    return [
      `使用【阿枫】的模板创建${name}，入场。`,
      `${name}的【位置】变更为【${x}】【${y}】，${name}的【缩放比例】变更为【${scale}】【${scale}】。`,
      '异步执行：',
      `    【${(i % 17) / 20}】秒后。`,
      '    循环执行【3】次：',
      `        【1】秒内，${name}的【位置】增加【${way}】【0】。`,
      `        【1】秒内，${name}的【位置】减少【${way}】【0】。`,
    ].join('\n');
  });
  return `${people.join('\n')}\n【7】秒后。\n`;
}

export async function crowdFilm(): Promise<Film> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'juben-bench-'));
  try {
    fs.cpSync(TRAIL, folder, { recursive: true });
    const file = path.join(folder, '两百人.juben');
    fs.writeFileSync(file, crowdScript());
    return await filmIn(file);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** A frame as a playing preview makes it, and as an export does. */
export function playersOf(film: Film): Record<'draft' | 'exact', (frame: number) => Scene> {
  const [preview, exact] = [new Player(film, undefined, { depth: 'read' }), new Player(film)];
  return {
    draft: (frame) => preview.draftAt(timeOfFrame(frame, film.fps), PREVIEW),
    exact: (frame) => exact.sceneAt(timeOfFrame(frame, film.fps)),
  };
}
