import * as vscode from 'vscode';

/** A quick look that may say yes too often: the server decides. */
export function isAnimationConfig(document: vscode.TextDocument): boolean {
  return ['json', 'jsonc'].includes(document.languageId) && /"(designFps|requiredStates)"\s*:/.test(document.getText());
}

/** Keeps the list of files whose title bar shows the preview button, which the manifest reads. */
export function markAnimationConfigs(context: vscode.ExtensionContext): void {
  const mark = (): void => {
    const configs = vscode.window.visibleTextEditors.map(({ document }) => document).filter(isAnimationConfig);
    // `resourcePath` is written in the one way on a local Windows disk, and in the other over a remote connection.
    const paths = configs.flatMap(({ uri }) => [uri.fsPath, uri.path]);
    void vscode.commands.executeCommand('setContext', 'juben.animationConfigs', paths);
  };
  context.subscriptions.push(
    vscode.window.onDidChangeVisibleTextEditors(mark),
    vscode.workspace.onDidSaveTextDocument(mark),
  );
  mark();
}
