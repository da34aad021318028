import { tooLarge, tooManyMistakes } from '../diagnostics/limits.js';
import type { Problem } from '../diagnostics/problem.js';
import { wrongEncoding } from '../diagnostics/structure.js';
import { LIMITS } from '../film/limits.js';
import { shift } from '../text/span.js';
import { structureOf } from './blocks.js';
import { readLine } from './reading.js';
import { lineEnd, tokenEnd } from './scanners.js';
import type { Line, Reading, Script } from './script.js';
import type { ClauseShape, LineShape, ParseLine } from './shape.js';
import { WORDS } from './words.js';

/** Mending takes milliseconds a line, so only a script's first broken lines get it. */
const MOST_MENDED = 200;
const LONGEST_PARSE = 20_000;
/** In tokens. No clause that means anything is longer, so the rest of its line is taken as one unknown word. */
const LONGEST_CLAUSE = 4 * LIMITS.actors;

interface Known {
  readonly plain: Reading;
  mended: Reading | undefined;
  /** The line breaks inside it. */
  readonly breaks: number;
  /** The number of the latest `read` that met it. */
  seen: number;
}

/** Reads scripts. It keeps the lines that it has read by their text, so a keystroke parses one line. */
export class ScriptReader {
  private readonly known = new Map<string, Known>();
  private reads = 0;
  private mostLines = 0;

  constructor(private readonly parseLine: ParseLine) {}

  read(text: string): Script {
    const refusal = refusalOf(text);
    if (refusal) return { text, lines: [], clauses: [], body: { sentences: [], end: 0 }, problems: [refusal] };
    this.reads++;
    const cutShort: Problem[] = [];
    const lines = this.linesOf(text, cutShort);
    this.forget(lines.length);
    const { body, clauses, problems } = structureOf(lines);
    return { text, lines, clauses, body, problems: [...problems, ...cutShort] };
  }

  private linesOf(text: string, cutShort: Problem[]): Line[] {
    const lines: Line[] = [];
    for (let [offset, row, broken] = [0, 0, 0]; offset <= text.length; row++) {
      const end = lineEnd(text, offset);
      const known = this.lookUp(text.slice(offset, end));
      let reading = known.plain;
      if (reading.code && !lines.at(-1)?.reading.clauses.length) broken++;
      if (reading.problems.length > 0 && ++broken <= MOST_MENDED)
        reading = known.mended ??= readLine(reading.shape, this.parseLine);
      if (broken > LIMITS.brokenLines) {
        cutShort.push(tooManyMistakes.at({ start: offset, end }));
        break;
      }
      lines.push({ offset, row, reading });
      row += known.breaks;
      offset = end + (text.startsWith('\r\n', end) ? 2 : 1);
    }
    return lines;
  }

  private lookUp(line: string): Known {
    let known = this.known.get(line);
    if (!known) {
      // A slice keeps the whole text that it was cut from alive, and each keystroke makes a new one.
      const own = ` ${line}`.slice(1);
      const breaks = own.match(/\r\n?|\n/g)?.length ?? 0;
      this.known.set(own, (known = { plain: readLine(this.parse(own)), mended: undefined, breaks, seen: 0 }));
    }
    known.seen = this.reads;
    return known;
  }

  /** Room is left for a few scripts that take turns, and beyond it only the lines of this one stay. */
  private forget(lineCount: number): void {
    this.mostLines = Math.max(this.mostLines, lineCount);
    if (this.known.size <= 2 * this.mostLines + 2000) return;
    for (const [line, { seen }] of this.known) if (seen !== this.reads) this.known.delete(line);
    this.mostLines = lineCount;
  }

  /** A very long line is parsed in pieces, as its whole tree would not fit in memory. */
  private parse(text: string): LineShape {
    if (text.length <= LONGEST_PARSE) return this.parseLine(text);
    const clauses: { tokens: ClauseShape['tokens'][number][]; separator?: ClauseShape['separator'] }[] = [];
    const comments = [];
    for (let start = 0, end = 0; start < text.length; start = end) {
      while (end < text.length && end - start < LONGEST_PARSE) end = tokenEnd(text, end);
      const last = clauses.at(-1);
      if (last && !last.separator && last.tokens.length > LONGEST_CLAUSE) {
        last.tokens.push({ type: 'word', start, end: text.length, text: text.slice(start) });
        break;
      }
      const piece = this.parseLine(text.slice(start, end));
      for (const comment of piece.comments) comments.push(shift(comment, start));
      for (const { tokens, separator } of piece.clauses) {
        if (clauses.at(-1)?.separator ?? clauses.length === 0) clauses.push({ tokens: [] });
        const clause = clauses.at(-1) as (typeof clauses)[number];
        for (const token of tokens) clause.tokens.push(shift(token, start));
        clause.separator = separator && shift(separator, start);
      }
    }
    return { text, clauses, comments };
  }
}

// What the language's brackets and punctuation turn into when UTF-8, UTF-16 or GB18030 is read as something else.
const GARBLED = /\uFFFD|\0|銆[愩戝愬戠愭]|锛|ã€|ï¼|¡[¾¿£]|£¬/;

function refusalOf(text: string): Problem | undefined {
  const firstLine = (): { start: number; end: number } => ({
    start: 0,
    end: /[\r\n]|$/.exec(text.slice(0, 200))?.index ?? 0,
  });
  if (text.length > LIMITS.bytes / 3 && new TextEncoder().encode(text).length > LIMITS.bytes)
    return tooLarge.at(firstLine());
  const garbled =
    GARBLED.test(text) && !text.includes('【') && !WORDS.names.some((word) => word.length > 1 && text.includes(word));
  return garbled
    ? wrongEncoding.at(firstLine(), /銆|锛|ã€|ï¼/.test(text) ? 'UTF-8' : text.includes('\0') ? 'UTF-16 LE' : 'GB18030')
    : undefined;
}
