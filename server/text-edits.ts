import type { LangiumDocument } from 'langium';
import type { Range, TextEdit } from 'vscode-languageserver';
import type { Edit, Span } from '../core/text/span.js';
import { rangeOf } from './ranges.js';

const LINE_BREAKS = /\r\n?|\n/g;

export function spanOfRange({ textDocument }: LangiumDocument, { start, end }: Range): Span {
  return { start: textDocument.offsetAt(start), end: textDocument.offsetAt(end) };
}

export const lineBreakOf = ({ textDocument }: Pick<LangiumDocument, 'textDocument'>): string =>
  /\r\n?|\n/.exec(textDocument.getText())?.[0] ?? '\n';

/** The core's edits as the protocol's, with the line ending that the file uses. */
export function textEditsOf(document: Pick<LangiumDocument, 'textDocument'>, edits: readonly Edit[]): TextEdit[] {
  const ending = lineBreakOf(document);
  return edits
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map((edit) => ({ range: rangeOf(document, edit), newText: edit.text.replace(LINE_BREAKS, ending) }));
}
