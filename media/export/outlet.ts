import type { FromExport, Piece } from '../../core/panel/export-messages.js';

const REPORT_MS = 250;

/** The way out of the page. */
export class Outlet {
  private readonly waiting: (() => void)[] = [];
  private readonly warnings = new Set<string>();
  private reportedMs = -Infinity;

  constructor(readonly send: (message: FromExport) => void) {}

  /** Resolves once the piece is written. If it cannot be, the extension closes the page. */
  write(piece: Piece): Promise<void> {
    // A view would be sent with all of its buffer.
    const { bytes } = piece;
    const own = bytes.byteLength === bytes.buffer.byteLength ? bytes : bytes.slice();
    return this.ask({ type: 'piece', piece: { ...piece, bytes: own } });
  }

  /** Waiting for the answer also lets the page show its picture. A timer would be slowed in a hidden page. */
  async reached(done: number): Promise<void> {
    if (performance.now() - this.reportedMs < REPORT_MS) return;
    await this.ask({ type: 'progress', done });
    this.reportedMs = performance.now();
  }

  taken(): void {
    this.waiting.shift()?.();
  }

  readonly warn = (message: string): void => void this.warnings.add(message);

  finish(): void {
    this.send({ type: 'finished', warnings: [...this.warnings] });
  }

  private ask(message: FromExport): Promise<void> {
    this.send(message);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
