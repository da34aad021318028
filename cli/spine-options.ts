// The options that override a particle file's export settings.
import type { Command } from 'commander';
import type { ExportSettings, Interpolation } from '../core/particles/data.js';
import { numberIn } from '../core/text/spelling.js';
import { WrongCall } from './wrong-call.js';

/** Each setting has the name that it has in the file. */
export interface SpineOptions extends Partial<ExportSettings> {
  readonly output?: string;
  readonly json?: boolean;
}

const MOST_FPS = 240;

function parseFps(typed: string): number {
  const fps = numberIn(typed.trim());
  if (fps === undefined || fps < 1 || fps > MOST_FPS)
    throw new WrongCall(`--fps 要的是 1 到 ${MOST_FPS} 的数，如 60；「${typed}」不是。`);
  return fps;
}

function parseInterpolation(typed: string): Interpolation {
  if (/^(linear|线性)$/i.test(typed)) return 'linear';
  if (/^(b[eé]zier|贝塞尔)$/i.test(typed)) return 'bezier';
  throw new WrongCall(`--interpolation 要的是 线性、贝塞尔（或 linear、bezier）之一；「${typed}」不是。`);
}

export function withSpineOptions(command: Command): Command {
  return command
    .optionsGroup('Spine 的导出设置，不写就按特效文件里的：')
    .option('--images-path <路径>', 'Spine 到哪个文件夹找图片')
    .option('--fps <帧率>', '每秒取几帧，动画的秒数不变', parseFps)
    .option('--interpolation <曲线>', '关键帧插值曲线：linear（线性）或 bezier（贝塞尔）', parseInterpolation)
    .option('--omit-fps', '不写 skeleton.fps')
    .option('--no-omit-fps', '写出 skeleton.fps')
    .option('--align-frames', '动画在整数帧上结束')
    .option('--no-align-frames', '动画可以在两帧之间结束')
    .option('--bone-pool', '粒子消失后，它的骨骼留给后来的粒子用')
    .option('--no-bone-pool', '每个粒子有自己的骨骼')
    .option('--omit-empty-animations', '排除没有粒子的动画')
    .option('--no-omit-empty-animations', '保留没有粒子的动画');
}
