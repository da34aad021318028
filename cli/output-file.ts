// A file that a command makes. It appears whole or not at all, and a failure keeps the one before.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { reasonOf } from '../core/panel/messages.js';
import { WrongCall } from './wrong-call.js';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: '没有写入的权限',
  EPERM: '没有写入的权限，或者它正被别的程序占用',
  EBUSY: '它正被别的程序占用',
  EROFS: '这个磁盘是只读的',
  ENOSPC: '磁盘满了',
  EDQUOT: '磁盘的配额用完了',
  EFBIG: '文件超过了这个磁盘允许的大小',
  ENOENT: '它所在的文件夹不存在',
  ENOTDIR: '它所在的文件夹不存在',
  ENAMETOOLONG: '名字太长了',
};

export const unwritable = (file: string, error: unknown): WrongCall =>
  new WrongCall(`写不了 ${file}：${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? reasonOf(error)}。`);

/** Says in the user's terms why an action on the way to `file` failed. */
export function writing<Result>(file: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw unwritable(file, error);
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
    // A rename needs no permission on the file, and would replace one that the writer made read-only.
    if (stats) fs.accessSync(file, fs.constants.W_OK);
  });
}

/** The machines of a render farm share a folder, and each can tell only whether its own processes still run. */
const DRAFT_PREFIX = `.juben-${createHash('sha256').update(os.hostname()).digest('hex').slice(0, 8)}-`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function discard(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // It is hidden, and the next export tries again.
  }
}

/** Removes the drafts of exports that were killed outright. */
export function clearLeftovers(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const pid = name.startsWith(DRAFT_PREFIX) && /^(\d+)-\w{6}$/.exec(name.slice(DRAFT_PREFIX.length))?.[1];
    if (pid && !isRunning(Number(pid))) discard(path.join(folder, name));
  }
}

/** A hidden folder in which an output is made. It lies on the output's disk, so that a rename can finish the job. */
export class Draft {
  private readonly folder: string;

  constructor(
    readonly output: string,
    within?: string,
  ) {
    this.folder = writing(output, () => {
      const parent = path.resolve(within ?? path.dirname(this.target));
      clearLeftovers(parent);
      return fs.mkdtempSync(path.join(parent, `${DRAFT_PREFIX}${process.pid}-`));
    });
  }

  /** A link stays a link. */
  private get target(): string {
    return fs.existsSync(this.output) ? fs.realpathSync(this.output) : this.output;
  }

  pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  /** Makes one of its files the output, with the owner and permissions of the one before. */
  publish(name: string): void {
    writing(this.output, () => {
      const { target } = this;
      const before = fs.statSync(target, { throwIfNoEntry: false });
      const descriptor = fs.openSync(this.pathOf(name), 'r+');
      try {
        fs.fsyncSync(descriptor);
        if (before && process.getuid?.() === 0) fs.fchownSync(descriptor, before.uid, before.gid);
        if (before && before.mode !== fs.fstatSync(descriptor).mode) fs.fchmodSync(descriptor, before.mode);
      } finally {
        fs.closeSync(descriptor);
      }
      fs.renameSync(this.pathOf(name), target);
    });
  }

  discard(): void {
    discard(this.folder);
  }
}

export function writeOutput(file: string, bytes: Buffer): void {
  const draft = new Draft(file);
  try {
    writing(file, () => fs.writeFileSync(draft.pathOf('output'), bytes));
    draft.publish('output');
  } finally {
    draft.discard();
  }
}
