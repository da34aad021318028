import * as vscode from 'vscode';

interface Running {
  readonly uri: string;
  readonly version: number;
  readonly lines: readonly number[];
}

/** Marks the lines that are playing, in every editor that shows their script. */
export class RunningLines {
  private running?: Running;
  private readonly mark = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    // The themes' own highlights are as strong as a selection without the focus, and would hide it.
    backgroundColor: '#3794ff14',
    borderColor: new vscode.ThemeColor('focusBorder'),
    borderStyle: 'solid',
    borderWidth: '0 0 0 3px',
    overviewRulerColor: new vscode.ThemeColor('focusBorder'),
    overviewRulerLane: vscode.OverviewRulerLane.Left,
  });
  private readonly subscriptions = vscode.Disposable.from(
    this.mark,
    vscode.window.onDidChangeVisibleTextEditors(() => this.show(this.running)),
  );

  /** Lines of an older version are not set again, since the marks that are there have moved with the text. */
  show(running: Running | undefined): void {
    this.running = running;
    for (const editor of vscode.window.visibleTextEditors) {
      const { uri, version } = editor.document;
      const lines = uri.toString() === running?.uri ? running.lines : [];
      if (lines.length > 0 && version !== running?.version) continue;
      editor.setDecorations(
        this.mark,
        lines.map((line) => new vscode.Range(line, 0, line, 0)),
      );
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
