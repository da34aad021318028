// Builds files on disk through the language server's own services, with no editor.
import { type Disposable, DocumentState, type LangiumDocument } from 'langium';
import type { LedgerPreview, ScriptPreview } from '../core/panel/preview.js';
import { createServices, type SharedServices } from './module.js';
import { ledgerPreviews, scriptPreview } from './preview.js';
import { uriOf } from './workspace/file-system.js';

const POLL_MS = 200;

export class Batch {
  readonly services: SharedServices;

  /** `strict` turns strict mode on, whatever the projects say. */
  constructor(options: { readonly strict?: boolean } = {}) {
    this.services = createServices(options);
  }

  /** Builds a file, with its project's configs, and keeps it up to date until it is closed. */
  async open(file: string): Promise<LangiumDocument> {
    return this.services.workspace.DocumentBuilder.hold(uriOf(file));
  }

  close(file: string): void {
    this.services.workspace.DocumentBuilder.release(uriOf(file));
  }

  /** Null if the file is no script, or cannot be read. */
  async scriptPreview(file: string): Promise<ScriptPreview | null> {
    return scriptPreview(await this.open(file));
  }

  async ledgerPreviews(file: string): Promise<LedgerPreview[]> {
    return ledgerPreviews(await this.open(file), this.services.workspace.Projects);
  }

  /** Looks at the disk now, and rebuilds whatever has changed or depends on a change. */
  refresh(): Promise<void> {
    return this.services.workspace.DocumentBuilder.followDisk();
  }

  /** Keeps refreshing, and reports each file that is built anew. It does not keep the process alive. */
  watch(onBuilt: (file: string) => void): Disposable {
    const builder = this.services.workspace.DocumentBuilder;
    const listening = builder.onDocumentPhase(DocumentState.Validated, ({ uri }) => onBuilt(uri.fsPath));
    const polling = builder.pollDisk(POLL_MS);
    return {
      dispose(): void {
        listening.dispose();
        polling.dispose();
      },
    };
  }
}
