import { DocumentState, type LangiumDocument, URI } from 'langium';
import { startLanguageServer } from 'langium/lsp';
import type { Connection } from 'vscode-languageserver';
import { BUILT_NOTIFICATION, LEDGER_PREVIEW_REQUEST, SCRIPT_PREVIEW_REQUEST } from '../core/panel/preview.js';
import { createServices } from './module.js';
import { ledgerPreviews, scriptPreview } from './preview.js';

const POLL_MS = 1000;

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

  connection.onRequest(SCRIPT_PREVIEW_REQUEST, async ({ uri }: { uri: string }) => {
    const document = await built(URI.parse(uri));
    return document ? scriptPreview(document) : null;
  });
  connection.onRequest(LEDGER_PREVIEW_REQUEST, async ({ uri }: { uri: string }) => {
    const document = await built(URI.parse(uri));
    return document ? ledgerPreviews(document, Projects) : [];
  });
  const polling = DocumentBuilder.pollDisk(POLL_MS);
  connection.onShutdown(() => polling.dispose());
  startLanguageServer(services);
  // Listeners run in the order that they were added, so the diagnostics are out before a panel asks for the film.
  DocumentBuilder.onDocumentPhase(DocumentState.Validated, ({ uri }) => {
    void connection.sendNotification(BUILT_NOTIFICATION, { uri: uri.toString() });
  });
}
