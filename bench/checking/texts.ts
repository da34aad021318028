// A script and an ink story of any length. Each scene is ten lines, and has names, numbers and words of its own.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const SCENE_LINES = 10;

const scene = (n: number): string => `分镜【渡口${n}】：
    // 第${n}班渡船靠岸，船夫招呼客人，客人提着行李慢慢走过来
    【0.2】秒内，使用补间【缓出】，【船夫】的【位置】变更为【${(n * 7) % 900}】【${n % 90}】；
    【0.1】秒内，【客人】的【旋转角度】减少【${n % 15}】。
    【客人】的【位置】变更为【船夫】的【180】度方向【${200 + (n % 40)}】点处。
    【船夫】说：“上船，${n % 10}号。”；
    【0.2】秒后，【客人】执行动作【招手】。
    【船夫】显示在【客人】里侧。
    【0.1】秒内，【当前摄像机】的【位置】变更为【${n % 50}】【0】。
播放分镜【渡口${n}】。
`;

const knot = (n: number, next: string): string => `=== ferry${n} ===
第${n}班渡船靠了岸，船夫放下竹篙，朝着岸上等了半天的客人挥了挥手。
~ fares = fares + ${n % 5}
船夫说：“${n}号，上船，脚下的跳板有些滑，大家走的时候留点神。”
{fares > ${n}: 船舱里已经坐得满满的了。|船舱里还空着一大半。}
* [提起行李上船] 客人提起行李，踩着跳板，摇摇晃晃地上了船。
* [再等下一班船] 客人摆了摆手，在岸边的石阶上重新坐了下来。
- 河面上起了一层薄雾，对岸的灯火一盏一盏亮了起来。
竹篙在岸边轻轻一点，渡船慢慢地朝着河心荡了过去。
-> ${next}
`;

const scenesFor = (lines: number): number[] => Array.from({ length: lines / SCENE_LINES }, (_, n) => n);

export const scriptOf = (lines: number): string =>
  `【船夫】【客人】入场。\n动作【招手】：\n    【0.1】秒内，【目标演员】的【旋转角度】增加【2】。\n${scenesFor(lines).map(scene).join('')}`;

export const storyOf = (lines: number): string =>
  `VAR fares = 0\n-> ferry0\n${scenesFor(lines)
    .map((n, _, all) => knot(n, n + 1 < all.length ? `ferry${n + 1}` : 'END'))
    .join('')}`;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'juben-bench-'));
process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

/** Writes a text into a folder of its own, which goes when the process ends. */
export function saved(name: string, text: string): string {
  const file = path.join(fs.mkdtempSync(path.join(scratch, 'text-')), name);
  fs.writeFileSync(file, text);
  return file;
}
