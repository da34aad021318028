// What the tokens of one line say about the place of the cursor.
import { entityOf, isClosed } from '../../../../core/syntax/match.js';
import type { LineShape, Token } from '../../../../core/syntax/shape.js';
import { WORDS } from '../../../../core/syntax/words.js';
import type { Span } from '../../../../core/text/span.js';
import { fold } from '../../../../core/text/spelling.js';

/** One character of a word, or a whole entity. */
export type Atom = string | { readonly name: string };

/** Offsets count from the line's start. */
export interface Cursor {
  readonly column: number;
  readonly clauseStart: number;
  /** The clause as far as the entity or word that is being typed. */
  readonly atoms: readonly Atom[];
  /** The entity or word that is being typed, as far as a completion replaces it. */
  readonly draft: Span;
  /** Set inside an entity: its name as it stands, and whether its closing bracket is there. */
  readonly entity?: { readonly name: string; readonly closed: boolean };
  /** What comes after the draft in its clause. */
  readonly next?: Pick<Token, 'type' | 'text'>;
}

export const isCommandWord = (word: string): boolean => WORDS.find(word) !== undefined;

const nameOf = (token: Token): string => entityOf(token).name;

const atomsOf = (tokens: readonly Token[]): Atom[] =>
  tokens.flatMap((token): Atom[] => (token.type === 'entity' ? [{ name: nameOf(token) }] : [...fold(token.text)]));

function inComment({ text, comments }: LineShape, column: number): boolean {
  return comments.some(
    ({ start, end }) => start < column && (column < end || (column === end && !isFenced(text.slice(start, end)))),
  );
}

const isFenced = (comment: string): boolean => comment.length >= 6 && /^\/\/\/[^]*\/\/\/$/.test(comment);

/** Gives nothing in a comment, and from a colon, a string or code to the end of its clause. */
export function cursorIn(shape: LineShape, column: number): Cursor | undefined {
  if (inComment(shape, column)) return undefined;
  const clause = shape.clauses.find(({ separator }) => !separator || separator.start >= column);
  const tokens = clause?.tokens.filter(({ type }) => type !== 'closer') ?? [];
  const before = tokens.filter(({ start }) => start < column);
  if (before.some(({ type }) => type !== 'entity' && type !== 'word')) return undefined;

  const clauseStart = before[0]?.start ?? column;
  const last = before.at(-1);
  const following = tokens[before.length];
  const rest = last && column < last.end ? shape.text.slice(column, last.end) : '';
  const next = rest.trim() ? ({ type: 'word', text: rest } as const) : following;

  if (last?.type === 'entity' && (column < last.end || !isClosed(last))) {
    const closed = isClosed(last);
    return {
      column,
      clauseStart,
      atoms: atomsOf(before.slice(0, -1)),
      draft: { start: last.start, end: closed ? last.end : column },
      entity: { name: nameOf(last), closed },
      next: closed ? following : next,
    };
  }
  if (last?.type !== 'word' || last.end < column) {
    return { column, clauseStart, atoms: atomsOf(before), draft: { start: column, end: column }, next };
  }
  // The rest of a word is replaced only when it is one command: otherwise it is the writer's next word.
  const whole = isCommandWord(last.text);
  return {
    column,
    clauseStart,
    atoms: atomsOf(before.slice(0, -1)),
    draft: { start: last.start, end: whole ? last.end : column },
    next: whole ? following : next,
  };
}
