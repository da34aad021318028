import {
  Cancellation,
  DefaultDocumentBuilder,
  type Disposable,
  DocumentState,
  isOperationCancelled,
  type LangiumDocument,
  type MaybePromise,
  interruptAndCheck,
  URI,
  UriUtils,
} from 'langium';
import { fileFailed } from '../../core/diagnostics/config.js';
import { JubenLanguageMetaData } from '../generated/module.js';
import type { SharedServices } from '../module.js';
import { report } from '../problems.js';
import { analysisOf, dropBuild } from '../script/script-document.js';

const { None } = Cancellation.CancellationToken;

/** From this many lines on, a build is long enough to be felt between two keystrokes. */
const LONG_SCRIPT = 2000;
/** Enough for the keystrokes that queued up during a build to arrive, and too short for a lone one to feel. */
const TYPING_PAUSE_MS = 8;

/** Ends after a pause in typing, or as soon as a newer build is asked for. */
function typingPause(token: Cancellation.CancellationToken): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, TYPING_PAUSE_MS);
    token.onCancellationRequested(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: '文件不存在。',
  EACCES: '没有权限读取它。',
  EPERM: '没有权限读取它。',
  EBUSY: '它正被别的程序占用。',
  EISDIR: '这是一个文件夹。',
  ERR_FS_FILE_TOO_LARGE: '文件太大。',
  ERR_STRING_TOO_LONG: '文件太大。',
};

function reasonFor(error: unknown): string {
  const known = READ_FAULTS[(error as NodeJS.ErrnoException | undefined)?.code ?? ''];
  if (known !== undefined) return known;
  console.error(error);
  return `程序内部出错（${error instanceof Error ? error.message : String(error)}）。`;
}

/**
 * The documents are the files in use, in an editor or held by a batch, and the configs of their projects. Nothing else
 * in a workspace is read. A document is checked again when its project has changed.
 */
export class ProjectDocumentBuilder extends DefaultDocumentBuilder {
  private readonly held = new Map<string, URI>();
  /** The changes that no build has taken up yet. */
  private readonly touched = new Set<string>();
  private readonly checkedWith = new WeakMap<LangiumDocument, string>();
  private readonly failures = new WeakMap<LangiumDocument, string>();

  constructor(private readonly services: SharedServices) {
    super(services);
  }

  /** Builds a file that no editor has open, and keeps it until it is released. */
  async hold(uri: URI): Promise<LangiumDocument> {
    this.held.set(uri.toString(), uri);
    await this.rebuild([]);
    return this.langiumDocuments.getOrCreateDocument(uri);
  }

  /** The document goes with the next build, unless something else still needs it. */
  release(uri: URI): void {
    this.held.delete(uri.toString());
  }

  /** Ends when this build, or a later one that took its work over, is done. */
  async rebuild(changed: URI[]): Promise<void> {
    await this.services.workspace.WorkspaceLock.write((token) => this.update(changed, [], token));
    await this.settled();
  }

  /** Ends when no build is running or waiting. */
  settled(): Promise<void> {
    return this.services.workspace.WorkspaceLock.read(() => undefined);
  }

  async followDisk(isPoll = false): Promise<void> {
    const changed = await this.services.workspace.ProjectFiles.sweep(isPoll);
    if (changed.length > 0) await this.rebuild(changed.filter((uri) => !this.textDocuments?.get(uri)));
  }

  /** Some editors watch no files, and none watches outside its workspace. A slow disk is asked less often. */
  pollDisk(intervalMs: number): Disposable {
    let timer: NodeJS.Timeout | undefined;
    const poll = (): void => {
      const start = performance.now();
      void this.followDisk(true)
        .catch(console.error)
        .then(() => {
          const delay = Math.min(Math.max(intervalMs, 20 * (performance.now() - start)), 10 * intervalMs);
          timer &&= setTimeout(poll, delay).unref();
        });
    };
    timer = setTimeout(poll, intervalMs).unref();
    return {
      dispose(): void {
        clearTimeout(timer);
        timer = undefined;
      },
    };
  }

  /** A build cannot be interrupted once it runs, so that of a long script does not start in a burst of keystrokes. */
  override async update(changed: URI[], deleted: URI[], token = None): Promise<void> {
    for (const uri of [...changed, ...deleted]) this.touched.add(uri.toString());
    if (changed.some((uri) => this.isLongAndBuilt(uri))) {
      if (!token.isCancellationRequested) await typingPause(token);
      if (token.isCancellationRequested) return;
    }
    const { Projects } = this.services.workspace;
    let wanted = this.wanted();
    while (Projects.pending) {
      await Projects.pending;
      if (token.isCancellationRequested) return;
      wanted = this.wanted();
    }
    const touched = new Set(this.touched);
    this.touched.clear();
    const stale = [...wanted.values()].filter(
      (uri) => touched.has(uri.toString()) || !this.langiumDocuments.hasDocument(uri),
    );
    const gone = this.langiumDocuments.all.map(({ uri }) => uri).filter((uri) => !wanted.has(uri.toString()));
    if (wanted.size === 0) this.services.workspace.ProjectFiles.forgetAll();
    return super.update(stale, gone.toArray(), token);
  }

  /**
   * A request is answered from the build of the newest text, also when that has not begun. One that asks only for
   * `Changed` reads the text itself, and in a long script makes do with the build before.
   */
  override waitUntil(state: DocumentState, token?: Cancellation.CancellationToken): Promise<void>;
  override waitUntil(state: DocumentState, uri?: URI, token?: Cancellation.CancellationToken): Promise<URI>;
  override async waitUntil(
    state: DocumentState,
    uri?: URI | Cancellation.CancellationToken,
    token = None,
  ): Promise<unknown> {
    if (state === DocumentState.Changed && URI.isUri(uri) && this.isLongAndBuilt(uri)) return uri;
    await this.settled();
    if (token.isCancellationRequested) await interruptAndCheck(token);
    return uri;
  }

  protected override findChangedUris(changed: URI): Promise<URI[]> {
    return Promise.resolve([changed]);
  }

  protected override shouldRelink(document: LangiumDocument): boolean {
    return this.checkedWith.get(document) !== this.fingerprintOf(document.uri);
  }

  /** An exception ends the build of one document only, and becomes its diagnostic. */
  protected override runCancelable(
    documents: LangiumDocument[],
    phase: DocumentState,
    token: Cancellation.CancellationToken,
    run: (document: LangiumDocument) => MaybePromise<unknown>,
  ): Promise<void> {
    return super.runCancelable(documents, phase, token, async (document) => {
      if (phase === DocumentState.Parsed) this.failures.delete(document);
      let reason = this.failures.get(document);
      try {
        if (phase === DocumentState.Validated) this.checkedWith.set(document, this.fingerprintOf(document.uri));
        if (reason === undefined) await run(document);
      } catch (error) {
        if (isOperationCancelled(error)) throw error;
        reason = reasonFor(error);
        // A failed validation is tried again when the project changes; a failed parse only when the text does.
        if (phase !== DocumentState.Validated) this.failures.set(document, reason);
      }
      if (phase === DocumentState.Validated && reason !== undefined) {
        dropBuild(document);
        document.diagnostics = report(document, [fileFailed.at({ start: 0, end: 0 }, { reason })]);
        this.markAsCompleted(document);
      }
    });
  }

  /** A document counts as validated by now, so a cancellation would keep its diagnostics from ever being sent. */
  protected override notifyDocumentPhase(document: LangiumDocument, phase: DocumentState): Promise<void> {
    return super.notifyDocumentPhase(document, phase, None);
  }

  private isLongAndBuilt(uri: URI): boolean {
    const [open, document] = [this.textDocuments?.get(uri), this.langiumDocuments.getDocument(uri)];
    return !!open && open.lineCount >= LONG_SCRIPT && document?.textDocument === open && !!analysisOf(document);
  }

  private isScript(uri: URI): boolean {
    return this.serviceRegistry.getServices(uri).LanguageMetaData === JubenLanguageMetaData;
  }

  private fingerprintOf(uri: URI): string {
    return this.services.workspace.Projects.fingerprintOf(uri, this.isScript(uri));
  }

  private wanted(): Map<string, URI> {
    const { TextDocuments, Projects, ProjectFiles } = this.services.workspace;
    const inUse = [...TextDocuments.keys().map((uri) => URI.parse(uri)), ...this.held.values()];
    const projects = new Set(
      inUse.filter((uri) => this.isScript(uri) || Projects.concerns(uri)).map((uri) => Projects.of(uri)),
    );
    const configs = [...projects].flatMap(({ root, settingsUri, ledgers, library }) => [
      ...(settingsUri ? [settingsUri] : []),
      ...ledgers.map(({ uri }) => URI.parse(uri)),
      ...[
        ...library.actorFiles,
        ...library.animationFiles,
        ...library.effectFiles,
        ...library.exportFiles.filter(({ problems }) => problems.length > 0),
      ].flatMap(({ path }) => (root ? UriUtils.joinPath(root.uri, path) : [])),
    ]);
    // This starts the reading of their images, which the build then waits for.
    for (const uri of inUse) Projects.particleFileOf(uri);
    for (const uri of this.held.values()) ProjectFiles.follow(uri);
    return new Map([...inUse, ...configs].map((uri) => [uri.toString(), uri]));
  }
}
