import { DocumentState, eagerLoad, type LangiumDocument } from 'langium';
import { createRequestHandler, DefaultLanguageServer, type LangiumServices } from 'langium/lsp';
import {
  DocumentFormattingRequest,
  DocumentRangeFormattingRequest,
  type ClientCapabilities,
  type ColorInformation,
  type ColorPresentation,
  type ColorPresentationParams,
  type Connection,
  type DocumentColorParams,
  type InitializedParams,
  type InitializeParams,
  type InitializeResult,
} from 'vscode-languageserver';
import { CODE_ACTION_KINDS } from './code-actions/fixes.js';
import { WRITE_GRAPH } from './config/animation/starter-action.js';
import { JubenLanguageMetaData } from './generated/module.js';
import { isScriptDocument } from './script/script-document.js';

/** Langium has no service for colour swatches. */
export interface ColourProvider {
  getColours(document: LangiumDocument): ColorInformation[];
  getPresentations(document: LangiumDocument, params: ColorPresentationParams): ColorPresentation[];
}

export interface AddedServices {
  readonly lsp: { readonly ColourProvider?: ColourProvider };
}

const coloursOf = (language: Partial<LangiumServices & AddedServices>): ColourProvider | undefined =>
  language.lsp?.ColourProvider;

/** A client that has gone, or turns a courtesy down, is no fault of the server's. */
async function tell(send: () => unknown): Promise<void> {
  try {
    await send();
  } catch {
    // There is nobody to report it to.
  }
}

export class LightLanguageServer extends DefaultLanguageServer {
  /** What the client said that it can do. */
  client: ClientCapabilities = {};

  override initialize(params: InitializeParams): Promise<InitializeResult> {
    this.client = params.capabilities;
    const connection = this.services.lsp.Connection;
    if (connection) {
      this.answerColours(connection);
      this.refreshWithProjects(connection);
    }
    return super.initialize(params);
  }

  override initialized(params: InitializedParams): void {
    super.initialized(params);
    const connection = this.services.lsp.Connection;
    if (!connection || !this.formatsScriptsOnly) return;
    const options = { documentSelector: [{ language: JubenLanguageMetaData.languageId }] };
    void tell(() => connection.client.register(DocumentFormattingRequest.type, options));
    void tell(() => connection.client.register(DocumentRangeFormattingRequest.type, options));
  }

  /** Loading each language whole would build parsers that are never used, such as Langium's own for completion. */
  protected override eagerLoadServices(): void {
    eagerLoad(this.services);
    // Features listen for the client's capabilities, so they must exist before those are announced.
    for (const language of this.services.ServiceRegistry.all) eagerLoad((language as LangiumServices).lsp);
  }

  protected override buildInitializeResult(params: InitializeParams): InitializeResult {
    const result = super.buildInitializeResult(params);
    const { capabilities } = result;
    capabilities.colorProvider = true;
    capabilities.codeActionProvider &&= { codeActionKinds: [...CODE_ACTION_KINDS, WRITE_GRAPH] };
    if (this.formatsScriptsOnly)
      capabilities.documentFormattingProvider = capabilities.documentRangeFormattingProvider = false;
    return result;
  }

  /** A formatter that is announced for every document makes an editor ask which one to use for JSON. */
  private get formatsScriptsOnly(): boolean {
    const { formatting, rangeFormatting } = this.client.textDocument ?? {};
    return formatting?.dynamicRegistration === true && rangeFormatting?.dynamicRegistration === true;
  }

  private answerColours(connection: Connection): void {
    connection.onDocumentColor(
      createRequestHandler(
        (language, document, _params: DocumentColorParams) => coloursOf(language)?.getColours(document) ?? [],
        this.services,
        DocumentState.Validated,
      ),
    );
    connection.onColorPresentation(
      createRequestHandler(
        (language, document, params: ColorPresentationParams) =>
          coloursOf(language)?.getPresentations(document, params) ?? [],
        this.services,
        DocumentState.Validated,
      ),
    );
  }

  /** An editor asks again by itself after an edit, but cannot know that another file has changed the times in a document. */
  private refreshWithProjects(connection: Connection): void {
    const versions = new WeakMap<LangiumDocument, number>();
    const { inlayHint, semanticTokens, codeLens } = this.client.workspace ?? {};
    this.services.workspace.DocumentBuilder.onDocumentPhase(DocumentState.Validated, (document) => {
      const { version } = document.textDocument;
      const isUnedited = versions.get(document) === version;
      versions.set(document, version);
      if (!isUnedited || !this.services.workspace.TextDocuments.get(document.uri)) return;
      if (inlayHint?.refreshSupport) void tell(() => connection.sendRequest('workspace/inlayHint/refresh'));
      if (!isScriptDocument(document)) return;
      if (semanticTokens?.refreshSupport) void tell(() => connection.sendRequest('workspace/semanticTokens/refresh'));
      if (codeLens?.refreshSupport) void tell(() => connection.sendRequest('workspace/codeLens/refresh'));
    });
  }
}
