// The walkthrough's steps wait for context keys, so that each is ticked however the writer does it.
import * as vscode from 'vscode';
import { isScript } from './scripts.js';

type Milestone = 'openedScript' | 'openedPreview' | 'editedScript' | 'mendedScript';

const reached = new Set<Milestone>();

let woken: Thenable<unknown> | undefined;

/**
 * VS Code loads walkthroughs at their first use. Until then it misses a key that is set, and opens its own in place of
 * ours. Unticking a step that does not exist is a use that changes nothing.
 */
function wakeWalkthroughs(): Thenable<unknown> {
  return (woken ??= vscode.commands
    .executeCommand('welcome.markStepIncomplete', 'juben#none')
    .then(undefined, () => undefined));
}

export function reach(milestone: Milestone): void {
  if (reached.has(milestone)) return;
  reached.add(milestone);
  void wakeWalkthroughs().then(() => vscode.commands.executeCommand('setContext', `juben.${milestone}`, true));
}

export function registerWalkthrough(context: vscode.ExtensionContext): void {
  const broken = new WeakSet<vscode.TextDocument>();
  const opened = (document: vscode.TextDocument): void => {
    if (isScript(document)) reach('openedScript');
  };
  const checked = (): void => {
    if (reached.has('mendedScript')) return;
    for (const document of vscode.workspace.textDocuments.filter(isScript)) {
      const diagnostics = vscode.languages.getDiagnostics(document.uri);
      if (diagnostics.some(({ severity }) => severity === vscode.DiagnosticSeverity.Error)) broken.add(document);
      else if (broken.has(document)) reach('mendedScript');
    }
  };
  context.subscriptions.push(
    vscode.commands.registerCommand('juben.openWalkthrough', async () => {
      await wakeWalkthroughs();
      await vscode.commands.executeCommand('workbench.action.openWalkthrough', `${context.extension.id}#start`);
    }),
    vscode.workspace.onDidOpenTextDocument(opened),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (isScript(document) && contentChanges.length > 0) reach('editedScript');
    }),
    vscode.languages.onDidChangeDiagnostics(checked),
  );
  vscode.workspace.textDocuments.forEach(opened);
}
