// When each sentence starts. A hint follows its text, so that indentation and the start of each line stay in place.
import type { LangiumDocument } from 'langium';
import type { InlayHintProvider } from 'langium/lsp';
import type { InlayHint, InlayHintParams } from 'vscode-languageserver';
import type { Analysis, ScriptSymbol } from '../../../core/build/analysis.js';
import { inFile, type Block, type Chain, type Clause, type Sentence } from '../../../core/syntax/script.js';
import type { Span } from '../../../core/text/span.js';
import { spanOfRange } from '../../text-edits.js';
import { analysisOf } from '../script-document.js';
import { SYMBOL_TYPES } from './cards/names.js';
import { seconds } from './cards/writing.js';
import { clockTime, firstVisit, lastVisit, lengthInBrief, openingOf, runsOf } from './places/runs.js';

/** A body that has no one place in the film counts from its own start. */
interface OwnClock {
  readonly zeroMs: number;
  readonly since: string;
}

function definedBy({ visits }: Analysis, { index, read }: Clause): ScriptSymbol | undefined {
  const id = read.phrase?.command.id;
  const meaning = visits[index]?.meanings[0]?.[1];
  return meaning?.is === 'symbol' && meaning.symbol.type === id ? meaning.symbol : undefined;
}

/** Where a clause ends with its punctuation. */
function endOf(clause: Clause): number {
  const { start, end } = clause.read;
  const shape = clause.line.reading.shape.clauses.find(({ tokens }) => (tokens.at(-1)?.end ?? 0) > start);
  const separator = shape?.separator;
  const isOwn = separator && separator.start >= end && (shape.tokens.at(-1)?.end ?? 0) <= end;
  return clause.line.offset + (isOwn ? separator.end : end);
}

class HintWalk {
  readonly hints: InlayHint[] = [];

  constructor(
    private readonly document: LangiumDocument,
    private readonly analysis: Analysis,
    private readonly wanted: Span,
  ) {}

  block({ sentences }: Block, clock?: OwnClock): void {
    for (const sentence of sentences) {
      for (const [branch, chain] of sentence.entries()) {
        if ((chain[0]?.line.offset ?? 0) > this.wanted.end) return;
        this.chain(sentence, branch, clock);
        for (const clause of chain) {
          if (clause.block && clause.block.end >= this.wanted.start)
            this.block(clause.block, this.clockIn(clause, clock));
        }
      }
    }
  }

  private chain(sentence: Sentence, branch: number, clock: OwnClock | undefined): void {
    const chain = sentence[branch] as Chain;
    const first = chain[0] as Clause;
    if (first.line.offset + first.line.reading.shape.text.length < this.wanted.start) return;
    const visit = firstVisit(this.analysis, chain);
    const offset = endOf(chain.findLast(({ line }) => line === first.line) ?? first);
    if (!visit || offset < this.wanted.start || offset > this.wanted.end) return;
    const defined = definedBy(this.analysis, first);
    if (defined) {
      const length = lengthInBrief(this.analysis, first, defined.type, defined.name);
      const head = first.read.phrase?.passage ? inFile(first, first.read.phrase.passage).start : offset;
      this.add(head, length, `这个${SYMBOL_TYPES[defined.type]}的长度。写在这里不占时间，用到它才会演。`);
      return;
    }
    const ms = visit.startMs - (clock?.zeroMs ?? 0);
    const time = clock ? `${ms < 0 ? '' : '+'}${seconds(ms)}` : clockTime(ms);
    const when = `这一句从${clock?.since ?? '影片'}的第 ${seconds(ms)}开始。`;
    if (sentence.length === 1) this.add(offset, time, when);
    else {
      const length = seconds(Math.max(0, (lastVisit(this.analysis, chain)?.endMs ?? 0) - visit.startMs));
      const among = `${sentence.length} 条线同时开始，都结束了才往下演。这是第 ${branch + 1} 条，用 ${length}。`;
      this.add(offset, `${time} 同时 ${branch + 1}/${sentence.length}`, when + among);
    }
  }

  private add(offset: number, label: string, tooltip: string): void {
    this.hints.push({ position: this.document.textDocument.positionAt(offset), label, tooltip, paddingLeft: true });
  }

  private clockIn(head: Clause, outer: OwnClock | undefined): OwnClock | undefined {
    const { analysis } = this;
    const opening = openingOf(analysis, head.block);
    const own = (since: string): OwnClock => ({ zeroMs: opening?.startMs ?? 0, since });
    switch (head.read.phrase?.command.id) {
      case 'async':
        return outer;
      case 'repeat':
        return head.read.entities[0]?.number === 1 ? outer : own('每一轮');
      case 'asyncLoop':
        return own('每一轮');
      case 'action':
        return own('这个动作');
      case 'shot': {
        const runs = runsOf(analysis, 'shot', definedBy(analysis, head)?.name ?? '');
        const playsOnce = runs.length === 1 && !runs[0]?.band.repeat && opening?.film === analysis.film;
        return playsOnce ? undefined : own('这个分镜');
      }
      default:
        return own('这一段');
    }
  }
}

export class ScriptInlayHintProvider implements InlayHintProvider {
  getInlayHints(document: LangiumDocument, { range }: InlayHintParams): InlayHint[] {
    const analysis = analysisOf(document);
    if (!analysis) return [];
    const walk = new HintWalk(document, analysis, spanOfRange(document, range));
    walk.block(analysis.script.body);
    return walk.hints;
  }
}
