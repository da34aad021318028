import { signal } from '@preact/signals';
import { loadSandbox, type Sandbox } from '../../core/code/sandbox.js';
import type { Film } from '../../core/film/film.js';

/** QuickJS, once a film has needed it. */
export const sandbox = signal<Sandbox | undefined>(undefined);

let loading: Promise<void> | undefined;

export const hasCode = (film: Film): boolean => [film, ...film.insets].some(({ codes }) => codes.length > 0);

async function load(): Promise<void> {
  try {
    const response = await fetch(`${document.body.dataset.base ?? ''}/quickjs.wasm`);
    if (!response.ok) throw new Error(`quickjs.wasm: HTTP ${response.status}`);
    sandbox.value = await loadSandbox(await response.arrayBuffer());
  } catch (error) {
    // The next film tries again.
    loading = undefined;
    throw error;
  }
}

export const requestSandbox = (): Promise<void> => (loading ??= load());
