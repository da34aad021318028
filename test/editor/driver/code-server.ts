// code-server is VS Code's workbench and extension host behind a browser, and needs no download at test time.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { launchChromium } from '../../chromium.js';
import { PATIENCE_MS, profileArguments, programsOnly, type Host, type Launch, type Profile } from './host.js';

// The version is pinned, here and in .ci/run, because the hooks that report a suite's result are internal.
const PREFIX = process.env.JUBEN_CODE_SERVER ?? path.join(homedir(), '.cache/juben/code-server-4.114.0');
// Its own launcher splits arguments at spaces, so its Node is started directly.
const NODE = path.join(PREFIX, 'bin/node');
const ENTRY = path.join(PREFIX, 'share/code-server/out/node/entry.js');

const SERVER_ARGUMENTS = [
  '--bind-addr=127.0.0.1:0',
  '--auth=none',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-getting-started-override',
  '--disable-proxy',
  // A window that reloads may not get to say so, and its extensions would then wait for it for minutes.
  '--reconnection-grace-time=10',
];

const START_UP_CHATTER = /connection token|Creating a socket|builtin extensions|grace time|Service Worker/;

export const hasCodeServer = () => existsSync(ENTRY);

function invocation(profile: Profile, args: string[]) {
  // Inside a VS Code terminal, these variables would hand the call to that window.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VSCODE_|XDG_|NODE_OPTIONS$)/.test(name));
  return {
    args: [ENTRY, `--config=${path.join(profile.home, 'config.yaml')}`, ...profileArguments(profile), ...args],
    env: { ...Object.fromEntries(inherited), HOME: profile.home, EXTENSIONS_GALLERY: '{}' },
  };
}

async function serve(launch: Launch) {
  const { profile, trusted } = launch;
  const { args, env } = invocation(profile, [...SERVER_ARGUMENTS, ...(trusted ? ['--disable-workspace-trust'] : [])]);
  const server = spawn(NODE, args, {
    env: { ...env, ...programsOnly(launch) },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(server, 'exit');
  const kill = () => {
    try {
      // The whole group, so that the extension host and the language server go too.
      process.kill(-server.pid!, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
  process.once('exit', kill);
  const stop = async () => {
    process.off('exit', kill);
    kill();
    await exited;
  };

  let log = '';
  const listening = new Promise<URL>((resolve, reject) => {
    const fail = () => reject(new Error(`code-server did not start:\n${log}`));
    const read = (chunk: Buffer) => {
      const address = /listening on (http\S+)\s/.exec((log += chunk.toString()))?.[1];
      if (address) resolve(new URL(address));
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    exited.then(fail, reject);
    setTimeout(fail, PATIENCE_MS).unref();
  });
  try {
    return { url: await listening, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Starts the server and a browser, and leaves the caller to load the page. */
async function connect(launch: Launch, suite?: string) {
  const { url, stop } = await serve(launch);
  try {
    const payload = Object.entries({ extensionDevelopmentPath: launch.checkout, extensionTestsPath: suite })
      .filter(([, file]) => file !== undefined)
      .map(([key, file]) => [key, `vscode-remote://${url.host}${encodeURI(file!)}`]);
    const query = `folder=${encodeURIComponent(launch.workspace)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
    const browser = await launchChromium();
    // The server would otherwise compress the whole workbench for each test.
    const extraHTTPHeaders = { 'Accept-Encoding': 'identity' };
    const page = await browser.newPage({ locale: 'en-US', deviceScaleFactor: launch.scale, extraHTTPHeaders });
    return {
      page,
      load: () => page.goto(`${url.href}?${query}`, { timeout: PATIENCE_MS, waitUntil: 'commit' }),
      close: () => browser.close().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const codeServer: Host = {
  async install(profile, vsix) {
    const { args, env } = invocation(profile, ['--install-extension', vsix]);
    await promisify(execFile)(NODE, args, { env, timeout: PATIENCE_MS });
  },

  async open(launch) {
    const { page, load, close } = await connect(launch);
    await load().catch(async (error: unknown) => {
      await close();
      throw error;
    });
    return { page, close };
  },

  async runSuite(launch, suite) {
    const { page, load, close } = await connect(launch, suite);
    try {
      const status = await new Promise<number>((resolve, reject) => {
        // A suite that is alive keeps reporting, so only silence counts as a hang.
        const silence = setTimeout(() => reject(new Error('The suite fell silent.')), 2 * PATIENCE_MS).unref();
        const log = (_type: string, args: unknown[]) => {
          silence.refresh();
          if (!START_UP_CHATTER.test(String(args[0]))) console.log(...args);
        };
        Promise.all([page.exposeFunction('codeAutomationExit', resolve), page.exposeFunction('codeAutomationLog', log)])
          .then(load)
          .catch(reject);
      });
      if (status !== 0) throw new Error(`The suite ended with status ${status}.`);
    } finally {
      await close();
    }
  },
};
