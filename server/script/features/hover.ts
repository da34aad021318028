import type { LangiumDocument } from 'langium';
import type { HoverProvider } from 'langium/lsp';
import { MarkupKind, type CancellationToken, type Hover, type HoverParams } from 'vscode-languageserver';
import { inFile } from '../../../core/syntax/script.js';
import { rangeOf } from '../../ranges.js';
import type { Projects } from '../../workspace/projects.js';
import { deadlineIn, Players } from '../players.js';
import { analysisOf } from '../script-document.js';
import { remarkAt } from './hover/clause.js';
import { Moment } from './hover/moment.js';
import { clausesBefore } from './places/lines.js';

/** How long a hover waits for a simulation. The next one goes on from there. */
const PATIENCE_MS = 2000;

export class ScriptHoverProvider implements HoverProvider {
  constructor(private readonly projects: Projects) {}

  async getHoverContent(
    document: LangiumDocument,
    { position }: HoverParams,
    token?: CancellationToken,
  ): Promise<Hover | undefined> {
    const analysis = analysisOf(document);
    if (!analysis) return undefined;
    const { script } = analysis;
    const folder = this.projects.of(document.uri).root?.uri;
    const offset = document.textDocument.offsetAt(position);
    const players = await Players.of(document, analysis);
    const isOverdue = deadlineIn(PATIENCE_MS);
    // A cursor at the end of a name means that name, as a pointer on its last character does.
    for (const at of [offset, offset - 1]) {
      const clause = script.clauses[clausesBefore(script, at + 1) - 1];
      if (!clause) continue;
      const moment = Moment.of(analysis, players, clause);
      const site = { analysis, clause, moment, folder };
      let remark = remarkAt(site, at - clause.line.offset);
      if (moment?.awaitedMs !== undefined) {
        const isStale = (): boolean => token?.isCancellationRequested === true || analysisOf(document) !== analysis;
        await moment.catchUp(() => isOverdue() || isStale());
        if (isStale()) return undefined;
        remark = remarkAt(site, at - clause.line.offset);
      }
      if (!remark) continue;
      const range = rangeOf(document, inFile(clause, remark.span));
      return remark.markdown ? { contents: { kind: MarkupKind.Markdown, value: remark.markdown }, range } : undefined;
    }
    return undefined;
  }
}
