import type { Edit, Span } from '../../text/span.js';

/** Leads from places in a line that was edited, perhaps several times, back to the line as typed. */
export class Trail {
  private readonly rounds: (readonly Edit[])[] = [];

  add(edits: readonly Edit[]): void {
    this.rounds.unshift([...edits].sort((a, b) => a.start - b.start || a.end - b.end));
  }

  /** A span that reaches into new text takes in all that this text replaced. */
  back<T extends Span>(span: T): T {
    let { start, end } = span;
    for (const edits of this.rounds) [start, end] = [before(edits, start, 'start'), before(edits, end, 'end')];
    return { ...span, start: Math.min(start, end), end: Math.max(start, end) };
  }
}

function before(edits: readonly Edit[], offset: number, side: 'start' | 'end'): number {
  let grown = 0;
  for (const edit of edits) {
    const [from, to] = [edit.start + grown, edit.start + grown + edit.text.length];
    if (side === 'start' ? offset < from : offset <= from) break;
    if (side === 'start' ? offset < to : offset <= to) return edit[side];
    grown += edit.text.length - (edit.end - edit.start);
  }
  return offset - grown;
}
