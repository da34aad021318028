import { DocumentState, type LangiumDocument, URI } from 'langium';
import { startLanguageServer } from 'langium/lsp';
import type { Connection } from 'vscode-languageserver';
import { frameCount } from '../core/film/film.js';
import { CHARACTERS_PREVIEW_REQUEST } from '../core/panel/character/preview.js';
import type { Wants } from '../core/panel/messages.js';
import { PARTICLES_PREVIEW_REQUEST, SPINE_EXPORT_REQUEST } from '../core/panel/particles/preview.js';
import {
  type Built,
  BUILT_NOTIFICATION,
  LEDGER_PREVIEW_REQUEST,
  SCRIPT_PREVIEW_REQUEST,
} from '../core/panel/preview.js';
import { INVENTORY_REQUEST } from '../core/project/inventory.js';
import { NEW_PROJECT_REQUEST } from '../core/project/template.js';
import { inventoriesOf } from './inventory/inventory.js';
import { serveDirections } from './editing/directions.js';
import { createServices, type SharedServices } from './module.js';
import { createProject } from './new-project.js';
import { charactersPreview, ledgerPreviews, particlesPreview, scriptPreview } from './preview.js';
import { spineOutcome } from './spine-export.js';
import { analysisOf } from './script/script-document.js';
import { serveSpeech } from './speech/requests.js';

const POLL_MS = 1000;
const SETTINGS_SECTION = 'juben';

/** Follows the editor's setting `juben.strict`, whether the editor waits to be asked or sends it. */
function followStrictSetting({ workspace }: SharedServices): void {
  const { ConfigurationProvider, DocumentBuilder, Projects } = workspace;
  const follow = async (): Promise<void> => {
    const strict: unknown = await ConfigurationProvider.getConfiguration(SETTINGS_SECTION, 'strict');
    if (Projects.setStrict(strict === true)) await DocumentBuilder.rebuild([]);
  };
  ConfigurationProvider.onConfigurationSectionUpdate(() => void follow().catch(console.error));
  follow().catch(console.error);
}

function builtOf(document: LangiumDocument): Built {
  const film = analysisOf(document)?.film;
  const length = film && { durationMs: film.durationMs, frames: frameCount(film), fps: film.fps };
  return { uri: document.uri.toString(), length };
}

/** Runs the language server on a connection. */
export function serve(connection: Connection): void {
  const services = createServices({ connection });
  const { DocumentBuilder, LangiumDocuments, Projects } = services.workspace;
  let lingering: URI | undefined;

  /** A panel can outlive its script's editor, so the last closed file that one asked for stays built. */
  async function built(uri: URI): Promise<LangiumDocument | undefined> {
    await DocumentBuilder.settled();
    const known = LangiumDocuments.getDocument(uri);
    if (known || uri.scheme !== 'file') return known;
    if (lingering) DocumentBuilder.release(lingering);
    return DocumentBuilder.hold((lingering = uri));
  }

  connection.onRequest(SCRIPT_PREVIEW_REQUEST, async ({ uri, rigs }: { uri: string } & Wants) => {
    const document = await built(URI.parse(uri));
    return document ? scriptPreview(document, { rigs }) : null;
  });
  connection.onRequest(LEDGER_PREVIEW_REQUEST, async ({ uri }: { uri: string }) => {
    const document = await built(URI.parse(uri));
    return document ? ledgerPreviews(document, Projects) : [];
  });
  connection.onRequest(CHARACTERS_PREVIEW_REQUEST, async ({ uri, ...wants }: { uri: string } & Wants) => {
    await DocumentBuilder.settled();
    return charactersPreview(URI.parse(uri), Projects, wants);
  });
  connection.onRequest(PARTICLES_PREVIEW_REQUEST, async ({ uri }: { uri: string }) => {
    const document = await built(URI.parse(uri));
    return document ? particlesPreview(document, Projects) : null;
  });
  connection.onRequest(SPINE_EXPORT_REQUEST, async ({ uri }: { uri: string }) =>
    spineOutcome(await built(URI.parse(uri)), Projects),
  );
  connection.onRequest(INVENTORY_REQUEST, ({ uris }: { uris: string[] }) => inventoriesOf(services, uris));
  connection.onRequest(NEW_PROJECT_REQUEST, createProject);
  serveDirections(connection, services, built);
  serveSpeech(connection, services, built);
  followStrictSetting(services);
  const polling = DocumentBuilder.pollDisk(POLL_MS);
  connection.onShutdown(() => polling.dispose());
  // These two read the cursor's line, so they need not wait for a long script's build.
  startLanguageServer(services, { CompletionProvider: DocumentState.Changed, SignatureHelp: DocumentState.Changed });
  // Listeners run in the order that they were added, so the diagnostics are out before a panel asks for the film.
  DocumentBuilder.onDocumentPhase(DocumentState.Validated, (document) => {
    void connection.sendNotification(BUILT_NOTIFICATION, builtOf(document));
  });
}
