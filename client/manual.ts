import * as vscode from 'vscode';

const OPEN_MANUAL = 'juben.openManual';
const INDEX = 'README';

/** The manual that the extension ships, in VS Code's own Markdown preview. It takes a page's name and a heading. */
export function registerManual(context: vscode.ExtensionContext): void {
  const open = async (page?: unknown, heading?: unknown): Promise<void> => {
    const name = typeof page === 'string' && /^\p{L}+$/u.test(page) ? page : INDEX;
    const file = vscode.Uri.joinPath(context.extensionUri, 'docs', 'manual', `${name}.md`);
    const fragment = typeof heading === 'string' ? heading : '';
    try {
      await vscode.commands.executeCommand('markdown.showPreviewToSide', file.with({ fragment }));
    } catch {
      // The Markdown preview is an extension, which can be turned off.
      const document = await vscode.workspace.openTextDocument(file);
      const at = document.positionAt(document.getText().search(`\n## ${fragment.replace(/[^\w-]/g, '')}\r?\n`) + 1);
      const selection = new vscode.Range(at, at);
      await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.Beside, selection });
    }
  };
  context.subscriptions.push(vscode.commands.registerCommand(OPEN_MANUAL, open));
}

/** The server links a code to a file, which VS Code would open as Markdown source, and at its top. */
export function linkToManual(diagnostics: vscode.Diagnostic[]): vscode.Diagnostic[] {
  for (const { code } of diagnostics) {
    if (typeof code !== 'object') continue;
    const query = encodeURIComponent(JSON.stringify(['诊断', code.value]));
    code.target = vscode.Uri.parse(`command:${OPEN_MANUAL}?${query}`);
  }
  return diagnostics;
}
