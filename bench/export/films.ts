// The films that are exported, and the processes that do it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, medianTurn } from '../checking/processes.js';
import { saved } from '../checking/texts.js';
import type { Measured, Row } from '../measure.js';

const EXAMPLE = 'examples/trail/素材';
const CAST = ['掌柜', '伙计', '客商', '书生', '镖师', '厨娘'];

function ffmpeg(...args: string[]): void {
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

function drawBitmaps(art: string): void {
  const draw = (name: string, source: string): void => {
    const file = path.join(art, `${name}.png`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    ffmpeg('-f', 'lavfi', '-i', source, '-frames:v', '1', file);
  };
  draw('场景/客栈', 'mandelbrot=s=1920x1080:start_scale=0.4');
  CAST.forEach((name, i) =>
    draw(`角色/${name}`, `testsrc=s=320x600,hue=h=${60 * i},format=rgba,pad=360:640:20:20:black@0`),
  );
}

function copyExample(art: string, figure: string): void {
  const copy = (from: string, to: string): void => fs.cpSync(from, path.join(art, to), { recursive: true });
  copy(EXAMPLE, '.');
  copy(`${EXAMPLE}/场景/码头/码头.svg`, '场景/客栈.svg');
  for (const name of CAST) copy(`${EXAMPLE}/${figure}`, `角色/${name}${path.extname(figure)}`);
}

const ART = {
  bitmaps: drawBitmaps,
  drawings: (art: string): void => copyExample(art, '道具/瓷罐.svg'),
  rigs: (art: string): void => copyExample(art, '角色/阿枫'),
};

/** Writes a project of six figures before a set, and gives its script. */
export function dialogueScene(seconds: number, art: keyof typeof ART): string {
  const entrances = CAST.map((name, i) => `【${name}】入场，【${name}】的【位置】变更为【${290 * i - 780}】【140】。`);
  const exchanges = Array.from({ length: seconds / 10 }, (_, n) => exchange(n));
  const script = saved('客栈.juben', ['【客栈】入场。', ...entrances, ...exchanges, ''].join('\n'));
  fs.writeFileSync(path.join(path.dirname(script), 'juben.json'), '{}');
  ART[art](path.join(path.dirname(script), '素材'));
  return script;
}

export const exportRow = (art: keyof typeof ART): Row => ({
  work: `\`juben render\` of ten seconds of a dialogue scene of ${art} at 1080p`,
  against: 're-encoding the result with x264 at veryfast',
  atMost: 1.6,
  measure(): Promise<Measured> {
    const script = dialogueScene(10, art);
    return medianTurn(
      3,
      () => render(script, ['-o', `${script}.mp4`]),
      () => ffmpeg('-i', `${script}.mp4`, '-c:v', 'libx264', '-preset', 'veryfast', `${script}.again.mp4`),
    );
  },
});
