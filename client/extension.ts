import * as vscode from 'vscode';
import { LanguageClient, State, TransportKind } from 'vscode-languageclient/node.js';
import { type Built, BUILT_NOTIFICATION } from '../core/panel/preview.js';
import { isAnimationConfig, markAnimationConfigs } from './animation-configs.js';
import { registerArtTree } from './assets/art-tree.js';
import { reopenMisreadFiles } from './encodings.js';
import { showFilmLength } from './film-length.js';
import { linkToManual, registerManual } from './manual.js';
import { registerNewProject } from './new-project.js';
import { suggestInPairedBrackets } from './paired-brackets.js';
import { isCharacterFile } from './panel/character-files.js';
import { registerPreviewPanel } from './panel/preview-panel.js';
import { isParticleFile } from './particles/particle-files.js';
import { registerRewrites } from './rewrites.js';
import { isScript } from './scripts.js';
import { registerVoices } from './speech/voices.js';
import { registerWalkthrough } from './walkthrough.js';

/** The port that .vscode/launch.json attaches to. */
const INSPECT = '--inspect=127.0.0.1:6009';

let client: LanguageClient | undefined;

const isOurs = (document: vscode.TextDocument): boolean =>
  isScript(document) ||
  /[\\/]juben\.json$/.test(document.fileName) ||
  isAnimationConfig(document) ||
  isParticleFile(document.uri) ||
  isCharacterFile(document.uri);

export function activate(context: vscode.ExtensionContext): void {
  const server = { module: context.asAbsolutePath('dist/server.cjs'), transport: TransportKind.ipc };
  // The server registers the file watchers that it needs, for scripts, configs and assets.
  client = new LanguageClient(
    'juben',
    'Juben',
    { run: server, debug: { ...server, options: { execArgv: [INSPECT] } } },
    {
      documentSelector: [
        { language: 'juben', scheme: 'file' },
        { language: 'juben', scheme: 'untitled' },
        { language: 'json', scheme: 'file' },
        { language: 'jsonc', scheme: 'file' },
      ],
      middleware: { handleDiagnostics: (uri, diagnostics, next): void => next(uri, linkToManual(diagnostics)) },
    },
  );
  // The client takes one handler for each notification.
  const built = new vscode.EventEmitter<Built>();
  context.subscriptions.push(
    built,
    client.onNotification(BUILT_NOTIFICATION, (news: Built) => built.fire(news)),
  );
  registerPreviewPanel(context, client, built.event);
  showFilmLength(context, built.event);
  registerArtTree(context, client, built.event);
  registerRewrites(context, client);
  registerVoices(context, client);
  registerManual(context);
  registerWalkthrough(context);
  registerNewProject(context, client);
  suggestInPairedBrackets(context);
  reopenMisreadFiles(context, isOurs);
  markAnimationConfigs(context);
  startWhenNeeded(context, client);
}

export async function deactivate(): Promise<void> {
  if (client?.state === State.Running) await client.stop();
}

/** Any JSON file activates the extension, since a config may have any name. Other people's projects get no server. */
function startWhenNeeded(context: vscode.ExtensionContext, client: LanguageClient): void {
  let started = false;
  const start = (): void => {
    if (started) return;
    started = true;
    // The client shows its own failure to the user.
    client.start().catch(() => undefined);
  };
  const startFor = (document: vscode.TextDocument): void => {
    if (started) return;
    if (isOurs(document)) start();
  };
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeTextDocument(({ document }) => startFor(document)),
    vscode.commands.registerCommand('juben.restartServer', () =>
      client.isRunning() ? client.restart() : client.start(),
    ),
  );
  vscode.workspace.textDocuments.forEach(startFor);
  void vscode.workspace.findFiles('**/{*.juben,juben.json}', '**/node_modules/**', 1).then((found) => {
    if (found.length > 0) start();
  });
}
