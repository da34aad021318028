import { bareDialogue, missingQuotes, quotedName, unclosedString } from '../../diagnostics/quotes.js';
import { strayText } from '../../diagnostics/wording.js';
import { insert, replace } from '../../text/span.js';
import type { DraftClause } from '../draft.js';
import { entityOf, isClosed } from '../match.js';
import { QUOTES, scanQuoted } from '../scanners.js';
import type { Token } from '../shape.js';
import { WORDS } from '../words.js';
import type { Candidate } from './candidate.js';

const ANY_QUOTE = '“”"＂「」『』‘’\'';
const isQuote = (character: string): boolean => character !== '' && ANY_QUOTE.includes(character);

export function mendQuotes(clause: DraftClause, line: string): Candidate[] {
  return [
    ...clause.tokens.filter(({ type }) => type === 'text').flatMap(forString),
    ...unquoted(clause, line),
    ...dialogue(clause, line),
  ];
}

function forString(token: Token): Candidate[] {
  const { text, start } = token;
  const [opener, closer] = [text.charAt(0), QUOTES[text.charAt(0)] ?? '”'];
  if (scanQuoted(text, 0)?.closure !== 'open') {
    const extra = { cost: 1.1, problem: strayText.at({ start, end: start + 1 }, opener) };
    return [{ cost: 1.15, problem: quotedName.at(token, text.slice(1, -1)) }, extra];
  }
  const candidates = [{ cost: 1.1, problem: strayText.at({ start, end: start + 1 }, opener) }];
  const end = start + text.replace(/[，,；;。.]?\s*(?:\s\/\/.*)?$/, '').length;
  const last = text.charAt(end - start - 1);
  const wrongQuote = end > start + 1 && isQuote(last) && last !== closer;
  const edit = wrongQuote ? replace({ start: end - 1, end }, closer) : insert(end, closer);
  candidates.push({ cost: text[1] === opener ? 1.2 : 0.8, problem: unclosedString.at({ start, end }, edit) });
  return candidates;
}

/** Where text that starts at `from` without a quote ends: at a quote that ends a clause, or else with the line. */
function quote(line: string, from: number): { end: number; text: string } {
  const rest = line
    .slice(from)
    .replace(/\s+\/\/.*$/, '')
    .trimEnd();
  const closed = /^[“”"＂「」『』‘’']?([^\r\n]*?)[“”"＂」』’'](?=\s*(?:[，,；;。.]|$))/.exec(rest);
  if (closed) return { end: from + closed[0].length, text: `“${closed[1] ?? ''}”` };
  const typed = rest.replace(/[；;]$/, '');
  return { end: from + typed.length, text: `“${isQuote(typed.charAt(0)) ? typed.slice(1) : typed}”` };
}

function unquoted({ tokens }: DraftClause, line: string): Candidate[] {
  const colon = tokens.findIndex(({ type }) => type === 'colon');
  const verb = tokens.findIndex(({ type, text }) => type === 'word' && /^(说|說|文本变更为)/.test(text));
  const first = tokens[colon >= 0 ? colon + 1 : verb + 1];
  if (verb < 0) return [];
  if (colon < 0 && first?.type === 'entity') {
    return [{ cost: 0.9, problem: missingQuotes.at(first, `：“${entityOf(first).name}”`) }];
  }
  if (colon < 0 || !first || first.type === 'text') return [];
  if (first.type === 'entity' && isClosed(first) && first === tokens.at(-1))
    return [{ cost: 0.9, problem: missingQuotes.at(first, `“${entityOf(first).name}”`) }];
  const { end, text } = quote(line, first.start);
  const stray = tokens[colon + 2]?.type === 'text' && first.text.length === 1;
  return [{ cost: stray ? 1.4 : 0.85, problem: missingQuotes.at({ start: first.start, end }, text) }];
}

/** 小满：你好, as a chat or a screenplay writes it. */
function dialogue({ tokens, before }: DraftClause, line: string): Candidate[] {
  const [speaker, colon, first] = tokens;
  if (before || !speaker || colon?.type !== 'colon' || !first || first.type === 'code') return [];
  const name = speaker.type === 'entity' ? entityOf(speaker).name : speaker.text.replace(/(?<=.)[说說]$/, '');
  if ((speaker.type !== 'word' && speaker.type !== 'entity') || WORDS.find(name) || name.length > 12) return [];
  const { end, text } = quote(line, first.start);
  const closed = /^\s*[，,；;。.]/.test(line.slice(end));
  return [
    {
      cost: 1.21,
      problem: bareDialogue.at({ start: speaker.start, end }, `【${name}】说：${text}${closed ? '' : '。'}`),
    },
  ];
}
