import type { LangiumDocument } from 'langium';
import type { DocumentSymbolProvider } from 'langium/lsp';
import { SymbolKind, type DocumentSymbol, type SymbolInformation } from 'vscode-languageserver';
import type { SymbolType } from '../../../core/build/analysis.js';
import { inFile, type Block, type Clause } from '../../../core/syntax/script.js';
import type { SharedServices } from '../../module.js';
import { rangeOf } from '../../ranges.js';
import { SYMBOL_TYPES } from './cards/names.js';
import { isDeclaration, Occurrences, type Occurrence } from './places/occurrences.js';
import { lengthInBrief } from './places/runs.js';

export const SYMBOL_KINDS: Readonly<Record<SymbolType, SymbolKind>> = {
  actor: SymbolKind.Variable,
  tag: SymbolKind.Enum,
  shot: SymbolKind.Module,
  action: SymbolKind.Function,
  code: SymbolKind.Operator,
  loop: SymbolKind.Event,
};

class OutlineWalk {
  private readonly listed = new Set<unknown>();

  constructor(
    private readonly document: LangiumDocument,
    private readonly occurrences: Occurrences,
  ) {}

  entriesIn(block: Block | undefined): DocumentSymbol[] {
    return block?.sentences.flat(2).flatMap((clause) => this.entriesOf(clause)) ?? [];
  }

  /** A block that has no name leaves its entries to the one around it. */
  private entriesOf(clause: Clause): DocumentSymbol[] {
    const own = this.occurrences.inClause(clause).flatMap((each) => (isDeclaration(each) ? this.entryOf(each) : []));
    const children = this.entriesIn(clause.block);
    return own[0] && clause.block ? [{ ...own[0], children }] : [...own, ...children];
  }

  private entryOf(occurrence: Occurrence): DocumentSymbol[] {
    const { clause, entity, symbol } = occurrence;
    if (!symbol || (symbol.type === 'tag' && this.listed.has(symbol))) return [];
    this.listed.add(symbol);
    const { type, name, kind } = symbol;
    const isActor = type === 'actor' || type === 'tag';
    const { start, end } = inFile(clause, isActor ? entity : clause.read);
    return [
      {
        name,
        kind: SYMBOL_KINDS[type],
        detail: isActor
          ? ((type === 'actor' ? kind : undefined) ?? SYMBOL_TYPES[type])
          : lengthInBrief(this.occurrences.analysis, clause, type, name),
        range: rangeOf(this.document, { start, end: Math.max(end, clause.block?.end ?? clause.code?.end ?? 0) }),
        selectionRange: rangeOf(this.document, occurrence),
      },
    ];
  }
}

function flatten(
  uri: string,
  entries: DocumentSymbol[],
  containerName?: string,
): (DocumentSymbol & SymbolInformation)[] {
  return entries.flatMap(({ children = [], ...entry }) => [
    { ...entry, containerName, location: { uri, range: entry.range } },
    ...flatten(uri, children, entry.name),
  ]);
}

export class ScriptOutlineProvider implements DocumentSymbolProvider {
  constructor(private readonly shared: SharedServices) {}

  getSymbols(document: LangiumDocument): DocumentSymbol[] {
    const occurrences = Occurrences.in(document);
    if (!occurrences) return [];
    const entries = new OutlineWalk(document, occurrences).entriesIn(occurrences.analysis.script.body);
    const nests = this.shared.lsp.LanguageServer.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
    return nests ? entries : flatten(document.textDocument.uri, entries);
  }
}
