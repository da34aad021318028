// A script once its clauses are matched against the vocabulary. Spans inside a `Reading` count from their line's
// start, because readings are shared by all lines with the same text: add `Line.offset` for a place in the file.
import type { Problem } from '../diagnostics/problem.js';
import type { Span } from '../text/span.js';
import type { Command } from '../vocabulary/commands.js';
import type { LineShape, Separator } from './shape.js';

/** A name or number in brackets. Its span takes in the brackets. */
export interface Entity extends Span {
  /** What is between the brackets, cleaned. */
  readonly name: string;
  readonly number?: number;
  /** Where the name stands, without brackets and spaces. */
  readonly inner: Span;
  /** Whether 的 joins it to the entity before it. */
  readonly owned: boolean;
}

/** 的【角度】度方向【距离】点处 */
export interface Offset extends Span {
  readonly angle: Entity;
  readonly distance: Entity;
}

/** What fills one slot of a command: a run of entities, then any offsets. */
export interface Operand extends Span {
  readonly entities: readonly [Entity, ...Entity[]];
  readonly offsets: readonly Offset[];
}

/** A string or a code block. Its span takes in the quotes or fences. */
export interface Passage extends Span {
  readonly value: string;
  /** Where the value starts. */
  readonly valueStart: number;
}

/** A clause that matched a command, perhaps after being mended. */
export interface Phrase extends Span {
  readonly command: Command;
  /** One for each of the command's slots, undefined where a subject or an optional slot is left out. */
  readonly operands: readonly (Operand | undefined)[];
  /** Where the command's own words stand. */
  readonly words: readonly Span[];
  readonly passage?: Passage;
}

export interface ReadClause extends Span {
  /** Left out when the clause is broken beyond mending. */
  readonly phrase?: Phrase;
  /** All its entities, in order. */
  readonly entities: readonly Entity[];
  readonly separator?: Separator['type'];
  /** Whether a syntax problem was reported for it. */
  readonly faulty: boolean;
}

/** All that follows from one line's text alone. */
export interface Reading {
  /** The line as typed, before any mending. */
  readonly shape: LineShape;
  /** Its indentation in columns. */
  readonly indent: number;
  readonly clauses: readonly ReadClause[];
  /** A code block that has the line to itself. */
  readonly code?: Passage;
  readonly problems: readonly Problem[];
}

export interface Line {
  /** Where it starts in the file. */
  readonly offset: number;
  /** The first line of the file that it covers, from 0. */
  readonly row: number;
  readonly reading: Reading;
}

/** A clause at its place in the script. */
export interface Clause {
  /** Its place in `Script.clauses`. */
  readonly index: number;
  readonly line: Line;
  readonly read: ReadClause;
  /** The block under it, if it is a head. */
  block?: Block;
  /** The code under a 动画代码, in offsets of the file. */
  code?: Passage;
}

export type Chain = readonly Clause[];

/** Chains that start together. */
export type Sentence = readonly Chain[];

export interface Block {
  readonly sentences: readonly Sentence[];
  /** Where its last line ends in the file. */
  readonly end: number;
}

export interface Script {
  readonly text: string;
  /** Every line, blank ones and comments too. */
  readonly lines: readonly Line[];
  /** Every clause, in the order of the text. */
  readonly clauses: readonly Clause[];
  readonly body: Block;
  /** Problems of syntax, in offsets of the file. */
  readonly problems: readonly Problem[];
}

/** Where a span of a clause's reading stands in the file. */
export function inFile({ line }: Clause, span: Span): Span {
  return { start: line.offset + span.start, end: line.offset + span.end };
}
