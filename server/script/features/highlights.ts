import type { LangiumDocument } from 'langium';
import type { DocumentHighlightProvider } from 'langium/lsp';
import { DocumentHighlightKind, type DocumentHighlight, type DocumentHighlightParams } from 'vscode-languageserver';
import { rangeOf } from '../../ranges.js';
import { isDeclaration, occurrenceAt } from './places/occurrences.js';

export class ScriptHighlightProvider implements DocumentHighlightProvider {
  getDocumentHighlight(document: LangiumDocument, { position }: DocumentHighlightParams): DocumentHighlight[] {
    const found = occurrenceAt(document, position);
    return (found?.occurrences.like(found.occurrence) ?? []).map((each) => ({
      range: rangeOf(document, each),
      kind: isDeclaration(each) ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
    }));
  }
}
