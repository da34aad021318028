// Commands that ask the server for one kind of code action and apply it, as one step that can be undone.
import * as vscode from 'vscode';
import { CodeActionRequest, CodeActionResolveRequest, type LanguageClient } from 'vscode-languageclient/node.js';

async function rewrite(client: LanguageClient, kind: string, nothingToDo: string): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return;
  const { document, selection } = editor;
  const { version } = document;
  const { code2ProtocolConverter: toProtocol, protocol2CodeConverter: toCode } = client;
  const actions = await client.sendRequest(CodeActionRequest.type, {
    textDocument: toProtocol.asTextDocumentIdentifier(document),
    range: toProtocol.asRange(selection),
    context: { diagnostics: [], only: [kind] },
  });
  const action = actions?.find((offered) => 'kind' in offered && offered.kind === kind);
  if (!action || !('kind' in action)) {
    void vscode.window.showInformationMessage(nothingToDo);
    return;
  }
  const { edit } = action.edit ? action : await client.sendRequest(CodeActionResolveRequest.type, action);
  const edits = await toCode.asWorkspaceEdit(edit);
  // Edits that were worked out for an older text would land in the wrong places.
  if (edits && document.version === version && (await vscode.workspace.applyEdit(edits))) return;
  void vscode.window.showWarningMessage(vscode.l10n.t('The text changed meanwhile, so nothing was done. Try again.'));
}

export function registerRewrites(context: vscode.ExtensionContext, client: LanguageClient): void {
  context.subscriptions.push(
    vscode.commands.registerCommand('juben.fixAll', () =>
      rewrite(client, 'source.fixAll.juben', vscode.l10n.t('No mistake here has a fix that is certain.')),
    ),
    vscode.commands.registerCommand('juben.convertDialogue', () =>
      rewrite(
        client,
        'refactor.rewrite.dialogue',
        vscode.l10n.t('No dialogue was found. Each line should look like 小禾：你好'),
      ),
    ),
  );
}
