import type { FrameRange } from '../core/export/frames.js';
import type { FrameShape } from '../core/project/template.js';
import { numberIn } from '../core/text/spelling.js';
import { WrongCall } from './wrong-call.js';

/** In the order asked. The option may be given more than once. */
export function parseSeconds(typed: string, earlier: readonly number[] = []): number[] {
  const times = typed.split(/[,，、]/).map((part) => {
    const seconds = numberIn(part.trim().replace(/(s|秒)$/, ''));
    if (seconds === undefined || seconds < 0)
      throw new WrongCall(`--at 要的是不小于 0 的秒数，如 0,1.5；「${part}」不是。`);
    return seconds;
  });
  return [...earlier, ...times];
}

/** Seconds to whole milliseconds. */
export function parseTimes(typed: string, earlier: readonly number[] = []): number[] {
  return [...earlier, ...parseSeconds(typed).map((seconds) => Math.round(Number((seconds * 1000).toPrecision(15))))];
}

export function parseTime(typed: string): number {
  const [time = 0, ...more] = parseTimes(typed);
  if (more.length > 0) throw new WrongCall(`--at 在这里只要一个时刻，如 1.5；「${typed}」有好几个。`);
  return time;
}

export function parseScale(typed: string): number {
  const scale = numberIn(typed.trim());
  if (scale === undefined || scale <= 0) throw new WrongCall(`--scale 要的是大于 0 的倍数，如 0.5；「${typed}」不是。`);
  return scale;
}

/** `A-B`, `A-` for all that follows, or `A` for one frame. */
export function parseFrames(typed: string): FrameRange {
  const [, from, dash, to] = /^(\d+)(?:\s*([-~–—])\s*(\d+)?)?$/.exec(typed.normalize('NFKC').trim()) ?? [];
  if (from === undefined) throw new WrongCall(`--frames 要的是从 0 数起的帧号范围，如 0-99；「${typed}」不是。`);
  const [first, last] = [Number(from), Number(to ?? (dash === undefined ? from : Infinity))];
  if (last < first) throw new WrongCall(`--frames ${typed} 的终点在起点之前。`);
  return { first, last };
}

const SHAPE_NAMES: Readonly<Record<FrameShape, string>> = { landscape: '横屏', portrait: '竖屏', square: '方形' };

export function parseShape(typed: string): FrameShape {
  const shape = Object.entries(SHAPE_NAMES).find((names) => names.includes(typed))?.[0];
  if (shape === undefined)
    throw new WrongCall(`--shape 要的是 横屏、竖屏、方形（或 landscape、portrait、square）之一；「${typed}」不是。`);
  return shape as FrameShape;
}

export function parsePort(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > 65_535)
    throw new WrongCall(`--port 要的是 0 到 65535 的整数；「${typed}」不是。`);
  return Number(typed);
}
