// Every service that differs from Langium's own is named here.
import { createDefaultCoreModule, type DeepPartial, inject, type Module } from 'langium';
import {
  createDefaultSharedModule,
  type LangiumServices,
  type LangiumSharedServices,
  type PartialLangiumServices,
} from 'langium/lsp';
import type { Connection } from 'vscode-languageserver';
import { ConfigCodeActionProvider } from './config/code-actions.js';
import { ConfigCompletionProvider } from './config/completion.js';
import { CONFIG_LANGUAGE, ConfigParser } from './config/config-document.js';
import { ConfigDefinitionProvider } from './config/definition.js';
import { ConfigHoverProvider } from './config/hover.js';
import { ConfigInlayHintProvider } from './config/inlay-hints.js';
import { ParticleColourProvider } from './config/particles/colours.js';
import { ConfigValidator } from './config/validator.js';
import { JubenGeneratedModule, JubenGeneratedSharedModule } from './generated/module.js';
import { type AddedServices, LightLanguageServer } from './language-server.js';
import { ScriptCodeActionProvider } from './script/features/code-actions.js';
import { ScriptColourProvider } from './script/features/colours.js';
import { ScriptCompletionProvider } from './script/features/completion.js';
import { ScriptDefinitionProvider } from './script/features/definition.js';
import { ScriptFoldingProvider } from './script/features/folding.js';
import { ScriptFormatter } from './script/features/formatting.js';
import { ScriptHighlightProvider } from './script/features/highlights.js';
import { ScriptHoverProvider } from './script/features/hover.js';
import { ScriptInlayHintProvider } from './script/features/inlay-hints.js';
import { ScriptLensProvider } from './script/features/lenses.js';
import { ScriptOutlineProvider } from './script/features/outline.js';
import { ScriptReferencesProvider } from './script/features/references.js';
import { ScriptRenameProvider } from './script/features/rename.js';
import { ScriptSemanticTokenProvider } from './script/features/semantic-tokens.js';
import { ScriptSymbolSearch } from './script/features/workspace-symbols.js';
import { ScriptSignatureHelpProvider } from './script/features/signature-help.js';
import { ScriptParser } from './script/parser.js';
import { ScriptTokenBuilder } from './script/token-builder.js';
import { ScriptValidator } from './script/validator.js';
import { ProjectDocumentBuilder } from './workspace/document-builder.js';
import { decodingFileSystem } from './workspace/file-system.js';
import { OnDemandWorkspace } from './workspace/on-demand-workspace.js';
import { ProjectFiles } from './workspace/project-files.js';
import { Projects } from './workspace/projects.js';
import { LanguageRegistry } from './workspace/service-registry.js';
import { ProjectUpdateHandler } from './workspace/update-handler.js';

interface AddedSharedServices {
  readonly workspace: {
    readonly DocumentBuilder: ProjectDocumentBuilder;
    readonly ProjectFiles: ProjectFiles;
    readonly Projects: Projects;
  };
  readonly lsp: { readonly LanguageServer: LightLanguageServer };
}

export type SharedServices = AddedSharedServices & LangiumSharedServices;

export interface ServicesContext {
  /** Left out where there is no editor. */
  readonly connection?: Connection;
  /** Turns strict mode on in every project. */
  readonly strict?: boolean;
}

type LanguageModule = Module<LangiumServices, PartialLangiumServices & AddedServices>;

const sharedModule = (
  strict: boolean,
): Module<SharedServices, AddedSharedServices & DeepPartial<LangiumSharedServices>> => ({
  ServiceRegistry: (services) => new LanguageRegistry(services),
  workspace: {
    DocumentBuilder: (services) => new ProjectDocumentBuilder(services),
    WorkspaceManager: (services) => new OnDemandWorkspace(services),
    ProjectFiles: (services) => new ProjectFiles(services),
    Projects: (services) => new Projects(services.workspace.ProjectFiles, strict),
  },
  lsp: {
    LanguageServer: (services) => new LightLanguageServer(services),
    DocumentUpdateHandler: (services) => new ProjectUpdateHandler(services),
    WorkspaceSymbolProvider: (services) => new ScriptSymbolSearch(services),
  },
});

const scriptModule = (shared: SharedServices): LanguageModule => ({
  parser: {
    ParserConfig: () => ({ maxLookahead: 1 }),
    TokenBuilder: () => new ScriptTokenBuilder(),
    LangiumParser: (services) => new ScriptParser(services),
  },
  validation: {
    DocumentValidator: () => new ScriptValidator(shared.workspace.Projects),
  },
  lsp: {
    CompletionProvider: (services) => new ScriptCompletionProvider(services),
    HoverProvider: () => new ScriptHoverProvider(shared.workspace.Projects),
    DefinitionProvider: () => new ScriptDefinitionProvider(shared),
    ReferencesProvider: () => new ScriptReferencesProvider(),
    DocumentHighlightProvider: () => new ScriptHighlightProvider(),
    RenameProvider: (services) => new ScriptRenameProvider(services),
    DocumentSymbolProvider: () => new ScriptOutlineProvider(shared),
    FoldingRangeProvider: () => new ScriptFoldingProvider(),
    SemanticTokenProvider: () => new ScriptSemanticTokenProvider(),
    ColourProvider: () => new ScriptColourProvider(),
    InlayHintProvider: () => new ScriptInlayHintProvider(),
    CodeLensProvider: () => new ScriptLensProvider(),
    CodeActionProvider: (services) => new ScriptCodeActionProvider(services, shared),
    Formatter: () => new ScriptFormatter(),
    SignatureHelp: (services) => new ScriptSignatureHelpProvider(services),
  },
});

const configModule = (shared: SharedServices): LanguageModule => ({
  LanguageMetaData: () => CONFIG_LANGUAGE,
  parser: {
    AsyncParser: () => new ConfigParser(),
  },
  validation: {
    DocumentValidator: () => new ConfigValidator(shared.workspace.Projects),
  },
  lsp: {
    CompletionProvider: () => new ConfigCompletionProvider(shared),
    HoverProvider: () => new ConfigHoverProvider(shared.workspace.Projects),
    InlayHintProvider: () => new ConfigInlayHintProvider(shared.workspace.Projects),
    DefinitionProvider: () => new ConfigDefinitionProvider(shared),
    ColourProvider: () => new ParticleColourProvider(),
    CodeActionProvider: () => new ConfigCodeActionProvider(shared),
  },
});

/** The languages are in its `ServiceRegistry`. */
export function createServices({ connection, strict = false }: ServicesContext = {}): SharedServices {
  const shared: SharedServices = inject(
    createDefaultSharedModule({ connection, fileSystemProvider: decodingFileSystem }),
    JubenGeneratedSharedModule,
    sharedModule(strict),
  );
  // Langium's default LSP features follow cross-references in a syntax tree, which neither language has, so only the
  // core defaults are taken. Every language must name a grammar; configs are read by jsonc-parser and never consult it.
  for (const language of [scriptModule(shared), configModule(shared)]) {
    shared.ServiceRegistry.register(inject(createDefaultCoreModule({ shared }), JubenGeneratedModule, language));
  }
  return shared;
}
