import type { LangiumDocument } from 'langium';
import type { FoldingRangeProvider } from 'langium/lsp';
import { FoldingRangeKind, type FoldingRange } from 'vscode-languageserver';
import { inFile, type Line } from '../../../core/syntax/script.js';
import { shift, type Span } from '../../../core/text/span.js';
import { analysisOf } from '../script-document.js';

/** Each `///` comment, and each run of lines that hold a `//` comment alone. */
function commentsIn(lines: readonly Line[]): Span[] {
  const spans: Span[] = [];
  let run: { start: number; end: number } | undefined;
  for (const { offset, reading } of lines) {
    const { comments, clauses, text } = reading.shape;
    const [first] = comments;
    if (first && clauses.length === 0 && !text.startsWith('///', first.start)) {
      if (run) run.end = offset + first.end;
      else spans.push((run = shift(first, offset)));
    } else {
      run = undefined;
      for (const comment of comments) spans.push(shift(comment, offset));
    }
  }
  return spans;
}

export class ScriptFoldingProvider implements FoldingRangeProvider {
  getFoldingRanges(document: LangiumDocument): FoldingRange[] {
    const script = analysisOf(document)?.script;
    if (!script) return [];
    const rowOf = (offset: number): number => document.textDocument.positionAt(offset).line;
    const fold = ({ start, end }: Span, kind?: FoldingRangeKind): FoldingRange => ({
      startLine: rowOf(start),
      endLine: rowOf(end),
      kind,
    });
    const bodies = script.clauses.flatMap((clause) => {
      const { block, code, read } = clause;
      const end = block?.end ?? code?.end ?? (read.phrase?.passage && inFile(clause, read.phrase.passage).end);
      return end === undefined ? [] : [fold({ start: inFile(clause, read).start, end })];
    });
    return [...bodies, ...commentsIn(script.lines).map((span) => fold(span, FoldingRangeKind.Comment))]
      .filter(({ startLine, endLine }) => endLine > startLine)
      .sort((a, b) => a.startLine - b.startLine);
  }
}
