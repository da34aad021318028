// Starts the language server, and brings it back when it has ended or hangs.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as vscode from 'vscode';
import {
  CloseAction,
  type CloseHandlerResult,
  ErrorAction,
  type ErrorHandler,
  type LanguageClient,
} from 'vscode-languageclient/node.js';
import { oneAtATime } from '../core/panel/one-at-a-time.js';

/** A server that ends more often than this within the span would only end again. */
const MOST_RESTARTS = 4;
const RESTART_SPAN_MS = 3 * 60_000;

async function offerRestart(): Promise<void> {
  const message = vscode.l10n.t(
    'Juben has stopped several times in a row, so scripts are not checked and the preview stands still. Your text is safe.',
  );
  if (await vscode.window.showErrorMessage(message, vscode.l10n.t('Restart')))
    await vscode.commands.executeCommand('juben.restartServer');
}

/** The library's own handler speaks only English, reports each broken pipe, and offers no way back once it gives up. */
export function restartingHandler(): ErrorHandler {
  let ends: number[] = [];
  return {
    error: () => ({ action: ErrorAction.Continue, handled: true }),
    closed(): CloseHandlerResult {
      const now = performance.now();
      ends = [...ends.filter((at) => now - at < RESTART_SPAN_MS), now];
      if (ends.length <= MOST_RESTARTS) return { action: CloseAction.Restart, handled: true };
      ends = [];
      void offerRestart();
      return { action: CloseAction.DoNotRestart, handled: true };
    },
  };
}

async function restart(client: LanguageClient): Promise<void> {
  // The library ends a server that hangs with a shell script, which a bundle does not have.
  const { _serverProcess: server } = client as unknown as { _serverProcess?: ChildProcess };
  if (client.isRunning()) {
    await client.stop().catch(async () => {
      if (server?.kill('SIGKILL')) await once(server, 'close');
    });
  }
  await client.start();
}

/** Any JSON file activates the extension, since a config may have any name. Other people's projects get no server. */
export function startWhenNeeded(
  context: vscode.ExtensionContext,
  client: LanguageClient,
  isOurs: (document: vscode.TextDocument) => boolean,
): void {
  let started = false;
  const start = (): void => {
    if (started) return;
    started = true;
    // The client shows its own failure to the user.
    client.start().catch(() => undefined);
  };
  const startFor = (document: vscode.TextDocument): void => {
    if (!started && isOurs(document)) start();
  };
  const restartInTurn = oneAtATime(() => restart(client));
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeTextDocument(({ document }) => startFor(document)),
    vscode.commands.registerCommand('juben.restartServer', restartInTurn),
  );
  vscode.workspace.textDocuments.forEach(startFor);
  void vscode.workspace.findFiles('**/{*.juben,juben.json}', '**/node_modules/**', 1).then((found) => {
    if (found.length > 0) start();
  });
}
