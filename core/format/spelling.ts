// How one sound line is spelt: its brackets, punctuation and spaces. Strings, code and comments are never entered.
import { entityOf } from '../syntax/match.js';
import { indentationOf, scanQuoted } from '../syntax/scanners.js';
import type { Entity, Phrase, Reading } from '../syntax/script.js';
import type { Separator, Token } from '../syntax/shape.js';
import { type Edit, insert, replace, type Span } from '../text/span.js';
import { COMPONENTS } from '../vocabulary/built-ins.js';
import { slotsOf } from '../vocabulary/commands.js';
import { isNumeric, PROPERTY_NAMES } from '../vocabulary/properties.js';

const SEPARATORS: Readonly<Record<Separator['type'], string>> = { comma: '，', semicolon: '；', stop: '。' };

interface Piece extends Span {
  readonly edits: readonly Edit[];
  readonly isComment?: boolean;
}

function setsNumber({ command, operands }: Phrase): boolean {
  const target = operands[0]?.entities.findLast(({ number }) => number === undefined)?.name ?? '';
  const type = PROPERTY_NAMES.find(target)?.type;
  return command.id !== 'set' || COMPONENTS.find(target) !== undefined || (!!type && isNumeric(type));
}

/** The entities that are read as numbers. One that only looks like a number may be a name, or text that is shown. */
function numbersIn(phrase: Phrase): Entity[] {
  return slotsOf(phrase.command).flatMap(({ type }, i) => {
    const { entities = [], offsets = [] } = phrase.operands[i] ?? {};
    const counts =
      type === 'value' ? entities.length > 1 || setsNumber(phrase) : ['number', 'seconds', 'count'].includes(type);
    return [...(counts ? entities : []), ...offsets.flatMap(({ angle, distance }) => [angle, distance])];
  });
}

const plainNumber = (name: string): string =>
  name
    .replace(/^[-－−–]\s*/, '-')
    .replace('＋', '+')
    .replace(/[．。]/, '.');

function entityEdits(token: Token, numbers: ReadonlySet<number>): Edit[] {
  const { name, number, inner } = entityOf(token);
  return [
    replace({ start: token.start, end: inner.start }, '【'),
    replace(inner, number !== undefined && numbers.has(token.start) ? plainNumber(name) : name),
    replace({ start: inner.end, end: token.end }, '】'),
  ];
}

/** A string whose own “ and ” do not balance would end elsewhere between those quotes, so it keeps the ones it has. */
function quoteEdits({ text, start, end }: Token): Edit[] {
  const scanned = scanQuoted(`“${text.slice(1, -1)}”`, 0);
  if (scanned?.closure !== 'closed' || scanned.end !== text.length) return [];
  return [replace({ start, end: start + 1 }, '“'), replace({ start: end - 1, end }, '”')];
}

function tokenEdits(token: Token, numbers: ReadonlySet<number>): Edit[] {
  if (token.type === 'entity') return entityEdits(token, numbers);
  if (token.type === 'text') return quoteEdits(token);
  return token.type === 'colon' ? [replace(token, '：')] : [];
}

function closingStop({ clauses }: Reading): Piece[] {
  const last = clauses.at(-1);
  const tail = last?.phrase?.command.tail;
  if (!last || last.separator || tail === 'block' || tail === 'code') return [];
  return [{ start: last.end, end: last.end, edits: [insert(last.end, '。')] }];
}

/** What all but the line's indentation should be, in the line's own offsets and in order. Some edits change nothing. */
export function spellingOf(reading: Reading): Edit[] {
  const { text, clauses, comments } = reading.shape;
  const numbers = new Set(
    reading.clauses.flatMap(({ phrase }) => (phrase ? numbersIn(phrase) : [])).map(({ start }) => start),
  );
  const pieces: Piece[] = [
    ...clauses.flatMap(({ tokens, separator }) => [
      ...tokens.map((token) => ({ ...token, edits: tokenEdits(token, numbers) })),
      ...(separator ? [{ ...separator, edits: [replace(separator, SEPARATORS[separator.type])] }] : []),
    ]),
    ...closingStop(reading),
    ...comments.map((comment) => ({ ...comment, edits: [], isComment: true })),
  ].sort((a, b) => a.start - b.start || a.end - b.end);

  const edits = pieces.flatMap((piece, i) => {
    const before = pieces[i - 1];
    if (!before) return piece.edits;
    const gap = before.isComment || piece.isComment ? ' ' : '';
    return [replace({ start: before.end, end: piece.start }, gap), ...piece.edits];
  });
  return [...edits, replace({ start: pieces.at(-1)?.end ?? indentationOf(text).length, end: text.length }, '')];
}
