import * as vscode from 'vscode';
import { clockOf } from '../core/panel/playhead.js';
import type { Built } from '../core/panel/preview.js';

/** Shows the length of the active script's film in the status bar. */
export function showFilmLength(context: vscode.ExtensionContext, onBuilt: vscode.Event<Built>): void {
  const lengths = new Map<string, Built['length']>();
  const item = vscode.window.createStatusBarItem('filmLength', vscode.StatusBarAlignment.Right, 101);
  item.name = vscode.l10n.t('Film length');

  const update = (): void => {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    // While the panel has the focus no editor is active, and the script beside it still counts.
    const uri = (activeTextEditor ? [activeTextEditor] : visibleTextEditors)
      .map(({ document }) => document.uri)
      .find((shown) => lengths.get(shown.toString()));
    const length = uri && lengths.get(uri.toString());
    if (!length) {
      item.hide();
      return;
    }
    const { durationMs, frames, fps } = length;
    item.text = `$(play-circle) ${clockOf(durationMs)}`;
    item.tooltip = vscode.l10n.t(
      'The film lasts {0} s: {1} frames at {2} fps. Click to watch it.',
      durationMs / 1000,
      frames,
      fps,
    );
    item.command = { title: vscode.l10n.t('Film length'), command: 'juben.openPreview', arguments: [uri] };
    item.show();
  };

  context.subscriptions.push(
    item,
    onBuilt(({ uri, length }) => {
      lengths.set(vscode.Uri.parse(uri).toString(), length);
      update();
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      lengths.delete(uri.toString());
      update();
    }),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.onDidChangeVisibleTextEditors(update),
  );
}
