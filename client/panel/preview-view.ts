import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node.js';
import type { Direction, DirectionRequest } from '../../core/editing/direction.js';
import {
  CHARACTERS_PREVIEW_REQUEST,
  type CharacterChoice,
  type CharactersPreview,
  type ShownCharacter,
} from '../../core/panel/character/preview.js';
import {
  reasonOf,
  type FromPanel,
  type Marks,
  type StartingPoint,
  type Subject,
  type ToPanel,
  type Wants,
} from '../../core/panel/messages.js';
import { oneAtATime } from '../../core/panel/one-at-a-time.js';
import { PARTICLES_PREVIEW_REQUEST, type ParticlesPreview } from '../../core/panel/particles/preview.js';
import {
  LEDGER_PREVIEW_REQUEST,
  SCRIPT_PREVIEW_REQUEST,
  type LedgerPreview,
  type ScriptPreview,
} from '../../core/panel/preview.js';
import { isAnimationConfig } from '../animation-configs.js';
import { ParticleEditing } from '../particles/editing.js';
import { isParticleFile } from '../particles/particle-files.js';
import { plain } from '../plain-text.js';
import { isCharacterFile, watchArt } from './character-files.js';
import { CursorWatch } from './cursor-watch.js';
import { WebviewPage } from './webview-page.js';
import { Directing } from './directing.js';
import { Lull } from './lull.js';
import { revealOrigin, revealRange } from './reveal.js';
import { RunningLines } from './running-lines.js';

const isShowable = (document: vscode.TextDocument): boolean =>
  ['file', 'untitled'].includes(document.uri.scheme) &&
  (document.languageId === 'juben' || isParticleFile(document.uri) || isAnimationConfig(document));

const isScript = ({ scheme, path }: vscode.Uri): boolean => scheme === 'untitled' || /\.juben$/i.test(path);

const warn = (error: unknown): void => void vscode.window.showWarningMessage(plain(reasonOf(error)));

/** Carries messages between one webview, the language server and the editors. */
export class PreviewView {
  private uri?: vscode.Uri;
  /** The file whose subject the webview holds. A hidden webview is thrown away, and holds none. */
  private shown?: string;
  private listening = false;
  private readonly marks = new Map<string, Marks>();
  /** Waits for the newest film, since a panel that was just opened has none to play. */
  private playFrom?: StartingPoint;
  /** Waits likewise. */
  private choice?: CharacterChoice;
  private wants: Wants = {};
  /** The project of the script on show, if the character view can show its characters. */
  private root?: string;
  private readonly cursor = new CursorWatch((uri, line) => this.post({ type: 'cursor', uri, line }));
  private readonly page: WebviewPage;
  private readonly running = new RunningLines();
  private readonly lull = new Lull();
  private readonly directing: Directing;
  private readonly particles: ParticleEditing;
  private readonly pull = oneAtATime(() => this.send());

  constructor(
    private readonly panel: vscode.WebviewPanel,
    extension: vscode.Uri,
    private readonly client: LanguageClient,
  ) {
    const { webview } = panel;
    const subscriptions = vscode.Disposable.from(
      this.cursor,
      this.running,
      this.lull,
      watchArt(() => {
        if (this.showsCharacterFile || this.shownParticles) this.refresh();
      }),
      (this.directing = new Directing(client, panel, (uri, line) => this.cursor.expect(uri, line))),
      webview.onDidReceiveMessage((message: FromPanel) => this.receive(message)),
      panel.onDidChangeViewState(() => this.refresh(true)),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor?.document)),
      // A new file becomes a script when its language is chosen, which opens it again in the same editor.
      vscode.workspace.onDidOpenTextDocument((document) => {
        if (document === vscode.window.activeTextEditor?.document) this.follow(document);
      }),
      vscode.workspace.onDidRenameFiles(({ files }) =>
        files.forEach(({ oldUri, newUri }) => this.moved(oldUri, newUri)),
      ),
    );
    panel.onDidDispose(() => {
      this.listening = false;
      subscriptions.dispose();
    });
    panel.iconPath = vscode.Uri.joinPath(extension, 'client', 'icon.svg');
    this.page = new WebviewPage(webview, extension);
    this.particles = new ParticleEditing(panel, extension, (message) => this.post({ type: 'particles', message }));
  }

  /** Any other kind of file leaves the panel as it is. So does a character's, as it is often edited to watch a film change. */
  follow(document: vscode.TextDocument | undefined): void {
    if (!document || document.uri.toString() === this.uri?.toString()) return;
    if (isShowable(document) || (this.showsCharacterFile && isCharacterFile(document.uri))) this.turnTo(document.uri);
  }

  /** A script of the same project stays the subject, so that its film is one tab away. */
  showCharacter(shown: vscode.Uri | ShownCharacter): void {
    const uri = shown instanceof vscode.Uri ? shown : vscode.Uri.parse(shown.uri);
    const choice =
      shown instanceof vscode.Uri ? undefined : { character: shown.character, form: shown.form, action: shown.action };
    const isAtHand = this.root !== undefined && uri.path.startsWith(`${vscode.Uri.parse(this.root).path}/素材/`);
    if (!choice || !isAtHand) this.turnTo(uri);
    this.choice = choice;
    this.refresh();
  }

  play(from: StartingPoint): void {
    this.playFrom = from;
    this.refresh();
  }

  /** The script on show, while the panel has the focus. */
  get focusedScript(): vscode.Uri | undefined {
    return this.panel.active && this.uri && isScript(this.uri) ? this.uri : undefined;
  }

  get shownParticles(): vscode.Uri | undefined {
    return this.uri && isParticleFile(this.uri) ? this.uri : undefined;
  }

  marksIn(uri: vscode.Uri): Marks | undefined {
    return this.marks.get(uri.toString());
  }

  /** After a reload of the window. */
  resume(uri: string | undefined): void {
    this.follow(vscode.window.activeTextEditor?.document);
    if (!this.uri && uri !== undefined) this.turnTo(vscode.Uri.parse(uri));
  }

  /** A panel that shares the editor's group moves, since showing it there would cover the script. */
  showBeside(): void {
    const { viewColumn } = this.panel;
    const covers = viewColumn === vscode.window.activeTextEditor?.viewColumn;
    this.panel.reveal(covers ? vscode.ViewColumn.Beside : viewColumn, true);
  }

  /** Any config may be one of the ledgers on show, but another script changes nothing. */
  built(uri: vscode.Uri): void {
    if (uri.toString() === this.uri?.toString() || !isScript(uri)) this.lull.wait(() => this.refresh());
  }

  /** Does nothing while the panel is hidden, and catches up once it shows. */
  refresh(onlyIfBehind = false): void {
    if (!this.panel.visible) {
      this.shown = undefined;
      this.running.show(undefined);
    } else if (!onlyIfBehind || this.shown === undefined) void this.pull();
  }

  private get showsCharacterFile(): boolean {
    return !!this.uri && !isScript(this.uri) && !this.shownParticles && this.uri.path.includes('/素材/');
  }

  private turnTo(uri: vscode.Uri): void {
    this.uri = uri;
    this.playFrom = this.choice = this.root = undefined;
    this.directing.forget();
    const name = posix.basename(uri.path);
    this.panel.title = vscode.l10n.t('Preview {0}', name);
    this.refresh();
  }

  /** The file on show may have been renamed, or a folder that holds it, with no editor open on it. */
  private moved(from: vscode.Uri, to: vscode.Uri): void {
    const { uri } = this;
    if (uri?.scheme === from.scheme && `${uri.path}/`.startsWith(`${from.path}/`))
      this.turnTo(to.with({ path: to.path + uri.path.slice(from.path.length) }));
  }

  private receive(message: FromPanel): void {
    switch (message.type) {
      case 'ready':
        this.listening = true;
        this.shown = undefined;
        this.wants = {};
        this.refresh();
        return;
      case 'want':
        this.wants = message.wants;
        if (message.again) this.refresh();
        return;
      case 'reveal':
        this.cursor.expect(vscode.Uri.parse(message.uri), message.range[0]);
        revealRange(message.uri, message.range, this.panel.viewColumn).catch(warn);
        return;
      case 'reveal-origin':
        revealOrigin(message, this.panel.viewColumn).catch(warn);
        return;
      case 'direct':
        return void this.direct(message.request);
      case 'undo':
      case 'redo':
        this.undo(message.type).catch(warn);
        return;
      case 'particles':
        this.particles.receive(message.uri, message.message).catch(warn);
        return;
      case 'running':
        this.running.show(this.panel.visible ? message : undefined);
        return;
      case 'marks':
        this.marks.set(message.uri, message.marks);
        return;
      case 'export':
        return void vscode.commands.executeCommand('juben.export', this.uri);
      case 'generate-voices':
        return void vscode.commands.executeCommand('juben.generateVoices', this.uri);
      case 'show-problems':
        return void vscode.commands.executeCommand('workbench.actions.view.problems');
    }
  }

  private async undo(command: 'undo' | 'redo'): Promise<void> {
    await this.particles.settled;
    if (this.uri) await this.directing.undo(command, this.uri.toString());
  }

  private async direct(request: DirectionRequest<Direction>): Promise<void> {
    const answer = await this.directing.direct(request).catch((error: unknown) => {
      warn(error);
      return { done: false };
    });
    this.post({ type: 'directed', ...answer });
  }

  private post(message: ToPanel): void {
    if (this.listening && this.panel.visible) void this.panel.webview.postMessage(message);
  }

  private async send(): Promise<void> {
    if (!this.listening || !this.panel.visible) return;
    const { uri } = this;
    try {
      const subject = uri ? await this.subjectOf(uri) : null;
      // A config that is half typed has no ledger for a moment, and keeps the one on show.
      if (uri !== this.uri || (!subject && uri && this.shown === uri.toString())) return;
      // The page that is loaded anew asks again.
      if (subject && this.page.reloadsFor(subject)) {
        this.listening = false;
        return;
      }
      this.shown = uri?.toString();
      this.post({ type: 'show', subject });
      if (this.playFrom) this.post({ type: 'play', from: this.playFrom });
      if (this.choice) this.post({ type: 'choose', choice: this.choice });
      this.playFrom = this.choice = undefined;
      this.root = subject?.script && subject.characters?.root;
    } catch (error) {
      const reason = this.client.isRunning()
        ? reasonOf(error)
        : vscode.l10n.t('Juben’s language server is not running.');
      this.post({ type: 'failed', reason });
    }
  }

  private async subjectOf(file: vscode.Uri): Promise<Subject | null> {
    const uri = file.toString();
    const asked = { uri, ...this.wants };
    const began = performance.now();
    const script = await this.client.sendRequest<ScriptPreview | null>(SCRIPT_PREVIEW_REQUEST, asked);
    this.lull.tookMs = performance.now() - began;
    const ledgers = await this.client.sendRequest<LedgerPreview[]>(LEDGER_PREVIEW_REQUEST, { uri });
    const characters =
      (await this.client.sendRequest<CharactersPreview | null>(CHARACTERS_PREVIEW_REQUEST, asked)) ?? undefined;
    const name = posix.basename(file.path);
    const folder = this.page.folderOf(script ?? characters ?? {});
    if (isParticleFile(file)) {
      const read = await this.client.sendRequest<ParticlesPreview | null>(PARTICLES_PREVIEW_REQUEST, { uri });
      const particles = read && { ...read, folder: this.page.folderOf(read) ?? '' };
      return particles && { uri, name, ledgers: [], characters, folder, particles };
    }
    if (!script && (isScript(file) || (ledgers.length === 0 && characters?.own === undefined))) return null;
    return { uri, name, script: script ?? undefined, ledgers, characters, folder };
  }
}
