import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Sandbox } from '../core/code/sandbox.js';

/** QuickJS lies beside the bundle, or in its package when the source runs unbundled. */
export async function sandboxBytes(): Promise<ArrayBuffer> {
  const bundled = new URL('quickjs.wasm', import.meta.url);
  const file = existsSync(bundled)
    ? bundled
    : createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  return new Uint8Array(await readFile(file)).buffer;
}

let loading: Promise<Sandbox> | undefined;

/** Most scripts have no 动画代码, so QuickJS is loaded on first use. */
export function sharedSandbox(): Promise<Sandbox> {
  return (loading ??= import('../core/code/sandbox.js').then(async ({ loadSandbox }) =>
    loadSandbox(await sandboxBytes()),
  ));
}
