import type { LangiumDocument } from 'langium';
import type { HoverProvider } from 'langium/lsp';
import { MarkupKind, type Hover, type HoverParams } from 'vscode-languageserver';
import { inFile } from '../../../core/syntax/script.js';
import { rangeOf } from '../../ranges.js';
import type { Projects } from '../../workspace/projects.js';
import { analysisOf, sandboxOf } from '../script-document.js';
import { remarkAt } from './hover/clause.js';
import { Moment } from './hover/moment.js';
import { clausesBefore } from './places/lines.js';

export class ScriptHoverProvider implements HoverProvider {
  constructor(private readonly projects: Projects) {}

  getHoverContent(document: LangiumDocument, { position }: HoverParams): Hover | undefined {
    const analysis = analysisOf(document);
    if (!analysis) return undefined;
    const { script } = analysis;
    const folder = this.projects.of(document.uri).root?.uri;
    const offset = document.textDocument.offsetAt(position);
    // A cursor at the end of a name means that name, as a pointer on its last character does.
    for (const at of [offset, offset - 1]) {
      const clause = script.clauses[clausesBefore(script, at + 1) - 1];
      if (!clause) continue;
      const moment = Moment.of(analysis, sandboxOf(document), clause);
      const remark = remarkAt({ analysis, clause, moment, folder }, at - clause.line.offset);
      if (!remark) continue;
      const range = rangeOf(document, inFile(clause, remark.span));
      return remark.markdown ? { contents: { kind: MarkupKind.Markdown, value: remark.markdown }, range } : undefined;
    }
    return undefined;
  }
}
