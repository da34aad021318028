// Encodes a video where the editor itself cannot.
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { appendFile } from 'node:fs/promises';
import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { ExportJob } from '../../core/panel/export-messages.js';
import { SAMPLE_RATE } from '../../core/sound/mixer.js';
import type { Draft } from './draft.js';

export class NoFfmpeg extends Error {}

/** On the input too, or ffmpeg would convert pictures that are already right. */
const COLOURS = ['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709', '-color_range', 'tv'];

export class FfmpegEncoder {
  private child?: ChildProcessByStdio<Writable, null, Readable>;
  private closed?: Promise<unknown>;
  private sound?: string;
  private complaint = '';
  private stopped = false;

  constructor(
    private readonly job: ExportJob,
    private readonly draft: Draft,
  ) {}

  /** The sound waits on disk, since two pipes into one ffmpeg can block each other. */
  async addSound(bytes: Uint8Array): Promise<void> {
    await appendFile((this.sound ??= path.join(this.draft.folder, 'sound')), bytes);
  }

  async addPicture(bytes: Uint8Array): Promise<void> {
    if (this.stopped) return;
    const input = this.child?.stdin ?? (await this.start());
    if (await new Promise((resolve) => input.write(bytes, resolve))) throw await this.failure();
  }

  async finish(): Promise<void> {
    this.child?.stdin.end();
    if ((await this.closed) !== 0) throw await this.failure();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.child?.kill('SIGKILL');
    await this.closed;
  }

  private async failure(): Promise<Error> {
    const status = await this.closed;
    return new Error(`ffmpeg: ${this.complaint.trim().split('\n')[0] || String(status)}`);
  }

  private async start(): Promise<Writable> {
    const { size, film } = this.job;
    const sound = this.sound && ['-f', 'f32le', '-ar', String(SAMPLE_RATE), '-ac', '2', '-i', `file:${this.sound}`];
    const options = [
      ...['-v', 'error', '-f', 'rawvideo', '-pix_fmt', 'yuv420p', '-s', size.join('x')],
      ...['-framerate', String(film.fps), ...COLOURS, '-i', 'pipe:0'],
      ...(sound ? [...sound, '-c:a', 'aac', '-b:a', '192k'] : []),
      ...['-c:v', 'libx264', '-crf', '18', '-preset', 'fast', '-pix_fmt', 'yuv420p', ...COLOURS],
      ...['-movflags', '+faststart', '-f', 'mp4', `file:${this.draft.path}`],
    ];
    const child = (this.child = spawn('ffmpeg', options, { stdio: ['pipe', 'ignore', 'pipe'], windowsHide: true }));
    this.closed = new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.complaint = (this.complaint + text).slice(0, 500);
    });
    // A broken pipe is reported by the write that meets it.
    child.stdin.on('error', () => undefined);
    await once(child, 'spawn').catch((error: unknown) => {
      throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? new NoFfmpeg() : error;
    });
    return child.stdin;
  }
}
