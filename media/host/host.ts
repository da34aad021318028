import type { FromPanel, Memory, ToPanel } from '../../core/panel/messages.js';

/** All that the panel needs of the place where it stands: a VS Code webview or a browser. */
export interface Host {
  /** Whether there is an editor to take edits. */
  readonly edits: boolean;
  listen(receive: (message: ToPanel) => void): void;
  send(message: FromPanel): void;
  recall(): Memory;
  remember(memory: Memory): void;
}
