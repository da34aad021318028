import type { FromPanel, Memory, ToPanel } from '../../core/panel/messages.js';
import type { Host } from './host.js';

interface WebviewApi {
  postMessage(message: FromPanel): void;
  getState(): Memory | undefined;
  setState(memory: Memory): void;
}

declare const acquireVsCodeApi: (() => WebviewApi) | undefined;

/** The host in VS Code, or nothing in a plain browser. */
export function webviewHost(): Host | undefined {
  if (typeof acquireVsCodeApi !== 'function') return undefined;
  const api = acquireVsCodeApi();
  return {
    edits: true,
    listen: (receive) => window.addEventListener('message', (event: MessageEvent<ToPanel>) => receive(event.data)),
    send: (message) => api.postMessage(message),
    recall: () => api.getState() ?? {},
    remember: (memory) => api.setState(memory),
  };
}
