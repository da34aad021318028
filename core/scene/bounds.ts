// What an actor covers, in its own coordinates.
import type { ActorId } from '../film/film.js';
import { centredBox } from '../film/stand-in-layout.js';
import type { Box, Vector } from '../project/catalogue.js';
import { readNumber, textOf } from './reading.js';
import { poseIn } from './stored.js';
import type { World } from './world.js';

export function boxAround(points: readonly Vector[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function cornersOf({ x, y, width, height }: Box): Vector[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** The core has no font to measure with, so a wide character counts as one em and any other as a little over half. */
export function textBox(text: string, fontSize: number, outline: number, wrapWidth = Infinity): Box {
  const widths = text.split('\n').map((line) => fontSize * (line.length - 0.45 * line.replace(/[^ -~]/g, '').length));
  const rows = widths.reduce((sum, width) => sum + Math.max(1, Math.ceil(width / wrapWidth)), 0);
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  return centredBox(Math.min(widest, wrapWidth) + 2 * outline, rows * 1.35 * fontSize + 2 * outline);
}

export function boxOf(world: World, id: ActorId, atMs: number): Box {
  const { kind, standIn } = world.actor(id);
  const { form, piece } = world.live(id);
  const number = (property: string): number => readNumber(world, id, property, atMs);
  if (standIn) return standIn.box;
  if (piece) return boxAround(piece.outline);
  if (kind === '画中画') return centredBox(...world.film.size);
  if (kind === '形状')
    return form === '圆形'
      ? centredBox(2 * number('半径'), 2 * number('半径'))
      : centredBox(number('宽度'), number('高度'));
  if (kind === '字幕')
    return textBox(
      textOf(world, id, '内容', atMs).wholeText,
      number('字体大小'),
      number('轮廓宽度'),
      0.9 * world.film.size[0],
    );
  const own = world.actor(id).part ? poseIn(world, id, world.formOf(id)).art : world.formOf(id);
  return own?.box ?? centredBox(0, 0);
}
