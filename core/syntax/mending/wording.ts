import { missingWord, strayText, wordOrder, wrongWord } from '../../diagnostics/wording.js';
import { gapBetween } from '../../text/likeness.js';
import { fold } from '../../text/spelling.js';
import { COMPONENTS } from '../../vocabulary/built-ins.js';
import { COMMANDS } from '../../vocabulary/commands.js';
import { PROPERTY_NAMES } from '../../vocabulary/properties.js';
import type { DraftClause } from '../draft.js';
import { entityOf, joinWords } from '../match.js';
import type { Token } from '../shape.js';
import { SYNONYMS, WORDS } from '../words.js';
import type { Candidate } from './candidate.js';

export function mendWords(clause: DraftClause, line: string): Candidate[] {
  const tokens = joinWords(clause.tokens);
  return [
    ...tokens.flatMap((token, i) =>
      token.type === 'word' || token.type === 'closer' || token.type === 'colon'
        ? forWord(token, tokens[i + 1], tokens.length)
        : [],
    ),
    ...strayInIndentation(clause),
    ...withSeparator(tokens.at(-1), clause, line),
    ...missingWords(tokens),
    ...swapped(tokens, line),
  ];
}

function forWord(token: Token, next: Token | undefined, count: number): Candidate[] {
  const typed = fold(token.text);
  if (typed.length > 16) return [];
  const candidates: Candidate[] = [];
  const name = next?.type === 'entity' ? entityOf(next).name : '';
  const beforeProperty = !!(PROPERTY_NAMES.find(name) ?? COMPONENTS.find(name) !== undefined);
  for (const word of WORDS.names) {
    const gap = SYNONYMS[word]?.includes(typed) ? 0.6 : gapBetween(typed, word);
    const longest = Math.max(typed.length, word.length);
    if (word === typed || gap > (longest > 3 ? 2 : longest > 1 ? 1.2 : 1)) continue;
    // Any character is one step from a word of one character, so that is the last guess, unless a property follows.
    const blind = gap >= longest && !(word === '的' && beforeProperty);
    // A character too many is likelier than a longer word with another one wrong.
    const cost = blind ? 1.25 : typed.includes(word) ? gap - 0.01 : gap;
    candidates.push({ cost, word, problem: wrongWord.at(token, { typed: token.text, meant: [word] }) });
  }
  if (token.type === 'word' && !WORDS.find(typed) && typed.length <= (count === 1 ? 1 : 2)) {
    candidates.push({ cost: typed.length === 1 ? 1.01 : 1.9, problem: strayText.at(token, token.text) });
  }
  return candidates;
}

function strayInIndentation({ tokens: [first, second], before }: DraftClause): Candidate[] {
  const apart = first?.text.length === 1 && second && second.start > first.end && !before && !WORDS.find(first.text);
  return apart ? [{ cost: 0.9, problem: strayText.at(first, first.text) }] : [];
}

/** A comma or a full stop that was typed for a word's last character. */
function withSeparator(last: Token | undefined, { separator }: DraftClause, line: string): Candidate[] {
  if (last?.type !== 'word' || !separator || separator.end >= line.trimEnd().length) return [];
  const token = { ...last, end: separator.end, text: line.slice(last.start, separator.end) };
  return forWord(token, undefined, 0).map((candidate) => ({ ...candidate, cost: candidate.cost + 0.2 }));
}

const SHORT_WORDS = ['的', '说', '次', '度', '绕', '点处', '的演员'];

function missingWords(tokens: readonly Token[]): Candidate[] {
  return tokens.flatMap((token, i) => {
    const next = tokens[i + 1];
    if (token.type !== 'entity' || next?.type === 'word') return [];
    const isText = next?.type === 'colon' && PROPERTY_NAMES.find(entityOf(token).name);
    return (isText ? ['文本变更为'] : SHORT_WORDS).map((word) => ({ cost: 1.2, problem: missingWord.at(token, word) }));
  });
}

const TAKES_ACTORS_ALONE: ReadonlySet<unknown> = new Set(
  COMMANDS.filter(({ parts, tail }) => parts.length === 2 && !tail).flatMap(({ parts }) =>
    parts.some((part) => typeof part !== 'string' && part.subject) ? parts : [],
  ),
);

/** 【雨声】播放 for 播放【雨声】, and 入场【橘猫】 for 【橘猫】入场. */
function swapped(tokens: readonly Token[], line: string): Candidate[] {
  const [first, second, last] = [tokens[0], tokens[1], tokens.at(-1)];
  if (!first || !second || !last) return [];
  const cut = first.type === 'word' ? second.start : last.type === 'word' ? last.start : undefined;
  if (cut === undefined || !TAKES_ACTORS_ALONE.has(WORDS.find((first.type === 'word' ? first : last).text) ?? ''))
    return [];
  const meant = line.slice(cut, last.end) + line.slice(first.start, cut).trim();
  return [{ cost: 0.9, problem: wordOrder.at({ start: first.start, end: last.end }, meant) }];
}
