import { missingColon, missingComma, wrongCommentMark } from '../../diagnostics/punctuation.js';
import { strayText } from '../../diagnostics/wording.js';
import type { Span } from '../../text/span.js';
import type { DraftClause } from '../draft.js';
import { entityOf } from '../match.js';
import type { Token } from '../shape.js';
import { WORDS } from '../words.js';
import type { Candidate } from './candidate.js';

const point = (at: number): Span => ({ start: at, end: at });

export function mendPunctuation(clause: DraftClause, line: string): Candidate[] {
  const stray = (span: Span, cost: number): Candidate => ({
    cost,
    problem: strayText.at(span, line.slice(span.start, span.end)),
  });
  return [
    ...commentMarks(clause, line),
    ...colons(clause),
    ...clause.tokens.flatMap((token, i) => commas(token, clause.tokens[i + 1])),
    ...clause.tokens.filter(({ type }) => type === 'colon').map((colon) => stray(colon, 0.95)),
    ...[clause.before, clause.separator].flatMap((separator) => (separator ? [stray(separator, 0.96)] : [])),
  ];
}

/** A Chinese input method types 、 for the slash. */
function commentMarks({ start }: DraftClause, line: string): Candidate[] {
  const typed = /^(?:、、+|／／+|\\\\|[#＃]+|\/(?=\s))/.exec(line.slice(start))?.[0];
  return typed ? [{ cost: 0.5, problem: wrongCommentMark.at({ start, end: start + typed.length }, typed) }] : [];
}

function colons({ tokens, separator }: DraftClause): Candidate[] {
  if (tokens.some(({ type }) => type === 'colon')) return [];
  const passage = tokens.findIndex(({ type }) => type === 'text' || type === 'code');
  const last = passage < 0 ? tokens.at(-1) : tokens[passage - 1];
  if (!last) return [];
  const places: [Span, number][] = [[point(last.end), 0.9]];
  if (separator && passage < 0) places.push([separator, 0.8]);
  if (last.type === 'word' || last.type === 'closer' || last.text.length === 1)
    places.push([{ start: last.end - 1, end: last.end }, 0.97]);
  return places.map(([place, cost]) => ({
    cost,
    problem: missingColon.at(place.end > place.start ? place : last, place),
  }));
}

/** Two clauses run together: between two tokens, or inside what was typed as one word. */
function commas(token: Token, next: Token | undefined): Candidate[] {
  const places: [Span, number][] = [];
  if (next && next.type !== 'colon') {
    // After a value's last number is the likeliest of the places between entities.
    const afterNumber = token.type === 'entity' && entityOf(token).number !== undefined;
    const beforeNumber = next.type === 'entity' && entityOf(next).number !== undefined;
    places.push([point(token.end), afterNumber ? 0.98 - token.end / 1e6 + (beforeNumber ? 0.01 : 0) : 0.995]);
  }
  if (token.type === 'colon' || token.type === 'closer' || (token.type === 'entity' && token.text.length === 1))
    places.push([token, 0.99]);
  if (token.type === 'word' && token.text.length <= 20) {
    const isWord = (text: string): boolean => text === '' || !!WORDS.find(text);
    for (let at = 0; at < token.text.length; at++) {
      if (!isWord(token.text.slice(0, at))) continue;
      if (at > 0 && isWord(token.text.slice(at))) places.push([point(token.start + at), 0.9]);
      const place = { start: token.start + at, end: token.start + at + 1 };
      if (isWord(token.text.slice(at + 1)) && (next || at + 1 < token.text.length)) places.push([place, 1.03]);
    }
  }
  return places.map(([place, cost]) => ({
    cost,
    problem: missingComma.at(place.end > place.start ? place : token, place),
  }));
}
