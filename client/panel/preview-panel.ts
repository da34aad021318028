import * as vscode from 'vscode';
import { State, type LanguageClient } from 'vscode-languageclient/node.js';
import type { ShownCharacter } from '../../core/panel/character/preview.js';
import type { Memory } from '../../core/panel/messages.js';
import type { Built } from '../../core/panel/preview.js';
import { isAnimationConfig } from '../animation-configs.js';
import { Exporter } from '../export/exporter.js';
import { newEffect } from '../particles/new-effect.js';
import { isParticleFile } from '../particles/particle-files.js';
import { exportToSpine } from '../particles/spine-export.js';
import { scriptAtHand } from '../scripts.js';
import { reach } from '../walkthrough.js';
import { isCharacterFile } from './character-files.js';
import { PreviewView } from './preview-view.js';

const VIEW_TYPE = 'juben.preview';

/** There is one panel in a window, and it follows the writer from file to file. */
export function registerPreviewPanel(
  context: vscode.ExtensionContext,
  client: LanguageClient,
  onBuilt: vscode.Event<Built>,
): void {
  let view: PreviewView | undefined;

  const adopt = (panel: vscode.WebviewPanel): PreviewView => {
    panel.onDidDispose(() => (view = undefined));
    return (view = new PreviewView(panel, context.extensionUri, client));
  };

  const shownView = (): PreviewView => {
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    view?.showBeside();
    return view ?? adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Juben', beside));
  };

  /** It is given a file by a menu, or a row by the tree of art. */
  const showCharacter = (from?: vscode.Uri | { readonly shows?: ShownCharacter }): void => {
    const shown = from instanceof vscode.Uri ? from : (from?.shows ?? vscode.window.activeTextEditor?.document.uri);
    if (shown) shownView().showCharacter(shown);
  };

  const open = async (uri?: unknown): Promise<void> => {
    const document =
      uri instanceof vscode.Uri
        ? await vscode.workspace.openTextDocument(uri)
        : (vscode.window.activeTextEditor ?? (await scriptAtHand()))?.document;
    shownView().follow(document);
    if (document && isCharacterFile(document.uri) && !isAnimationConfig(document)) view?.showCharacter(document.uri);
    reach('openedPreview');
  };

  /** A lens names a script and a time. A menu names at most a file, and means the cursor's line. */
  const playFrom = async (uri?: unknown, atMs?: unknown): Promise<void> => {
    if (typeof uri === 'string' && typeof atMs === 'number') {
      await open(vscode.Uri.parse(uri));
      view?.play({ atMs });
      return;
    }
    const editor = await scriptAtHand();
    await open(editor?.document.uri);
    if (editor) view?.play({ line: editor.selection.active.line });
  };

  const exportFilm = async (named?: unknown): Promise<void> => {
    const uri = named instanceof vscode.Uri ? named : (view?.focusedScript ?? (await scriptAtHand())?.document.uri);
    await new Exporter(context.extensionUri, client).export(uri, uri && view?.marksIn(uri));
  };

  const exportSpine = (named?: unknown): Promise<void> => {
    const active = vscode.window.activeTextEditor?.document.uri;
    const atHand = active && isParticleFile(active) ? active : view?.shownParticles;
    return exportToSpine(client, named instanceof vscode.Uri ? named : atHand);
  };

  /** The panel opens by itself once for each file, so a writer who closes it is left in peace. */
  const offered = new Set<string>();
  const offerEditor = (editor: vscode.TextEditor | undefined): void => {
    if (!editor || !isParticleFile(editor.document.uri)) return;
    const { document } = editor;
    const isPlain = vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputText;
    if (!isPlain || offered.has(document.uri.toString())) return;
    offered.add(document.uri.toString());
    const hasPanel = vscode.window.tabGroups.all.some(({ tabs }) =>
      tabs.some(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE)),
    );
    if (!hasPanel) shownView().follow(document);
  };

  const restore = (panel: vscode.WebviewPanel, memory: Memory | undefined): Promise<void> => {
    // A hidden panel is restored only when it is shown, and by then the command may have opened another.
    if (view) panel.dispose();
    else adopt(panel).resume(memory?.uri);
    return Promise.resolve();
  };

  context.subscriptions.push(
    vscode.commands.registerCommand('juben.openPreview', open),
    vscode.commands.registerCommand('juben.showCharacter', showCharacter),
    vscode.commands.registerCommand('juben.playFrom', playFrom),
    vscode.commands.registerCommand('juben.export', exportFilm),
    vscode.commands.registerCommand('juben.exportSpine', exportSpine),
    vscode.commands.registerCommand('juben.newParticles', () => newEffect(context.extensionUri)),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: restore }),
    vscode.window.onDidChangeActiveTextEditor(offerEditor),
    onBuilt(({ uri }) => view?.built(vscode.Uri.parse(uri))),
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) view?.refresh();
    }),
  );
  offerEditor(vscode.window.activeTextEditor);
}
