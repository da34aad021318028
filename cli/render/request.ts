// What a call of `juben render` asks for.
import { evenSize, type FrameRange } from '../../core/export/frames.js';
import { frameCount, type Film } from '../../core/film/film.js';
import type { Vector } from '../../core/project/catalogue.js';
import { printError } from '../output.js';
import { WrongCall } from '../wrong-call.js';

export interface RenderOptions {
  readonly output: string;
  /** In milliseconds. */
  readonly at?: number;
  readonly frames?: FrameRange;
  readonly scale?: number;
  readonly sequence?: boolean;
  readonly transparent?: boolean;
  readonly json?: boolean;
}

export type Format = 'png' | 'mp4' | 'gif' | 'sequence';

const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 8192 * 8192;

export function formatOf({ output, at, frames, sequence, transparent }: RenderOptions): Format {
  const extension = /\.(png|mp4|gif)$/.exec(output.toLowerCase())?.[1] as Format | undefined;
  if (at !== undefined) {
    if (!frames && !sequence && (extension ?? 'png') === 'png') return 'png';
    throw new WrongCall('--at 只用来画一张 .png 图片。要导出其中一段，请用 --frames，如 --frames 0-99。');
  }
  if (sequence) {
    if (extension) throw new WrongCall(`--sequence 要的是文件夹，如 -o 序列；「${output}」是文件名。`);
    return 'sequence';
  }
  if (!extension)
    throw new WrongCall(
      `写不了 ${output}：文件名要以 .mp4、.gif 或 .png 结尾。要把 PNG 序列写进文件夹，请加上 --sequence。`,
    );
  if (extension === 'png')
    throw new WrongCall('画一张 .png 图片要用 --at 给出时刻，如 --at 1.5。要导出每一帧，请用 --sequence -o 文件夹。');
  if (extension === 'mp4' && transparent)
    throw new WrongCall('MP4 不能透明。要透明的画面，请用 --sequence -o 文件夹。');
  return extension;
}

export function sizeOf({ size }: Film, format: Format, scale = 1): Vector {
  const [width, height] =
    format === 'mp4' ? evenSize(size, scale) : [Math.round(size[0] * scale), Math.round(size[1] * scale)];
  const outcome = `--scale ${scale} 得到的画面是 ${width} × ${height}`;
  if (Math.min(width, height) < 1) throw new WrongCall(`${outcome}，太小了。`);
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS)
    throw new WrongCall(`${outcome}，太大了：每边最多 ${LONGEST_SIDE} 像素，面积最多 8192 × 8192。`);
  return [width, height];
}

/** A render farm deals out parts of one length, so the last of them may reach past the end. */
export function rangeOf(film: Film, { first, last }: FrameRange = { first: 0, last: Infinity }): FrameRange {
  const final = frameCount(film) - 1;
  const extent = `全片共 ${final + 1} 帧，帧号是 0-${final}`;
  if (first > final) throw new WrongCall(`--frames 从第 ${first} 帧开始，但${extent}。`);
  if (last > final && last < Infinity) printError(`${extent}，只导出到片尾。`);
  return { first, last: Math.min(last, final) };
}
