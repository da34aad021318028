// Builds files on disk through the language server's own services, with no editor.
import { type Disposable, DocumentState, type LangiumDocument, UriUtils } from 'langium';
import type { CharactersPreview } from '../core/panel/character/preview.js';
import type { Wants } from '../core/panel/messages.js';
import type { ParticlesPreview } from '../core/panel/particles/preview.js';
import type { LedgerPreview, ScriptPreview } from '../core/panel/preview.js';
import { SETTINGS_FILE } from '../core/project/settings.js';
import { createServices, type SharedServices } from './module.js';
import { charactersPreview, ledgerPreviews, particlesPreview, scriptPreview } from './preview.js';
import { uriOf } from './workspace/file-system.js';
import type { OpenProject } from './workspace/projects.js';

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
  async scriptPreview(file: string, wants?: Wants): Promise<ScriptPreview | null> {
    return scriptPreview(await this.open(file), wants);
  }

  charactersPreview(file: string, wants?: Wants): Promise<CharactersPreview | null> {
    return charactersPreview(uriOf(file), this.services.workspace.Projects, wants);
  }

  async particlesPreview(file: string): Promise<ParticlesPreview | null> {
    return particlesPreview(await this.open(file), this.services.workspace.Projects);
  }

  async ledgerPreviews(file: string): Promise<LedgerPreview[]> {
    return ledgerPreviews(await this.open(file), this.services.workspace.Projects);
  }

  /** The project that a folder belongs to, with all its assets read. */
  async projectAt(folder: string): Promise<OpenProject> {
    const { Projects } = this.services.workspace;
    const inside = UriUtils.joinPath(uriOf(folder), SETTINGS_FILE);
    Projects.of(inside);
    await Projects.pending;
    return Projects.of(inside);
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
