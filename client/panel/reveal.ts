import * as vscode from 'vscode';
import { spanWithin } from '../../core/panel/graph/origins.js';
import type { FromPanel } from '../../core/panel/messages.js';
import type { SourceRange } from '../../core/panel/preview.js';

/** Where the file is already open; failing that, a group that does not hold the panel. */
function columnFor(uri: string, panelColumn: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const isFile = (tab?: vscode.Tab): boolean =>
    tab?.input instanceof vscode.TabInputText && tab.input.uri.toString() === uri;
  const groups = vscode.window.tabGroups.all;
  const others = groups.filter(({ viewColumn }) => viewColumn !== panelColumn);
  const group =
    others.find(({ activeTab }) => isFile(activeTab)) ??
    [...others, ...groups].find(({ tabs }) => tabs.some(isFile)) ??
    others[0];
  return group?.viewColumn ?? vscode.ViewColumn.Beside;
}

export function showFile(
  uri: string,
  panelColumn: vscode.ViewColumn | undefined,
  preserveFocus: boolean,
): Thenable<vscode.TextEditor> {
  const file = vscode.Uri.parse(uri);
  return vscode.window.showTextDocument(file, { viewColumn: columnFor(file.toString(), panelColumn), preserveFocus });
}

/** Selects a range, with the cursor at its start. The focus stays in the panel, so that its keys go on working. */
export async function revealRange(
  uri: string,
  range: SourceRange,
  panelColumn: vscode.ViewColumn | undefined,
): Promise<void> {
  const editor = await showFile(uri, panelColumn, true);
  const { start, end } = new vscode.Range(...range);
  editor.selection = new vscode.Selection(end, start);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

export async function revealOrigin(
  { root, origin, within }: Extract<FromPanel, { type: 'reveal-origin' }>,
  panelColumn: vscode.ViewColumn | undefined,
): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.joinPath(vscode.Uri.parse(root), origin.path));
  const { start, end } = spanWithin(document.getText(), origin, within);
  const [from, to] = [document.positionAt(start), document.positionAt(end)];
  await revealRange(document.uri.toString(), [from.line, from.character, to.line, to.character], panelColumn);
}
