import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  // `start` exists only inside a shell.
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** The browser outlives the preview, and Ctrl+C does not reach it. */
export function openBrowser(url: string, onFailure: () => void): void {
  const [program, ...options] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(program, [...options, url], { stdio: 'ignore', detached: true })
    .on('error', onFailure)
    .on('exit', (status) => status && onFailure())
    .unref();
}
