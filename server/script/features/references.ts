import type { LangiumDocument } from 'langium';
import type { ReferencesProvider } from 'langium/lsp';
import type { Location, ReferenceParams } from 'vscode-languageserver';
import { rangeOf } from '../../ranges.js';
import { isDeclaration, occurrenceAt } from './places/occurrences.js';

/** A script stands alone, so all the uses of a name are in its own file. */
export class ScriptReferencesProvider implements ReferencesProvider {
  findReferences(document: LangiumDocument, { position, context }: ReferenceParams): Location[] {
    const found = occurrenceAt(document, position);
    return (found?.occurrences.like(found.occurrence) ?? [])
      .filter((each) => context.includeDeclaration || each.symbol?.external === true || !isDeclaration(each))
      .map((each) => ({ uri: document.textDocument.uri, range: rangeOf(document, each) }));
  }
}
