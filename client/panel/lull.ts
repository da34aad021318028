import * as vscode from 'vscode';

/** A film that comes faster than this is not felt between two keystrokes. */
const QUICK_MS = 300;
const LULL_MS = 1500;

/** Puts off fetching a very long film until the writer pauses, as sending it holds up completion and diagnostics. */
export class Lull {
  /** How long the last film took to come. */
  tookMs = 0;
  private timer?: NodeJS.Timeout;
  private typedAt = -Infinity;
  private readonly subscription = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (document.languageId === 'juben' && contentChanges.length > 0) this.typedAt = performance.now();
  });

  wait(fetch: () => void): void {
    clearTimeout(this.timer);
    const leftMs = this.tookMs < QUICK_MS ? 0 : this.typedAt + LULL_MS - performance.now();
    if (leftMs > 0) this.timer = setTimeout(() => this.wait(fetch), leftMs);
    else fetch();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscription.dispose();
  }
}
