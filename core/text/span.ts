/** A stretch of a text, in UTF-16 offsets. The end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

export const replace = ({ start, end }: Span, text: string): Edit => ({ start, end, text });
export const insert = (offset: number, text: string): Edit => ({ start: offset, end: offset, text });
export const remove = (span: Span): Edit => replace(span, '');
export const between = (first: Span, last: Span): Span => ({ start: first.start, end: last.end });

export function shift<T extends Span>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}

/** Applies edits that do not overlap. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let from = 0;
  for (const edit of [...edits].sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(from, edit.start) + edit.text;
    from = edit.end;
  }
  return result + text.slice(from);
}
