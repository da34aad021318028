// A change to a JSON document, as small edits of its text.
import { applyEdits, type Edit, type Node } from 'jsonc-parser';
import { readJson } from '../../json/json-file.js';

/** Works out edits, which do not overlap, to the text that it is given. */
export type Change = (text: string) => Edit[];

/** A document as it was read. Its text has plain punctuation, at the offsets of what was typed. */
export interface Source {
  readonly text: string;
  readonly root: Node;
}

export const changed = (text: string, change: Change): string => applyEdits(text, change(text));

export function sourceOf(typed: string): Source | undefined {
  const { text, root, brokenAt } = readJson(typed);
  return root?.type === 'object' && brokenAt === undefined ? { text, root } : undefined;
}

/** A broken document is left alone, as its tree may lack parts. An empty one gets its braces first. */
export function onSource(work: (source: Source) => Edit[]): Change {
  return (typed) => {
    const { text, root, brokenAt } = readJson(typed);
    if (brokenAt !== undefined) return [];
    if (root) return root.type === 'object' ? work({ text, root }) : [];
    const content = /(^|\n)$/.test(text) ? '{}\n' : '\n{}\n';
    return inTurn(() => [{ offset: text.length, length: 0, content }], onSource(work))(typed);
  };
}

/** New text, or a stretch of the first text. */
type Piece = string | { readonly start: number; readonly end: number };

function slice(pieces: readonly Piece[], from: number, to: number): Piece[] {
  let offset = 0;
  return pieces.flatMap((piece): Piece[] => {
    const length = typeof piece === 'string' ? piece.length : piece.end - piece.start;
    const [start, end] = [Math.max(0, from - offset), Math.min(length, to - offset)];
    offset += length;
    if (start >= end) return [];
    return [
      typeof piece === 'string' ? piece.slice(start, end) : { start: piece.start + start, end: piece.start + end },
    ];
  });
}

function editsOf(pieces: readonly Piece[], length: number): Edit[] {
  const edits: Edit[] = [];
  let [offset, content] = [0, ''];
  for (const piece of [...pieces, { start: length, end: length }]) {
    if (typeof piece === 'string') {
      content += piece;
      continue;
    }
    if (content !== '' || piece.start > offset) edits.push({ offset, length: piece.start - offset, content });
    [offset, content] = [piece.end, ''];
  }
  return edits;
}

/** Several changes as one. Each works on what the one before it made. */
export function inTurn(...changes: readonly Change[]): Change {
  return (first) => {
    let text = first;
    let pieces: Piece[] = [{ start: 0, end: first.length }];
    for (const change of changes) {
      const edits = change(text);
      for (const { offset, length, content } of edits.toSorted((a, b) => a.offset - b.offset).reverse())
        pieces = [...slice(pieces, 0, offset), content, ...slice(pieces, offset + length, Infinity)];
      text = applyEdits(text, edits);
    }
    return editsOf(pieces, first.length);
  };
}

/** A change that is chosen by looking at the document. */
export const deciding =
  (decide: (root: Node | undefined) => readonly Change[]): Change =>
  (text) =>
    inTurn(...decide(sourceOf(text)?.root))(text);
