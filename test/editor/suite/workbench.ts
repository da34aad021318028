// What the suite's tests do in the workbench, through VS Code's API.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { PATIENCE_MS } from '../driver/host.js';

export const inWorkspace = (file: string) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0]!.uri, file);

export async function write(file: string, text: string) {
  await vscode.workspace.fs.writeFile(inWorkspace(file), Buffer.from(text));
}

export const open = async (file: string) => vscode.window.showTextDocument(inWorkspace(file));

export async function openUntitled(content: string) {
  return vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'juben', content }));
}

export function rangeOf(document: vscode.TextDocument, text: string) {
  const start = document.getText().indexOf(text);
  assert.ok(start >= 0, `${text} is not in the document`);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + text.length));
}

export async function replace(editor: vscode.TextEditor, text: string, by: string) {
  assert.ok(await editor.edit((edit) => edit.replace(rangeOf(editor.document, text), by)));
}

/** Repeats a check until it stops throwing. It gives up before Mocha does, so that the failure says what was seen. */
export async function eventually(check: () => void | Promise<void>) {
  const deadline = Date.now() + PATIENCE_MS * 0.6;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

export const errorsIn = ({ uri }: vscode.TextDocument) =>
  vscode.languages.getDiagnostics(uri).filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error);

/** Waits until the document's errors stand on exactly these lines, which count from 0. */
export const expectErrorLines = (document: vscode.TextDocument, lines: number[]) =>
  eventually(() =>
    assert.deepEqual(
      errorsIn(document).map(({ range }) => range.start.line),
      lines,
    ),
  );

/** The Markdown of the hover just inside a piece of the text. */
export async function hoverOn(document: vscode.TextDocument, text: string) {
  const position = rangeOf(document, text).start.translate(0, 1);
  const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
    'vscode.executeHoverProvider',
    document.uri,
    position,
  );
  return hovers.flatMap(({ contents }) => contents.map((part) => (part as vscode.MarkdownString).value)).join('\n');
}

/** The labels that are offered at the end of a piece of the text. */
export async function completionsAfter(document: vscode.TextDocument, text: string) {
  const { items } = await vscode.commands.executeCommand<vscode.CompletionList>(
    'vscode.executeCompletionItemProvider',
    document.uri,
    rangeOf(document, text).end,
  );
  return items.map(({ label }) => (typeof label === 'string' ? label : label.label));
}
