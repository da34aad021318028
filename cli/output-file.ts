// A file that a command makes. It appears whole or not at all, and a failure keeps the one before.
import fs from 'node:fs';
import path from 'node:path';
import { reasonOf } from '../core/panel/messages.js';
import { rewriteFile } from './rewriting.js';
import { WrongCall } from './wrong-call.js';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: '没有写入的权限',
  EPERM: '没有写入的权限，或者它正被别的程序占用',
  EBUSY: '它正被别的程序占用',
  EROFS: '这个磁盘是只读的',
  ENOSPC: '磁盘满了',
  ENOENT: '它所在的文件夹不存在',
  ENOTDIR: '它所在的文件夹不存在',
  ENAMETOOLONG: '名字太长了',
};

function writing(file: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new WrongCall(`写不了 ${file}：${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? reasonOf(error)}。`);
  }
}

/** Finds what can be known to be wrong before any work is done. */
export function checkOutput(file: string, extension: string): void {
  writing(file, () => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (stats && !stats.isFile())
      throw new Error(stats.isDirectory() ? '它是文件夹，这里要的是文件名' : '它不是普通的文件');
    if (!file.toLowerCase().endsWith(extension)) throw new Error(`文件名要以 ${extension} 结尾`);
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
  });
}

export function writeOutput(file: string, bytes: Buffer): void {
  writing(file, () => {
    if (fs.existsSync(file)) {
      rewriteFile(file, bytes);
      return;
    }
    const temporary = path.join(path.dirname(file), `.juben-${process.pid}.tmp`);
    try {
      fs.writeFileSync(temporary, bytes, { flush: true });
      fs.renameSync(temporary, file);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
}
