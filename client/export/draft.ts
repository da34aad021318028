import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { lstat, mkdir, open, readdir, realpath, rename, writeFile, type FileHandle } from 'node:fs/promises';
import path from 'node:path';

const ABANDONED = /^\.juben-export-(\d+)-[\da-f]{8}\.tmp$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // What is still held open goes with a later export.
  }
}

export const exists = (file: string): Promise<boolean> =>
  lstat(file).then(
    () => true,
    () => false,
  );

/** An export under way, in a hidden folder beside its target. The target changes by one rename, or not at all. */
export class Draft {
  /** What becomes the target: a file, or a sequence's folder. */
  readonly path: string;
  private handle?: FileHandle;
  private end = 0;

  private readonly removeNow = (): void => remove(this.folder);

  private constructor(
    readonly folder: string,
    private readonly target: string,
  ) {
    this.path = path.join(folder, 'output');
    process.once('exit', this.removeNow);
  }

  static async beside(wanted: string): Promise<Draft> {
    const target = await realpath(wanted).catch(() => wanted);
    const parent = path.dirname(target);
    // A process that was killed outright could not clear up after itself.
    for (const name of await readdir(parent)) {
      const pid = ABANDONED.exec(name)?.[1];
      if (pid !== undefined && !isRunning(Number(pid))) remove(path.join(parent, name));
    }
    const folder = path.join(parent, `.juben-export-${process.pid}-${randomUUID().slice(0, 8)}.tmp`);
    await mkdir(folder);
    return new Draft(folder, target);
  }

  async write(bytes: Uint8Array, position = this.end): Promise<void> {
    this.handle ??= await open(this.path, 'wx');
    for (let done = 0; done < bytes.length;)
      done += (await this.handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
    this.end = Math.max(this.end, position + bytes.length);
  }

  /** Makes the draft a folder, with this file in it. */
  async add(name: string, bytes: Uint8Array): Promise<void> {
    await mkdir(this.path, { recursive: true });
    await writeFile(path.join(this.path, name), bytes);
  }

  async publish(): Promise<void> {
    await this.handle?.sync();
    await this.handle?.close();
    await rename(this.path, this.target);
  }

  /** Called in every case, also after `publish`. */
  async discard(): Promise<void> {
    await this.handle?.close().catch(() => undefined);
    this.removeNow();
    process.off('exit', this.removeNow);
  }
}
