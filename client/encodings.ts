// VS Code guesses no encoding for JSON or for a short script, and takes GB18030 for GB2312, which loses rare
// characters and emoji. From 1.100 on an extension can reopen a file; before that, `wrong-encoding` tells the writer how.
import * as vscode from 'vscode';
import { decodeText } from '../core/text/decode.js';

/** What 1.100 added, which the typings of our oldest VS Code lack. */
type EncodedDocument = vscode.TextDocument & { readonly encoding?: string };
type Reopen = (uri: vscode.Uri, options: { encoding: string }) => Thenable<vscode.TextDocument>;

/** VS Code's name for the encoding that the command line reads these bytes in. A BOM, or plain ASCII, leaves no doubt. */
function encodingOf(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes);
  if (!/[^\0-\x7F]/.test(text)) return undefined;
  if (text === new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)) return 'utf8';
  return !text.includes('\uFFFD') && text === new TextDecoder('gb18030').decode(bytes) ? 'gb18030' : undefined;
}

async function reopenIfMisread(document: EncodedDocument): Promise<void> {
  if (document.encoding === undefined || document.uri.scheme !== 'file') return;
  const encoding = encodingOf(await vscode.workspace.fs.readFile(document.uri));
  if (encoding === undefined || document.isDirty || document.encoding.startsWith(encoding)) return;
  // Big5 is valid GB18030 too. A script whose brackets came out right in another encoding was read well.
  if (!document.encoding.startsWith('gb') && document.getText().includes('【')) return;
  await (vscode.workspace.openTextDocument as Reopen)(document.uri, { encoding });
}

/** It acts only when a file is opened, so an encoding that the writer picks afterwards stands. */
export function reopenMisreadFiles(
  context: vscode.ExtensionContext,
  isOurs: (document: vscode.TextDocument) => boolean,
): void {
  const opened = (document: vscode.TextDocument): void => {
    // A file that is gone or edited by now stays as it is.
    if (isOurs(document)) reopenIfMisread(document).catch(() => undefined);
  };
  context.subscriptions.push(vscode.workspace.onDidOpenTextDocument(opened));
  vscode.workspace.textDocuments.forEach(opened);
}
