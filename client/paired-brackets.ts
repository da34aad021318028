import * as vscode from 'vscode';
import { isScript } from './scripts.js';

/** An input method steps back at once. A later step is the writer's own. */
const STEP_BACK_MS = 500;

const EMPTY_PAIR = /^(【】|［］|\[\])$/;

/**
 * Many input methods commit both brackets and then press ←. VS Code takes the closing one for what was typed and the
 * step for a reason to shut the list, so the list that belongs after 【 is opened here.
 */
export function suggestInPairedBrackets(context: vscode.ExtensionContext): void {
  let editedAt = -Infinity;
  let cursor: vscode.Position | undefined;
  context.subscriptions.push(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
      if (isScript(document) && contentChanges.length > 0) editedAt = reason ? -Infinity : performance.now();
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor: { document }, selections: [selection], kind }) => {
      const before = cursor;
      cursor = selection?.isEmpty ? selection.active : undefined;
      if (!cursor || cursor.character === 0 || !before?.isEqual(cursor.translate(0, 1))) return;
      if (kind === vscode.TextEditorSelectionChangeKind.Mouse || performance.now() - editedAt > STEP_BACK_MS) return;
      if (!isScript(document) || !EMPTY_PAIR.test(document.getText(new vscode.Range(cursor.translate(0, -1), before))))
        return;
      if (vscode.workspace.getConfiguration('editor', document).get('suggestOnTriggerCharacters'))
        void vscode.commands.executeCommand('editor.action.triggerSuggest', { auto: true });
    }),
  );
}
