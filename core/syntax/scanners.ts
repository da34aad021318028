// Where each kind of token ends. The lexer and the splitting of a file into lines share these, so they always agree.
// A scanner gives the end of the token that starts at `at`, or -1 if none does.

export type Scanner = (text: string, at: number) => number;

export const OPENERS = '【[［';
export const CLOSERS = '】]］';
export const QUOTES: Readonly<Record<string, string>> = { '“': '”', '「': '」', '"': '"', '＂': '＂' };

const ZERO_WIDTH = '\\u00AD\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u2069\\uFEFF';
const BLANK = `(?:[^\\S\\r\\n]|[${ZERO_WIDTH}])`;
const BRACKET = '【\\[［】\\]］';
const PUNCTUATION = '，,；;。｡：:';
const IS_ZERO_WIDTH = new RegExp(`[${ZERO_WIDTH}]`);
const DEEPEST_QUOTE = 20;

function pattern(source: string): Scanner {
  const sticky = new RegExp(source, 'y');
  return (text: string, at: number): number => {
    sticky.lastIndex = at;
    return sticky.test(text) ? sticky.lastIndex : -1;
  };
}

const restOfLine = pattern('[^\\r\\n]*');
const indentation = pattern(`${BLANK}*`);
const bracketFirst = pattern(`${BLANK}*[【\\[［]`);
const scriptLine = pattern(`${BLANK}*(?:[^\\s${PUNCTUATION}${BRACKET}]{0,8}[【\\[［]|[异異]步)`);
const codeHead = pattern(`${BLANK}*[动動][画畫]代[码碼]${BLANK}*[【\\[［]`);
const clauseEnd = pattern(`${BLANK}*(?:[，,；;。｡.．\\r\\n]|//|$)`);

const lineBreak = pattern('\\r\\n?|\\n');

/** The columns that the indentation of the line at `at` takes. */
export function indentAt(text: string, at: number): number {
  let columns = 0;
  for (let i = at, end = indentation(text, at); i < end; i++) {
    const character = text.charAt(i);
    if (character === ' ') columns++;
    else if (character === '\t') columns += 4;
    else if (character === '\u3000') columns += 2;
    else if (!IS_ZERO_WIDTH.test(character)) columns++;
  }
  return columns;
}

export const indentationOf = (line: string): string => line.slice(0, indentation(line, 0));

/** The end of the last line, from the one at `at` on, before a line that `stops` holds for. Blank lines are passed over. */
function endBefore(text: string, at: number, stops: (lineStart: number) => boolean): number {
  let end = restOfLine(text, at);
  for (let next = lineBreak(text, end); next >= 0;) {
    const lineEnd = restOfLine(text, next);
    if (indentation(text, next) < lineEnd) {
      if (stops(next)) break;
      end = lineEnd;
    }
    next = lineBreak(text, lineEnd);
  }
  return end;
}

export interface Quoted {
  readonly end: number;
  /** `mixed` is closed by a quote of another style. An `open` string ends with its line. */
  readonly closure: 'closed' | 'mixed' | 'open';
}

export function scanQuoted(text: string, at: number): Quoted | undefined {
  const opener = text.charAt(at);
  const closer = QUOTES[opener];
  if (!closer) return undefined;
  let depth = 1;
  let mixed = -1;
  let multiline = false;
  for (let i = at + 1; i < text.length && depth < DEEPEST_QUOTE; i++) {
    const character = text.charAt(i);
    if (character === closer) {
      // On a later line, a straight quote after a colon opens another string.
      if (multiline && opener === closer && clauseEnd(text, i + 1) < 0) break;
      if (--depth === 0) return { end: i + 1, closure: 'closed' };
    } else if (character === opener) depth++;
    else if (character === '\n' || character === '\r') {
      if (bracketFirst(text, i + 1) >= 0) break;
      multiline = true;
    } else if (mixed < 0 && depth === 1 && '"”」＂'.includes(character) && clauseEnd(text, i + 1) >= 0) mixed = i + 1;
  }
  return mixed >= 0 ? { end: mixed, closure: 'mixed' } : { end: restOfLine(text, at), closure: 'open' };
}

function fenced(text: string, at: number): number {
  if (!text.startsWith('```', at)) return -1;
  const close = text.indexOf('```', at + 3);
  if (close >= 0) {
    // A fence that belongs to the next 动画代码 does not close this one.
    const inside = text.slice(at, close + 3);
    if (endBefore(inside, 0, (start) => codeHead(inside, start) >= 0) === inside.length) return close + 3;
  }
  const depth = indentAt(text, Math.max(text.lastIndexOf('\n', at), text.lastIndexOf('\r', at)) + 1);
  return endBefore(
    text,
    at,
    (start) => indentAt(text, start) < depth || bracketFirst(text, start) >= 0 || codeHead(text, start) >= 0,
  );
}

function comment(text: string, at: number): number {
  if (!text.startsWith('//', at)) return -1;
  if (text[at + 2] !== '/') return restOfLine(text, at);
  const close = text.indexOf('///', at + 3);
  return close >= 0 ? close + 3 : endBefore(text, at, (start) => scriptLine(text, start) >= 0);
}

/** By the grammar's terminal names, in the order that they are tried. Between them they take any character. */
export const SCANNERS: Readonly<Record<string, Scanner>> = {
  LINE_BREAK: lineBreak,
  SPACE: pattern(`(?:[^\\S\\r\\n]|[${ZERO_WIDTH}])+`),
  COMMENT: comment,
  ENTITY: pattern(`[【\\[［](?:[^${BRACKET}\\r\\n]*[】\\]］]|[^${BRACKET}${PUNCTUATION}“"「\\r\\n]*)`),
  CLOSER: pattern('[】\\]］]'),
  QUOTED: (text: string, at: number): number => scanQuoted(text, at)?.end ?? -1,
  FENCED: fenced,
  COMMA: pattern('[，,]'),
  SEMICOLON: pattern('[；;]'),
  STOP: pattern('[。｡.．]'),
  COLON: pattern('[：:]'),
  WORD: pattern(
    `(?:[^\\s${BRACKET}${PUNCTUATION}${ZERO_WIDTH}.．“"「＂/\`]|(?<=[\\d０-９])[.．](?=[\\d０-９])|/(?!/)|\`(?!\`\`)){1,1000}`,
  ),
};

const IN_ORDER = Object.values(SCANNERS);

export function tokenEnd(text: string, at: number): number {
  for (const scan of IN_ORDER) {
    const end = scan(text, at);
    if (end > at) return end;
  }
  return at + 1;
}

const plainLine = pattern('[^\\r\\n“"「＂`/]*(?=[\\r\\n]|$)');

/** Where the script's line that starts at `at` ends. A string, code or a comment can carry it over line breaks. */
export function lineEnd(text: string, at: number): number {
  const plain = plainLine(text, at);
  if (plain >= 0) return plain;
  let end = at;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end = tokenEnd(text, end);
  return end;
}
