// The films that are exported, and the processes that do it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI } from '../checking/processes.js';
import { saved } from '../checking/texts.js';

const CAST = ['掌柜', '伙计', '客商', '书生', '镖师', '厨娘'];

export function ffmpeg(...args: string[]): void {
  execFileSync('ffmpeg', ['-y', '-v', 'error', ...args]);
}

export function render(script: string, args: readonly string[], nodeOptions: readonly string[] = []): string {
  return execFileSync(process.execPath, [...nodeOptions, CLI, 'render', script, ...args], { encoding: 'utf8' });
}

/** Ten seconds in which everybody moves and turns, so that no frame repeats. The camera moves for four of them. */
function exchange(n: number): string {
  const way = n % 2 === 0 ? '增加' : '减少';
  return [
    `【舞台字幕】的【内容】文本变更为：“第${n + 1}桌的客人，您的面来了”。`,
    ...CAST.map((name, i) => `【10】秒内，【${name}】的【位置】${way}【${90 + 17 * i}】【${30 - 11 * i}】；`),
    ...CAST.map((name, i) => `【10】秒内，【${name}】的【旋转角度】${way}【${6 + 3 * i}】；`),
    `【3】秒后，【4】秒内，【当前摄像机】的【变焦比例】${way}【0.25】【0.25】。`,
  ].join('\n');
}

/** Writes a project of six bitmap figures before a bitmap set, and gives its script. */
export function dialogueScene(seconds: number): string {
  const entrances = CAST.map((name, i) => `【${name}】入场，【${name}】的【位置】变更为【${290 * i - 780}】【140】。`);
  const exchanges = Array.from({ length: seconds / 10 }, (_, n) => exchange(n));
  const script = saved('客栈.juben', ['【客栈】入场。', ...entrances, ...exchanges, ''].join('\n'));
  const root = path.dirname(script);
  const draw = (name: string, source: string): void => {
    const file = path.join(root, '素材', `${name}.png`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    ffmpeg('-f', 'lavfi', '-i', source, '-frames:v', '1', file);
  };
  fs.writeFileSync(path.join(root, 'juben.json'), '{}');
  draw('场景/客栈', 'mandelbrot=s=1920x1080:start_scale=0.4');
  CAST.forEach((name, i) =>
    draw(`角色/${name}`, `testsrc=s=320x600,hue=h=${60 * i},format=rgba,pad=360:640:20:20:black@0`),
  );
  return script;
}
