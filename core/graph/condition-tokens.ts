// The words of a condition, in whichever way an input method has typed them, and with or without spaces.
import type { Span } from '../text/span.js';
import { cleanName } from '../text/spelling.js';

export const [ENDED, STAYED] = ['播完', '停留秒数'];
export const COMPARISONS = ['>', '>=', '<', '<=', '=', '!='] as const;

/** What can follow a value, and so ends a name. */
const BETWEEN = {
  and: '且 并且 並且 而且 && & ,',
  or: '或 或者 || |',
  '>': '> 》 〉 大于 大於 超过 超過',
  '>=': '>= => 》= ≥ ≧ 大于等于 大於等於 大于或等于 不小于 不小於',
  '<': '< 《 〈 小于 小於 不到',
  '<=': '<= =< 《= ≤ ≦ 小于等于 小於等於 小于或等于 不大于 不大於 不超过',
  '=': '= == === 等于 等於',
  '!=': '!= !== <> ≠ 不等于 不等於',
  '(': '(',
  ')': ')',
};
const BEFORE = { not: '! 非 不 不是 没 没有 沒 沒有' };
/** These count only where a name could end. */
const WHOLE = {
  and: 'and',
  or: 'or',
  not: 'not',
  yes: 'true 是 真',
  no: 'false 否 假',
  ended: `${ENDED} 播完了 播放完 动画播完`,
  stayed: `${STAYED} 停留秒數`,
};

type Word = keyof typeof BETWEEN | keyof typeof BEFORE | keyof typeof WHOLE;

export interface Token extends Span {
  readonly is: Word | 'name' | 'number';
  /** A name as it is declared, or a number in plain digits. */
  readonly text: string;
}

type Spelling = readonly [typed: string, is: Token['is'], text?: string];

const spellingsOf = (words: Partial<Record<Word, string>>): Spelling[] =>
  Object.entries(words).flatMap(([word, all]) => all.split(' ').map((typed) => [typed, word as Word] as const));
const [ENDERS, STARTERS, WHOLES] = [spellingsOf(BETWEEN), spellingsOf(BEFORE), spellingsOf(WHOLE)];

const NUMBER = /[-+]?(\d+([.。]\d+)?|\.\d+)/y;
const BRACKETED = /[【[「“]([^】\]」”]*)[】\]」”]/y;

/** It keeps the length, so that offsets hold for what was typed. */
const plain = (text: string): string =>
  text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[−–—]/g, '-')
    .replace(/[\u200B-\u200F\uFEFF]|[。;]\s*$/g, (gap) => ' '.repeat(gap.length))
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase());

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** Knowing the parameters lets their names hold words such as 非 and 或. */
export function tokensOf(typed: string, known: readonly string[]): Token[] {
  const text = plain(typed);
  const endsName = (at: number): boolean =>
    !/[^\s!【[]/.test(text.charAt(at)) || ENDERS.some(([word]) => text.startsWith(word, at));
  const tokenAt = (start: number): Token => {
    const bracketed = matchAt(BRACKETED, text, start);
    if (bracketed) {
      const end = start + bracketed.length;
      return { is: 'name', text: cleanName(typed.slice(start + 1, end - 1)), start, end };
    }
    const isHere = ([word]: Spelling): boolean => word !== '' && text.startsWith(word, start);
    // Of two parameters that differ only in case, the one that was typed is meant.
    const names = [...known.filter((name) => typed.startsWith(name, start)), ...known];
    const wholes = [...names.map((name): Spelling => [plain(name), 'name', name]), ...WHOLES];
    const [longest] = [
      ...wholes.filter((each) => isHere(each) && endsName(start + each[0].length)),
      ...ENDERS,
      ...STARTERS,
    ]
      .filter(isHere)
      .sort((a, b) => b[0].length - a[0].length);
    if (longest) return { is: longest[1], text: longest[2] ?? longest[0], start, end: start + longest[0].length };
    const number = matchAt(NUMBER, text, start);
    if (number) return { is: 'number', text: number.replace('。', '.'), start, end: start + number.length };
    let end = start + 1;
    while (!endsName(end)) end++;
    return { is: 'name', text: cleanName(typed.slice(start, end)), start, end };
  };
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    if (/\s/.test(text.charAt(at))) at++;
    else at = tokens[tokens.push(tokenAt(at)) - 1]!.end;
  }
  return tokens;
}
