import * as vscode from 'vscode';

export const isScript = (document: vscode.TextDocument): boolean => document.languageId === 'juben';

/** The script that a command means, brought into view. A button in the walkthrough is pressed with no editor active. */
export async function scriptAtHand(): Promise<vscode.TextEditor | undefined> {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const shown = [activeTextEditor, ...visibleTextEditors].find((editor) => editor && isScript(editor.document));
  if (shown) return shown;
  const uri =
    vscode.workspace.textDocuments.findLast(isScript)?.uri ??
    (await vscode.workspace.findFiles('**/*.juben', '**/node_modules/**', 1))[0];
  return uri && vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside, preview: false });
}
