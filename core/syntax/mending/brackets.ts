import { bareName, extraBracket, missingCloser, missingOpener, wrongBracket } from '../../diagnostics/brackets.js';
import { between, insert, replace, type Edit, type Span } from '../../text/span.js';
import { numberIn } from '../../text/spelling.js';
import { PROPERTY_NAMES } from '../../vocabulary/properties.js';
import type { DraftClause } from '../draft.js';
import { isClosed } from '../match.js';
import type { Token } from '../shape.js';
import { WORDS } from '../words.js';
import type { Candidate } from './candidate.js';

const LIKE_AN_OPENER = '(（{｛〔〖<《';
const LIKE_A_CLOSER = ')）}｝〕〗>》';
const LONGEST_NAME = 30;

const characterAt = (start: number): Span => ({ start, end: start + 1 });

export function mendBrackets({ tokens, before, separator }: DraftClause, line: string): Candidate[] {
  return tokens.flatMap((token, i) => {
    const [previous, next] = [tokens[i - 1], tokens[i + 1]];
    if (token.type === 'closer') {
      const typedForOpener = before && i === 1 && previous?.type === 'word' ? [before] : [];
      const meant = (span: Span): Candidate => ({
        cost: 1.01,
        problem: wrongBracket.at(span, { typed: line.charAt(span.start), meant: '【' }),
      });
      return [...forCloser(token, previous, line), ...typedForOpener.map(meant)];
    }
    if (token.type !== 'entity') return [];
    if (!isClosed(token)) return forUnclosed(token, next, line, next ? undefined : separator);
    // An input method that closes brackets by itself can leave an empty pair beside the one that was meant.
    return token.text.length === 2 && (previous ?? next)?.type === 'entity' && !next?.text.match(/^.[\d-]/)
      ? [{ cost: 1.4, problem: extraBracket.at(token, token.text) }]
      : [];
  });
}

function forUnclosed(token: Token, next: Token | undefined, line: string, separator: Span | undefined): Candidate[] {
  const opener = characterAt(token.start);
  const candidates: Candidate[] = [
    { cost: token.text.length === 1 ? 0.5 : 1.1, problem: extraBracket.at(opener, token.text.charAt(0)) },
  ];
  const last = Math.min(token.start + token.text.trimEnd().length, token.start + LONGEST_NAME);
  for (let at = token.start + 2; at <= last; at++) {
    const name = line.slice(token.start + 1, at);
    // The longer the word that is left over, the likelier that the bracket was meant before it.
    const cost =
      1 - (token.end - at) / 100 + (at === last && next?.type === 'entity' && numberIn(name) === undefined ? 0.15 : 0);
    candidates.push({ cost, problem: missingCloser.at({ start: token.start, end: at }, name) });
    const shorter = name.slice(0, -1);
    const isWhole = (text: string): boolean => numberIn(text) !== undefined || !!PROPERTY_NAMES.find(text);
    if (LIKE_A_CLOSER.includes(name.slice(-1)) || (isWhole(shorter) && !isWhole(name))) {
      candidates.push({
        cost: cost - 0.3,
        problem: wrongBracket.at(characterAt(at - 1), { typed: name.slice(-1), meant: '】' }),
      });
    }
  }
  const following = next?.type === 'entity' || next?.type === 'colon' ? characterAt(next.start) : separator;
  if (following && token.text.length > 1) {
    const typed = line.charAt(following.start);
    candidates.push({ cost: 1.05, problem: wrongBracket.at(following, { typed, meant: '】' }) });
    // Two halves that are each long enough for a name are likelier to be two names.
    if (next?.type === 'entity')
      candidates.push({
        cost: token.text.length > 2 && next.text.length > 3 ? 1.3 : 1.08,
        problem: extraBracket.at(following, typed),
      });
  }
  return candidates;
}

function forCloser(token: Token, previous: Token | undefined, line: string): Candidate[] {
  const candidates: Candidate[] = [
    { cost: previous?.type === 'entity' ? 0.8 : 1.05, problem: extraBracket.at(token, token.text) },
    { cost: 0.9, problem: wrongBracket.at(token, { typed: token.text, meant: '【' }) },
  ];
  if (previous?.type !== 'word') return candidates;
  for (let at = Math.max(previous.start, previous.end - LONGEST_NAME); at < previous.end; at++) {
    const cost = 1 - (at - previous.start) / 100;
    candidates.push({ cost, problem: missingOpener.at({ start: at, end: token.end }, line.slice(at, token.start)) });
    const typed = line.charAt(at);
    if (LIKE_AN_OPENER.includes(typed))
      candidates.push({ cost: cost - 0.3, problem: wrongBracket.at(characterAt(at), { typed, meant: '【' }) });
  }
  return candidates;
}

/** Puts brackets round all that is no command word: 1秒内, 圆球的位置增加200，0. */
export function mendBareNames(
  { tokens, separator }: DraftClause,
  line: string,
  next: DraftClause | undefined,
): Candidate[] {
  const pieces = tokens.flatMap((token) => (token.type === 'word' && !WORDS.find(token.text) ? barePieces(token) : []));
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return [];
  const edits = pieces.flatMap((piece) => bracket(piece, line));
  const isNumber = ({ start, end }: Span): boolean => numberIn(line.slice(start, end)) !== undefined;
  let end: Span = last;
  if (separator && next?.tokens.length === 1 && isNumber(next) && isNumber(last)) {
    edits.push(replace(separator, ''), ...bracket(next, line));
    end = next;
  }
  const sure = pieces.every((piece) => isNumber(piece) || PROPERTY_NAMES.find(line.slice(piece.start, piece.end)));
  const stray = pieces.length === 1 && first.end - first.start === 1;
  const span = between(first, end);
  return [{ cost: stray ? (sure ? 1.02 : 1.5) : sure ? 0.7 : 1.3, problem: bareName.at(span, { line, edits }) }];
}

function bracket({ start, end }: Span, line: string): Edit[] {
  const enclosed =
    end - start > 2 && LIKE_AN_OPENER.includes(line.charAt(start)) && LIKE_A_CLOSER.includes(line.charAt(end - 1));
  if (enclosed) return [replace(characterAt(start), '【'), replace(characterAt(end - 1), '】')];
  return [insert(start, '【'), insert(end, '】')];
}

function barePieces({ text, start }: Token): Span[] {
  const pieces: Span[] = [];
  let from = 0;
  const flush = (to: number): void => {
    if (to > from) pieces.push({ start: start + from, end: start + to });
  };
  for (let at = 0; at < text.length;) {
    const longest = (names: string[]): number =>
      Math.max(0, ...names.filter((name) => text.startsWith(name, at)).map(({ length }) => length));
    const [word, property] = [longest(WORDS.names), longest(PROPERTY_NAMES.names)];
    const isUnit = word === 1 && '度次'.includes(text.charAt(at));
    if (LIKE_AN_OPENER.includes(text.charAt(at))) {
      flush(at);
      from = at++;
    } else if (property > word) at += property;
    else if (word === 0 || (isUnit && at > 0 && !/[\d０-９)）}]/.test(text.charAt(at - 1)))) at++;
    else {
      flush(at);
      from = at += word;
    }
  }
  flush(text.length);
  return pieces;
}
