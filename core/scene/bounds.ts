// What an actor covers, in its own coordinates.
import type { ActorId } from '../film/film.js';
import { centredBox } from '../film/stand-in-layout.js';
import type { Box, Vector } from '../project/catalogue.js';
import { readNumber, textOf } from './reading.js';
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

export function boxOf(world: World, id: ActorId, atMs: number): Box {
  const { kind, standIn, asset } = world.actor(id);
  const { form, piece } = world.live(id);
  const number = (property: string): number => readNumber(world, id, property, atMs);
  if (standIn) return standIn.box;
  if (piece) return boxAround(piece.outline);
  if (kind === '画中画') return centredBox(...world.film.size);
  if (kind === '形状')
    return form === '圆形'
      ? centredBox(2 * number('半径'), 2 * number('半径'))
      : centredBox(number('宽度'), number('高度'));
  if (kind === '字幕') {
    // The core has no font to measure with, so a wide character counts as one em and any other as a little over half.
    const lines = textOf(world, id, '内容', atMs).wholeText.split('\n');
    const ems = lines.reduce(
      (most, line) => Math.max(most, line.length - 0.45 * line.replace(/[^ -~]/g, '').length),
      0,
    );
    const outline = 2 * number('轮廓宽度');
    return centredBox(ems * number('字体大小') + outline, lines.length * 1.3 * number('字体大小') + outline);
  }
  const forms = asset === undefined ? [] : (world.film.assets[asset]?.forms ?? []);
  return forms.find(({ name }) => name === form)?.box ?? centredBox(0, 0);
}
