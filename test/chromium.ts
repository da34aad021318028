import { chromium, type Browser } from 'playwright-core';
import which from 'which';

/** The shell comes first, as it opens a page in half the time. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Starts the machine's own Chromium, or the one that JUBEN_CHROMIUM names. Nothing is downloaded. */
export async function launchChromium(): Promise<Browser> {
  const executablePath =
    process.env.JUBEN_CHROMIUM ?? PROGRAMS.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'];
  // On Windows and macOS a browser is seldom on the PATH, and Playwright knows where to look.
  const channel = process.platform === 'win32' ? 'msedge' : 'chrome';
  return chromium.launch(executablePath ? { executablePath, args } : { channel, args });
}
