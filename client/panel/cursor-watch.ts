import * as vscode from 'vscode';

/** A cursor that moves this soon after an edit was moved by the edit. */
const TYPING_MS = 100;
/** How long the editor may take to report a move that the panel made. */
const ECHO_MS = 2000;

const placeOf = (uri: vscode.Uri, line: number): string => `${line} ${uri.toString()}`;

/** Reports the writer's moves to another line. Typing is no such move, so the playhead stays while the text changes. */
export class CursorWatch {
  private place = '';
  /** Keys can ask for several lines before the editor has reached the first. */
  private expected: { readonly place: string; readonly at: number }[] = [];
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
    this.expected = [...this.awaited(), { place: placeOf(uri, line), at: performance.now() }];
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private awaited(): CursorWatch['expected'] {
    return this.expected.filter(({ at }) => performance.now() - at < ECHO_MS);
  }

  private selected({
    textEditor: { document },
    selections: [selection],
    kind,
  }: vscode.TextEditorSelectionChangeEvent): void {
    if (!selection || document.languageId !== 'juben') return;
    const before = this.place;
    this.place = placeOf(document.uri, selection.active.line);
    const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
    if (kind !== Keyboard && kind !== Mouse && this.awaited().some(({ place }) => place === this.place)) return;
    if (this.place === before || performance.now() - this.editedAt < TYPING_MS) return;
    this.moved(document.uri.toString(), selection.active.line);
  }
}
