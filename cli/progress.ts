// How a long command shows its progress, and how it is cancelled.
import os from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { SingleBar } from 'cli-progress';
import { clockOf, Pace, type Progress } from '../core/export/pace.js';
import { printError } from './output.js';

const REPORT_EVERY_MS = 500;
const STAGES = { sound: '声音', picture: '画面' } as const;

export const printJsonLine = (value: object): void => void process.stdout.write(`${JSON.stringify(value)}\n`);

/** Draws a bar on a terminal's stderr, or with `json` prints a line on stdout now and then. */
export class ProgressReport {
  private bar?: SingleBar;

  constructor(private readonly json = false) {}

  /** Returns the function to tell how much of the stage is done. */
  begin(stage: keyof typeof STAGES, total: number): (done: number) => void {
    this.end();
    const pace = new Pace(total);
    let progress: Progress = { done: 0, total };
    let reportedMs = -Infinity;
    if (!this.json) {
      const format = (): string => lineOf(STAGES[stage], progress);
      // With `linewrap` the terminal's own mode is left alone, which a killed process could not restore.
      this.bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, gracefulExit: false });
      this.bar.start(total, 0);
    }
    return (done) => {
      const nowMs = performance.now();
      progress = pace.at(done, nowMs);
      this.bar?.update(done);
      if (!this.json || (done < total && nowMs - reportedMs < REPORT_EVERY_MS)) return;
      reportedMs = nowMs;
      printJsonLine({ stage, ...progress });
    };
  }

  /** A message on a line of its own, above the bar. */
  readonly warn = (message: string): void => {
    if (this.bar && process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    printError(message);
  };

  end(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

function lineOf(name: string, { done, total, leftMs }: Progress): string {
  const share = total > 0 ? done / total : 1;
  const bar = '#'.repeat(Math.floor(share * 20)).padEnd(20, '-');
  const left = leftMs === undefined ? '' : `  还要 ${clockOf(leftMs)}`;
  return `${name} [${bar}] ${Math.floor(share * 100)}%  ${done}/${total} 帧${left}`;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lets `work` tidy up after Ctrl+C or a request to end. The process then ends by that signal, as a shell expects. */
export async function cancellable(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const cancel = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of STOP_SIGNALS) process.on(name, cancel);
  try {
    await work(controller.signal);
    return;
  } catch (error) {
    // Ctrl+C reaches ffmpeg too, whose end may be noticed first.
    await setImmediate();
    if (!controller.signal.aborted) throw error;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, cancel);
  }
  const name = controller.signal.reason as (typeof STOP_SIGNALS)[number];
  printError('已取消，没有改动任何文件。');
  if (process.platform !== 'win32') process.kill(process.pid, name);
  process.exit(128 + os.constants.signals[name]);
}
