import { stat } from 'node:fs/promises';
import { mediumOf } from '../../core/assets/file-names.js';
import { type Probe, unusable } from '../../core/assets/shelf.js';
import { probeImage } from './probe-image.js';

/** Few enough for any limit on open files, and for the memory that whole images take. */
const AT_ONCE = 8;

/** What an image, a video or a sound is, by its headers. It never rejects. */
export async function probeFile(path: string, isFrame = false): Promise<Probe> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return unusable('它不是普通的文件');
    if (stats.size === 0) return unusable('文件是空的');
    const medium = mediumOf(path);
    if (medium === 'image') return await probeImage(path, isFrame);
    // Most projects start with no sound or video, and need not wait for the code that reads them.
    const { probeSound, probeVideo } = await import('./probe-recording.js');
    return await (medium === 'video' ? probeVideo(path) : probeSound(path));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return unusable(['EACCES', 'EPERM'].includes(code) ? '没有权限读取它' : '读不了这个文件，它可能正被别的程序占用');
  }
}

/** Probes files in the background, each once for each stamp. */
export class Probes {
  /** Grows whenever all that was asked for has been answered. */
  version = 0;
  private readonly known = new Map<string, { readonly stamp: string; probe?: Probe }>();
  private readonly queue: (() => Promise<void>)[] = [];
  private working?: Promise<void>;

  /** Undefined until the file has been read. */
  of(path: string, stamp: string, isFrame = false): Probe | undefined {
    const known = this.known.get(path);
    if (known?.stamp === stamp) return known.probe;
    const entry: { readonly stamp: string; probe?: Probe } = { stamp };
    this.known.set(path, entry);
    this.queue.push(async () => {
      entry.probe = await probeFile(path, isFrame);
    });
    this.working ??= this.work();
    return undefined;
  }

  /** Undefined when nothing is waiting for an answer. */
  get pending(): Promise<void> | undefined {
    return this.working;
  }

  private async work(): Promise<void> {
    while (this.queue.length > 0) await Promise.all(this.queue.splice(-AT_ONCE).map((job) => job()));
    this.working = undefined;
    this.version++;
  }
}
