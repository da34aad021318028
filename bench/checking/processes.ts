// Work in other processes is timed by the clock, as a writer waits for it.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import type { Measured } from '../measure.js';
import { saved } from './texts.js';

export const CLI = path.resolve('dist/cli.cjs');

/** Throws if the script has an error. */
export function check(file: string, nodeOptions: readonly string[] = []): string {
  return execFileSync(process.execPath, [...nodeOptions, CLI, 'check', file], { encoding: 'utf8' });
}

const PRINT_PEAK = "process.on('exit', () => require('node:fs').writeSync(1, `${process.resourceUsage().maxRSS}`));";

/** The peak resident memory of a process. `run` starts Node with these options, and gives what it printed. */
export function peakMegabytes(run: (nodeOptions: readonly string[]) => string): number {
  const output = run(['--require', saved('peak.cjs', PRINT_PEAK)]);
  return (Number(output.split('\n').at(-1)) * 1024) / 1e6;
}

export async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs both sides by turns, and gives the turn with the median ratio. One turn before them warms the caches. */
export async function medianTurn(turns: number, work: () => unknown, against: () => unknown): Promise<Measured> {
  const all: Measured[] = [];
  for (let turn = 0; turn <= turns; turn++) {
    all.push({ work: await elapsedMs(work), against: await elapsedMs(against), unit: 'ms' });
  }
  return all.slice(1).sort((a, b) => a.work / a.against - b.work / b.against)[turns >> 1] as Measured;
}
