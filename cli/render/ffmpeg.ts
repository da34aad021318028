// Runs the system's ffmpeg as an encoder.
import { execFile, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import { reasonOf } from '../../core/panel/messages.js';
import { WrongCall } from '../wrong-call.js';

const HOW_TO_GET = `
  Windows：winget install ffmpeg
  macOS：brew install ffmpeg
  Debian、Ubuntu：sudo apt install ffmpeg
  Fedora：启用 RPM Fusion 后，sudo dnf install ffmpeg --allowerasing`;

export const missingFfmpeg = (purpose: string): WrongCall =>
  new WrongCall(`${purpose}要用 ffmpeg，但没有找到它。请安装后再试：${HOW_TO_GET}`);

export async function askFfmpeg(...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)('ffmpeg', ['-hide_banner', ...args], { windowsHide: true })).stdout;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw missingFfmpeg('导出 MP4 ');
    throw new WrongCall(`ffmpeg 运行不了（${reasonOf(error).trim().split('\n').at(-1)}）。请重新安装它：${HOW_TO_GET}`);
  }
}

export async function checkEncoder(): Promise<void> {
  if (!/\slibx264\s/.test(await askFfmpeg('-encoders')))
    throw new WrongCall(`导出 MP4 要用 libx264，但这个 ffmpeg 没有带它。请换一个完整的版本：${HOW_TO_GET}`);
}

export interface Encoding {
  readonly args: readonly string[];
  /** Its standard input, which is pulled only as fast as ffmpeg reads. A chunk is done with before the next is pulled. */
  readonly input: AsyncIterable<Uint8Array>;
  /** Takes its standard output. */
  readonly read?: (output: Readable) => Promise<void>;
  readonly signal: AbortSignal;
}

/** ffmpeg's words for what Node reports as codes. */
const DISK_FAULTS = { ENOSPC: /No space left/i, EDQUOT: /quota exceeded/i, EFBIG: /File too large|SIGXFSZ/i };

export class EncoderFailure extends Error {
  readonly code?: string;

  constructor(complaint: string, ending: string) {
    super(`ffmpeg 中途停了（${[ending, complaint.trim().split(/\r?\n/)[0]].filter(Boolean).join('，')}）`);
    this.code = Object.entries(DISK_FAULTS).find(([, words]) => words.test(complaint + ending))?.[0];
  }
}

/** Says whether all of it was taken. A pipeline would pull on while small chunks still wait to be written. */
async function feed(chunks: AsyncIterable<Uint8Array>, pipe: Writable): Promise<boolean> {
  const wasTaken = finished(pipe, { readable: false }).then(
    () => true,
    () => false,
  );
  for await (const chunk of chunks) if (await new Promise((resolve) => pipe.write(chunk, resolve))) return false;
  pipe.end();
  return wasTaken;
}

/** However it ends, ffmpeg is gone by then. If this process is killed, ffmpeg sees its input end, and ends too. */
export async function encode({ args, input, read, signal }: Encoding): Promise<void> {
  signal.throwIfAborted();
  // Without -xerror, a failure to write the end of the file would pass for success.
  const child = spawn('ffmpeg', ['-nostdin', '-v', 'error', '-xerror', ...args], { windowsHide: true });
  let complaint = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (complaint = (complaint + text).slice(0, 2000)));
  child.on('error', (error) => (complaint += error.message));
  const ending = new Promise<string | undefined>((resolve) =>
    child.on('close', (status, name) => resolve(status === 0 ? undefined : (name ?? `状态 ${status}`))),
  );
  const stop = (): void => void child.kill('SIGKILL');
  signal.addEventListener('abort', stop);
  // A broken pipe is only the echo of ffmpeg's own failure, unlike a failure on this side.
  const faults: unknown[] = [];
  const fail = (error: unknown): void => {
    faults.push(error);
    stop();
  };
  async function* watched(): AsyncGenerator<Uint8Array> {
    try {
      yield* input;
    } catch (error) {
      fail(error);
    }
  }
  const [wasFed] = await Promise.all([
    feed(watched(), child.stdin),
    read ? read(child.stdout).catch(fail) : child.stdout.resume(),
  ]);
  const failure = await ending;
  signal.removeEventListener('abort', stop);
  signal.throwIfAborted();
  if (faults.length > 0) throw faults[0];
  if (failure !== undefined || !wasFed) throw new EncoderFailure(complaint, failure ?? '没有读完');
}
