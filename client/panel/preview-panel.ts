import * as vscode from 'vscode';
import { State, type LanguageClient } from 'vscode-languageclient/node.js';
import type { Memory } from '../../core/panel/messages.js';
import { BUILT_NOTIFICATION } from '../../core/panel/preview.js';
import { PreviewView } from './preview-view.js';

const VIEW_TYPE = 'juben.preview';

/** There is one panel in a window, and it follows the writer from file to file. */
export function registerPreviewPanel(context: vscode.ExtensionContext, client: LanguageClient): void {
  let view: PreviewView | undefined;

  const adopt = (panel: vscode.WebviewPanel): PreviewView => {
    panel.onDidDispose(() => (view = undefined));
    return (view = new PreviewView(panel, context.extensionUri, client));
  };

  const open = async (uri?: unknown): Promise<void> => {
    const document =
      uri instanceof vscode.Uri
        ? await vscode.workspace.openTextDocument(uri)
        : vscode.window.activeTextEditor?.document;
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    view?.showBeside();
    (view ?? adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Juben', beside))).follow(document);
  };

  const restore = (panel: vscode.WebviewPanel, memory: Memory | undefined): Promise<void> => {
    // A hidden panel is restored only when it is shown, and by then the command may have opened another.
    if (view) panel.dispose();
    else adopt(panel).resume(memory?.uri);
    return Promise.resolve();
  };

  context.subscriptions.push(
    vscode.commands.registerCommand('juben.openPreview', open),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: restore }),
    client.onNotification(BUILT_NOTIFICATION, ({ uri }: { uri: string }) => view?.built(vscode.Uri.parse(uri))),
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) view?.refresh();
    }),
  );
}
