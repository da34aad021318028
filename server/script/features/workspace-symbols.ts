import { interruptAndCheck, URI, UriUtils, Cancellation } from 'langium';
import type { WorkspaceSymbolProvider } from 'langium/lsp';
import type { Range, WorkspaceSymbol, WorkspaceSymbolParams } from 'vscode-languageserver';
import type { SymbolType } from '../../../core/build/analysis.js';
import { inFile, type Script } from '../../../core/syntax/script.js';
import { LineIndex } from '../../../core/text/line-index.js';
import { BUILT_INS } from '../../../core/vocabulary/built-ins.js';
import type { CommandId } from '../../../core/vocabulary/commands.js';
import type { SharedServices } from '../../module.js';
import { scriptsIn } from '../../workspace/project-layout.js';
import { ScriptParser } from '../parser.js';
import { isScriptDocument, scriptOf, type ScriptRoot } from '../script-document.js';
import { SYMBOL_TYPES } from './cards/names.js';
import { FAR_WORSE, matchCost, queryOf } from './completion/matcher.js';
import { SYMBOL_KINDS } from './outline.js';

const MOST_RESULTS = 500;

const GIVES: Partial<Record<CommandId, readonly [type: SymbolType, slot: number]>> = {
  shot: ['shot', 0],
  action: ['action', 0],
  code: ['code', 0],
  asyncLoop: ['loop', 0],
  create: ['actor', 1],
  createMany: ['tag', 2],
  tag: ['tag', 1],
  enter: ['actor', 0],
  say: ['actor', 0],
};

interface GivenName {
  readonly type: SymbolType;
  readonly name: string;
  readonly range: Range;
}

/** The names that a script gives, by its text alone: a search must not wait for every script to be built. */
function namesGivenIn({ text, clauses }: Script): GivenName[] {
  const lines = new LineIndex(text);
  const names = new Map<string, GivenName>();
  for (const clause of clauses) {
    const { phrase } = clause.read;
    const gives = phrase && GIVES[phrase.command.id];
    if (!gives) continue;
    const [type, slot] = gives;
    const isUse = phrase.command.id === 'enter' || phrase.command.id === 'say';
    for (const { name, number, owned, inner } of phrase.operands[slot]?.entities ?? []) {
      if (owned || number !== undefined || names.has(`${type} ${name}`)) continue;
      if (isUse && (BUILT_INS.find(name) ?? names.has(`tag ${name.replace(/\d+$/, '')}`))) continue;
      const { start, end } = inFile(clause, inner);
      names.set(`${type} ${name}`, {
        type,
        name,
        range: { start: lines.positionAt(start), end: lines.positionAt(end) },
      });
    }
  }
  return [...names.values()];
}

export class ScriptSymbolSearch implements WorkspaceSymbolProvider {
  private readonly ofOpen = new WeakMap<Script, GivenName[]>();
  /** A parser of its own, so that closed scripts do not push the lines of open ones out of memory. */
  private parser?: ScriptParser;

  constructor(private readonly shared: SharedServices) {}

  async getSymbols(
    { query: typed }: WorkspaceSymbolParams,
    token = Cancellation.CancellationToken.None,
  ): Promise<WorkspaceSymbol[]> {
    const query = queryOf(typed.replace(/[【】[\]]/g, ''));
    const matches: (GivenName & { uri: URI; cost: number })[] = [];
    for (const uri of this.scripts()) {
      await interruptAndCheck(token);
      for (const given of this.namesIn(uri)) {
        const cost = matchCost(query, given.name);
        if (cost < Infinity) matches.push({ ...given, uri, cost });
      }
    }
    matches.sort((a, b) => a.cost - b.cost);
    return matches
      .filter(({ cost }) => cost < (matches[0]?.cost ?? 0) + FAR_WORSE)
      .slice(0, MOST_RESULTS)
      .map(({ type, name, range, uri }) => ({
        name: this.labelOf(name, typed.trim()),
        kind: SYMBOL_KINDS[type],
        containerName: SYMBOL_TYPES[type],
        location: { uri: uri.toString(), range },
      }));
  }

  /** An editor's symbol picker filters the answer again by its letters, and would drop whatever pinyin found. */
  private labelOf(name: string, typed: string): string {
    const hasPicker = this.shared.lsp.LanguageServer.client.workspace?.symbol !== undefined;
    return hasPicker && !name.toLowerCase().includes(typed.toLowerCase()) ? `${name} · ${typed}` : name;
  }

  /** The open scripts, those of their projects, and those in the window's folders. */
  private scripts(): URI[] {
    const { LangiumDocuments, WorkspaceManager, Projects, ProjectFiles } = this.shared.workspace;
    const open = LangiumDocuments.all
      .filter(isScriptDocument)
      .map(({ uri }) => uri)
      .toArray();
    const roots = [
      ...(WorkspaceManager.workspaceFolders ?? []).map(({ uri }) => ({ uri: URI.parse(uri), marked: true })),
      ...open.flatMap((uri) => Projects.of(uri).root ?? []),
    ];
    const uris = [...open, ...roots.flatMap((root) => scriptsIn(ProjectFiles, root))];
    return [...new Map(uris.map((uri) => [UriUtils.normalize(uri), uri])).values()];
  }

  private namesIn(uri: URI): readonly GivenName[] {
    const { LangiumDocuments, ProjectFiles } = this.shared.workspace;
    const document = LangiumDocuments.getDocument(uri);
    if (!document || !isScriptDocument(document)) {
      this.parser ??= new ScriptParser(this.shared.ServiceRegistry.getServices(uri));
      return ProjectFiles.read(uri, this.readClosed) ?? [];
    }
    const script = scriptOf(document);
    if (!this.ofOpen.has(script)) this.ofOpen.set(script, namesGivenIn(script));
    return this.ofOpen.get(script) ?? [];
  }

  private readonly readClosed = (text: string): GivenName[] | undefined =>
    this.parser && namesGivenIn(this.parser.parse<ScriptRoot>(text).value.script);
}
