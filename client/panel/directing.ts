import * as vscode from 'vscode';
import type { LanguageClient, TextEdit } from 'vscode-languageclient/node.js';
import {
  ANCHOR_REQUEST,
  DIRECTION_REQUEST,
  type AnchorRequest,
  type Direction,
  type DirectionRequest,
  type Outcome,
  type Verdict,
} from '../../core/editing/direction.js';
import { showFile } from './reveal.js';

export interface Answer {
  readonly done: boolean;
  readonly verdict?: Verdict;
}

const STALE: Answer = { done: false, verdict: { says: 'stale' } };

const openDocumentOf = (uri: string): vscode.TextDocument | undefined =>
  vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);

const exists = (uri: vscode.Uri): Thenable<boolean> =>
  vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );

/** Carries the panel's directions out in the editor, each as one step that can be undone. */
export class Directing {
  private edited?: { readonly uri: string; readonly saved: boolean };
  private readonly subscription = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (document.languageId === 'juben' && contentChanges.length > 0) this.forget();
  });

  /** `willSelect` hears of a line that the cursor is about to be moved to. */
  constructor(
    private readonly client: LanguageClient,
    private readonly panel: vscode.WebviewPanel,
    private readonly willSelect: (uri: vscode.Uri, line: number) => void,
  ) {}

  direct({ direction, ...script }: DirectionRequest<Direction>): Promise<Answer> {
    return direction.do === 'anchor' ? this.anchor({ ...script, direction }) : this.edit({ ...script, direction });
  }

  /** The editor's own command needs the focus, which goes back to the panel afterwards. */
  async undo(command: 'undo' | 'redo', script: string): Promise<void> {
    const { uri = script, saved = false } = this.edited ?? {};
    const { document } = await showFile(uri, this.panel.viewColumn, false);
    await vscode.commands.executeCommand(command);
    if (saved) await document.save();
    this.panel.reveal(undefined, false);
  }

  /** Makes the next undo the script's again. */
  forget(): void {
    this.edited = undefined;
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private async edit(request: DirectionRequest): Promise<Answer> {
    const { edits, ...verdict } = await this.client.sendRequest<Outcome<TextEdit>>(DIRECTION_REQUEST, request);
    if (!edits) return { done: false, verdict };
    const [first] = edits;
    if (!first) return { done: false };
    // A script that no editor holds has no version here, and the server has checked the one on disk.
    const version = openDocumentOf(request.uri) ? request.version : 1;
    const editor = await showFile(request.uri, this.panel.viewColumn, true);
    if (editor.document.version !== version) return STALE;
    const changes = await this.client.protocol2CodeConverter.asTextEdits([...edits]);
    const applied = await editor.edit((builder) => {
      for (const { range, newText } of changes) builder.replace(range, newText);
    });
    if (!applied) return editor.document.version === version ? { done: false, verdict: { says: 'readOnly' } } : STALE;
    const line = first.range.start.line + Number(/^\r?\n/.test(first.newText));
    const { end } = editor.document.lineAt(line).range;
    this.willSelect(editor.document.uri, line);
    editor.selection = new vscode.Selection(end, end);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    return { done: true, verdict };
  }

  private async anchor(request: AnchorRequest): Promise<Answer> {
    const ask = (file?: AnchorRequest['file']): Promise<Outcome<TextEdit>> =>
      this.client.sendRequest(ANCHOR_REQUEST, { ...request, file });
    const { uri, ...owner } = await ask();
    if (uri === undefined) return { done: false, verdict: owner };
    const anchor = await vscode.window.showInputBox({
      title: vscode.l10n.t('Name the anchor on {0}', owner.name ?? ''),
      prompt: vscode.l10n.t('An anchor that has this name already is moved.'),
      ignoreFocusOut: true,
    });
    if (!anchor?.trim()) return { done: false };
    const file = vscode.Uri.parse(uri);
    const document = (await exists(file)) ? await vscode.workspace.openTextDocument(file) : undefined;
    const [version, wasDirty] = [document?.version, document?.isDirty];
    const { edits, says, line, name } = await ask({ text: document?.getText() ?? '', anchor });
    if (!edits) return { done: false, verdict: { says, line, name } };
    const edit = new vscode.WorkspaceEdit();
    if (!document) edit.createFile(file);
    edit.set(file, await this.client.protocol2CodeConverter.asTextEdits([...edits]));
    if (document?.version !== version) return STALE;
    if (!(await vscode.workspace.applyEdit(edit))) return { done: false, verdict: { says: 'readOnly' } };
    // The writer may never have opened this file, and an export reads the disk. Their own unsaved work is left unsaved.
    if (!wasDirty) await (await vscode.workspace.openTextDocument(file)).save();
    this.edited = { uri, saved: !wasDirty };
    return { done: true, verdict: { says, name } };
  }
}
