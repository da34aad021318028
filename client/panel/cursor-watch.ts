import * as vscode from 'vscode';

/** A cursor that moves this soon after an edit was moved by the edit. */
const TYPING_MS = 100;

/** Reports the writer's moves to another line. Typing is no such move, so the playhead stays while the text changes. */
export class CursorWatch {
  private place = '';
  private editedAt = -Infinity;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document.languageId === 'juben' && contentChanges.length > 0) this.editedAt = performance.now();
    }),
    vscode.window.onDidChangeTextEditorSelection((event) => this.selected(event)),
  );

  constructor(private readonly moved: (uri: string, line: number) => void) {}

  /** The panel is about to move the cursor itself. It knows which run of the line is meant, and needs no echo. */
  expect(uri: vscode.Uri, line: number): void {
    this.place = `${line} ${uri.toString()}`;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private selected({ textEditor: { document }, selections: [selection] }: vscode.TextEditorSelectionChangeEvent): void {
    if (!selection || document.languageId !== 'juben') return;
    const before = this.place;
    this.expect(document.uri, selection.active.line);
    if (this.place === before || performance.now() - this.editedAt < TYPING_MS) return;
    this.moved(document.uri.toString(), selection.active.line);
  }
}
