import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { BIN } from './juben.js';

export const TINY = { 'juben.json': { size: [160, 90] } };

/** A green square that is on the move for so many seconds. */
export const moving = (seconds: number) =>
  `使用【形状】的模板创建【块】，入场。
【块】的【颜色】变更为【#20C040】。
【块】的【缩放比例】变更为【0.2】【0.2】。
【${seconds}】秒内，【块】的【旋转角度】增加【${seconds * 100}】。\n`;

export const hiddenIn = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('.'));

/** Resolves once an export of 戏.juben is drawing frames. */
export async function underWay(cwd: string, args: string[], env = process.env) {
  const child = spawn(process.execPath, [BIN, 'render', '戏.juben', '--json', ...args], { cwd, env });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text));
  const ended = once(child, 'close').then(() => ({ status: child.exitCode, signal: child.signalCode, stderr }));
  await new Promise((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (text.includes('"picture"')) resolve(undefined);
    });
    void ended.then(() => reject(new Error(`It ended early: ${stderr}`)));
  });
  return { child, ended };
}
