import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { jsonPunctuation, jsonSyntax, repeatedKey } from '../diagnostics/config.js';
import { clearFix, type Problem } from '../diagnostics/problem.js';
import { applyEdits, type Edit, insert, replace, type Span } from '../text/span.js';
import { itemsOf, spanOf, writtenMembers } from './tree.js';

/** JSON that may have comments and trailing commas. */
export interface JsonFile {
  /** The text with an input method's punctuation made plain. Every offset is that of the text as typed. */
  readonly text: string;
  readonly root?: Node;
  readonly problems: readonly Problem[];
  /** Where a syntax error is that may have cost the tree some of its parts. */
  readonly brokenAt?: number;
}

const SYNTAX_MESSAGES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: '文字和键要放在英文双引号里，数字后面不能带单位。',
  InvalidNumberFormat: '这个数字写得不对。',
  PropertyNameExpected: '这里应该是一个放在英文双引号里的键。',
  ValueExpected: '这里缺少一个值。',
  ColonExpected: '键的后面要有英文冒号和一个值。',
  CommaExpected: '这后面少了一个英文逗号。',
  CloseBraceExpected: '少了一个右花括号 }。',
  CloseBracketExpected: '少了一个右方括号 ]。',
  EndOfFileExpected: '最外层的括号已经合上，后面却还有内容。',
  InvalidCommentToken: '这里不能写注释。',
  UnexpectedEndOfComment: '注释少了结尾的 */。',
  UnexpectedEndOfString: '少了结尾的英文双引号。',
  UnexpectedEndOfNumber: '这个数字没有写完。',
  InvalidUnicode: '\\u 的后面要有四位十六进制数字。',
  InvalidEscapeCharacter: '引号里的反斜杠要写成两个（\\\\）。路径请用 / 分隔。',
  InvalidCharacter: '引号里不能有制表符这样的控制字符。',
  '<unknown ParseErrorCode>': '这里不是正确的 JSON。',
};

// Sound strings and comments come first, so that nothing inside them is taken for punctuation.
const PIECES =
  /("(?:\\.|[^"\\\r\n])*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|["“”][^"“”\r\n]*["“”]|['‘’][^"'‘’\r\n]*['‘’]|[「＂][^"「」＂\r\n]*[」＂]|(?<=[\d０-９])。(?=[\d０-９])|[，、；：｛｝［］【】０-９．－\u3000\u00A0\u200B]+/g;

/** What is typed for JSON's punctuation without being its full-width twin. */
const NOT_TWINS: Readonly<Record<string, string>> = {
  '【': '[',
  '】': ']',
  '、': ',',
  '；': ',',
  '。': '.',
  '\u200B': ' ',
};

function plainOf(typed: string): string {
  if (/^["“”'‘’「＂]/.test(typed)) return `"${typed.slice(1, -1)}"`;
  return [...typed].map((mark) => NOT_TWINS[mark] ?? mark.normalize('NFKC')).join('');
}

/** The edits that make punctuation plain, for each line that needs any. */
function punctuationEdits(text: string): Edit[][] {
  const lines: Edit[][] = [];
  let previousEnd = 0;
  for (const { 0: typed, 1: sound, index } of text.matchAll(PIECES)) {
    if (sound !== undefined) continue;
    if (lines.length === 0 || /[\r\n]/.test(text.slice(previousEnd, index))) lines.push([]);
    previousEnd = index + typed.length;
    lines.at(-1)?.push({ start: index, end: previousEnd, text: plainOf(typed) });
  }
  return lines;
}

/** A missing comma belongs to the end of the value before it, which may be lines above the token that shows it. */
function missingComma(root: Node | undefined, offset: number): Problem {
  let end = offset;
  for (let node = root; node;) {
    const before: Node | undefined = node.children?.findLast((child) => child.offset < offset);
    if (before && spanOf(before).end <= offset) {
      end = spanOf(before).end;
      break;
    }
    node = before;
  }
  const fix = clearFix('补上逗号', insert(end, ','));
  return jsonSyntax.at({ start: end - 1, end }, { message: SYNTAX_MESSAGES.CommaExpected, fix });
}

function syntaxProblem(text: string, { error, offset, length }: ParseError): Problem {
  const code = printParseErrorCode(error);
  // The scanner runs one past the end of an unclosed comment.
  const end = length > 0 ? Math.min(offset + length, text.length) : text.slice(0, offset).trimEnd().length;
  const span: Span = { start: length > 0 ? offset : Math.max(0, end - 1), end };
  const typed = text.slice(span.start, span.end);
  if (code !== 'InvalidSymbol') return jsonSyntax.at(span, { message: SYNTAX_MESSAGES[code] });
  if (typed.startsWith('```'))
    return jsonSyntax.at(span, { message: '``` 是 Markdown 的代码块标记，请删掉开头和结尾的这两行。' });
  if (/^(NaN|Infinity|None|undefined)$/.test(typed)) {
    return jsonSyntax.at(span, { message: `JSON 里没有 ${typed} 这个值，请写一个具体的值。` });
  }
  const isWord = /^\p{L}[\p{L}\d_]*$/u.test(typed) && !/\d/.test(text[offset - 1] ?? '');
  const mended = /^(true|false|null)$/i.test(typed) ? typed.toLowerCase() : `"${typed}"`;
  return jsonSyntax.at(span, {
    message: `读不懂「${[...typed].slice(0, 20).join('')}」。${SYNTAX_MESSAGES[code]}`,
    fix: isWord ? clearFix(`改为 ${mended}`, replace(span, mended)) : undefined,
  });
}

function repeatedKeys(node: Node): Problem[] {
  const seen = new Set<string>();
  const here = writtenMembers(node).flatMap(({ name, key, value }) => {
    const repeated = seen.has(name) ? [repeatedKey.at(spanOf(key), { key: name })] : [];
    seen.add(name);
    return value ? [...repeated, ...repeatedKeys(value)] : repeated;
  });
  return [...here, ...itemsOf(node).flatMap(repeatedKeys)];
}

function parse(text: string): Omit<JsonFile, 'text'> {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  // The parser recovers fully from a missing comma before a value. What follows any other error is mostly its echo.
  const isHarmless = ({ error, offset, length }: ParseError, i: number): boolean =>
    printParseErrorCode(error) === 'CommaExpected' && length > 0 && errors[i + 1]?.offset !== offset;
  const first = errors.findIndex((error, i) => !isHarmless(error, i));
  const commas = (first < 0 ? errors : errors.slice(0, first)).map(({ offset }) => missingComma(root, offset));
  const fatal = errors
    .slice(first < 0 ? errors.length : first)
    .find((e) => printParseErrorCode(e.error) !== 'CommaExpected');
  if (!fatal) return { root, problems: [...commas, ...(root ? repeatedKeys(root) : [])] };
  const problem = syntaxProblem(text, fatal);
  return { root, problems: [...commas, problem], brokenAt: problem.start };
}

export function readJson(typed: string): JsonFile {
  const unmarked = typed.replace(/^\uFEFF/, ' ');
  const lines = punctuationEdits(unmarked);
  const text = applyEdits(unmarked, lines.flat());
  const punctuation = lines.flatMap((edits) =>
    edits
      .slice(0, 1)
      .map((edit) => jsonPunctuation.at(edit, { typed: typed.slice(edit.start, edit.end), plain: edit.text, edits })),
  );
  try {
    const parsed = parse(text);
    return { ...parsed, text, problems: [...punctuation, ...parsed.problems] };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { text, problems: [jsonSyntax.at({ start: 0, end: 1 }, { message: '括号嵌套得太深了。' })], brokenAt: 0 };
  }
}

/** All of a file's problems in the order of its text. From a syntax error's line on, the tree is not to be trusted. */
export function problemsIn(file: JsonFile, found: readonly Problem[]): Problem[] {
  const trustedUntil = file.brokenAt === undefined ? Infinity : file.text.lastIndexOf('\n', file.brokenAt);
  return [...file.problems, ...found.filter(({ end }) => end <= trustedUntil)].sort((a, b) => a.start - b.start);
}
