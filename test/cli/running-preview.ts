import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));

/** Starts the built `juben preview` for the length of a test, and waits for its address. */
export function startPreview(cwd: string, args: string[], env = process.env, cli = CLI) {
  const child = spawn(process.execPath, [cli, 'preview', ...args], { cwd, env });
  const ended = new Promise((resolve) => child.on('close', resolve));
  const stop = async () => {
    child.kill();
    await ended;
  };
  onTestFinished(stop);
  let printed = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (printed += text));
  return new Promise<{ url: string; printed: () => string; stop: typeof stop }>((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      printed += text;
      const url = /http:\S+\//.exec(printed)?.[0];
      if (url) resolve({ url, printed: () => printed, stop });
    });
    child.on('close', (status) => reject(new Error(`exit ${String(status)}: ${printed}`)));
  });
}
