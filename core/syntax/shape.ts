// The shape of a line, as the grammar sees it: no command is known yet. Offsets count from the line's start, so a
// line's shape can be kept for as long as its text is unchanged.
import type { Span } from '../text/span.js';

export type TokenType =
  | 'entity' // 【…】, perhaps unclosed
  | 'word' // a run of anything that is no bracket, quote, space or punctuation of the language
  | 'colon'
  | 'text' // a string with its quotes, perhaps unclosed
  | 'code' // a fenced block with its fences, perhaps unclosed
  | 'closer'; // a closing bracket that closes nothing

export interface Token extends Span {
  readonly type: TokenType;
  /** Exactly as typed. */
  readonly text: string;
}

export interface Separator extends Span {
  readonly type: 'comma' | 'semicolon' | 'stop';
}

export interface ClauseShape {
  /** Empty where two separators meet. */
  readonly tokens: readonly Token[];
  readonly separator?: Separator;
}

/** A line of the script. A string, a code block or a `///` comment can carry it over several lines of the file. */
export interface LineShape {
  /** With its indentation, without its line ending. */
  readonly text: string;
  readonly clauses: readonly ClauseShape[];
  readonly comments: readonly Span[];
}

/** The generated parser, as the core sees it. It never fails. */
export type ParseLine = (text: string) => LineShape;
