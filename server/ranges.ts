import type { LangiumDocument } from 'langium';
import type { Range } from 'vscode-languageserver';
import type { Span } from '../core/text/span.js';

export function rangeOf({ textDocument }: Pick<LangiumDocument, 'textDocument'>, { start, end }: Span): Range {
  return { start: textDocument.positionAt(start), end: textDocument.positionAt(end) };
}
