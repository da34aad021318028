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
import { restartingHandler, startWhenNeeded } from './server-life.js';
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
      errorHandler: restartingHandler(),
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
  startWhenNeeded(context, client, isOurs);
}

export async function deactivate(): Promise<void> {
  if (client?.state === State.Running) await client.stop();
}
