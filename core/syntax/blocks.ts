// Joins lines into chains, sentences and blocks, by their separators and their columns.
import { tooDeep } from '../diagnostics/limits.js';
import type { Problem } from '../diagnostics/problem.js';
import { inlineBlock, missingBlock, missingCode, strayCode, strayIndent } from '../diagnostics/structure.js';
import { LIMITS } from '../film/limits.js';
import { shift, type Span } from '../text/span.js';
import type { Command } from '../vocabulary/commands.js';
import { indentationOf } from './scanners.js';
import { inFile, type Block, type Clause, type Line, type Passage } from './script.js';

const LEVEL = 4;

/** `push` leaves room for sixteen more, which thousands of short lists would keep for as long as the script lives. */
function extended<T>(list: T[], item: T): T[] {
  if (list.length === 1) return [list[0] as T, item];
  if (list.length === 2) return [list[0] as T, list[1] as T, item];
  list.push(item);
  return list;
}

/** A block that is still taking lines. */
class OpenBlock {
  readonly sentences: Clause[][][] = [];
  /** The separator that the next clause follows. */
  joint: 'comma' | 'semicolon' | 'stop' = 'stop';
  /** The columns of its first line and of its latest. */
  level?: number;
  previous?: number;
  end: number;

  constructor(
    readonly headIndent: number,
    readonly head?: Clause,
  ) {
    this.end = head ? inFile(head, head.read).end : 0;
  }

  add(clause: Clause): void {
    const sentence = this.sentences.at(-1);
    if (this.joint === 'stop' || !sentence) this.sentences.push([[clause]]);
    else if (this.joint === 'semicolon') this.sentences[this.sentences.length - 1] = extended(sentence, [clause]);
    else sentence[sentence.length - 1] = extended(sentence.at(-1) ?? [], clause);
    this.joint = clause.read.separator ?? 'stop';
  }
}

export interface Structure {
  readonly body: Block;
  readonly clauses: readonly Clause[];
  readonly problems: readonly Problem[];
}

export function structureOf(lines: readonly Line[]): Structure {
  return new Assembly(
    lines.filter(({ reading }) => reading.clauses.length > 0 || reading.code || reading.problems.length > 0),
  ).run();
}

const contentOf = ({ offset, reading }: Line): Span => ({
  start: offset + indentationOf(reading.shape.text).length,
  end: offset + (/[\r\n]|$/.exec(reading.shape.text)?.index ?? 0),
});

const inFileOffsets = (code: Passage, { offset }: Line): Passage => ({
  ...shift(code, offset),
  valueStart: code.valueStart + offset,
});
const commandsOf = ({ reading }: Line): (Command | undefined)[] => reading.clauses.map(({ phrase }) => phrase?.command);

class Assembly {
  private readonly clauses: Clause[] = [];
  private readonly problems: Problem[] = [];
  private readonly root = new OpenBlock(-1);
  private readonly open = [this.root];
  /** The lines up to this index were left unindented by mistake, and are read one level deeper. */
  private adoptedUpTo = -1;
  private at = 0;

  constructor(private readonly lines: readonly Line[]) {}

  run(): Structure {
    this.takeAll();
    while (this.open.length > 1) this.close();
    return { body: this.root, clauses: this.clauses, problems: this.problems };
  }

  /** The engine compiles a long loop as it runs, and would throw that away at any code that came after it. */
  private takeAll(): void {
    for (; this.at < this.lines.length; this.at++) this.take(this.lines[this.at] as Line);
  }

  private get top(): OpenBlock {
    return this.open.at(-1) ?? this.root;
  }

  private close(): void {
    const { head, sentences, end } = this.open.pop() as OpenBlock;
    if (head) head.block = { sentences, end };
    this.top.end = end;
  }

  private take(line: Line): void {
    const { reading } = line;
    this.report(line);
    if (reading.code) this.problems.push(strayCode.at(contentOf(line)));
    if (reading.clauses.length === 0) return;
    const indent = reading.indent + (this.at <= this.adoptedUpTo ? LEVEL : 0);
    while (indent <= this.top.headIndent) this.close();
    this.checkIndent(line, indent);
    const depth = this.open.length;
    for (const read of reading.clauses) {
      const clause: Clause = { index: this.clauses.length, line, read, block: undefined, code: undefined };
      this.clauses.push(clause);
      this.top.add(clause);
      this.top.end = line.offset + reading.shape.text.length;
      const last = read === reading.clauses.at(-1);
      const tail = read.phrase?.command.tail;
      if (tail === 'code') this.takeCode(clause, indent);
      else if (tail === 'block') this.openBlock(clause, indent, last && this.open.length === depth);
      else if (last && this.nextIsDeeper(indent) && reading.clauses.some(({ phrase }) => !phrase))
        this.openUnderBroken(clause, indent);
    }
  }

  private report({ reading, offset }: Line): void {
    for (const problem of reading.problems) {
      const fixes = problem.fixes.map((fix) => ({ ...fix, edits: fix.edits.map((edit) => shift(edit, offset)) }));
      this.problems.push({ ...shift(problem, offset), fixes });
    }
  }

  private checkIndent(line: Line, indent: number): void {
    const block = this.top;
    const level = block.head ? (block.level ??= indent) : 0;
    if (block.joint !== 'stop') return;
    const previous = this.lines[this.at - 1];
    if (
      indent > level &&
      indent > (block.previous ?? level) &&
      !previous?.reading.problems.length &&
      line.reading.problems.length === 0
    ) {
      // Where a block's first line is a space or two short of the lines under it, that line is the odd one.
      const firstIsOdd =
        block.head &&
        previous &&
        block.sentences.length === 1 &&
        indent === block.headIndent + LEVEL &&
        indent - level < 2;
      const run = firstIsOdd
        ? [previous]
        : this.runFrom(this.at, (other) => other.reading.indent >= line.reading.indent);
      const by = firstIsOdd ? indent - level : level - indent;
      const indentations = run.map((other) => ({
        start: other.offset,
        end: contentOf(other).start,
        columns: other.reading.indent + by,
      }));
      this.problems.push(strayIndent.at(contentOf(run[0] ?? line), { indentations, deeper: !firstIsOdd }));
      if (firstIsOdd) block.level = indent;
    }
    block.previous = indent;
  }

  private runFrom(index: number, holds: (line: Line, index: number) => boolean): Line[] {
    let end = index;
    while (end < this.lines.length && holds(this.lines[end] as Line, end)) end++;
    return this.lines.slice(index, end);
  }

  private nextIsDeeper(indent: number): boolean {
    return (this.lines[this.at + 1]?.reading.indent ?? -1) > indent;
  }

  private skipDeeper(indent: number): void {
    while (this.nextIsDeeper(indent)) this.at++;
  }

  private openBlock(head: Clause, indent: number, alone: boolean): void {
    const { line, read } = head;
    this.top.joint = 'stop';
    if (this.open.length > LIMITS.depth) {
      if (!this.problems.some(({ code }) => code === tooDeep.code)) this.problems.push(tooDeep.at(inFile(head, read)));
      this.skipDeeper(indent);
      return;
    }
    this.open.push(new OpenBlock(indent, head));
    const inline = line.reading.clauses.at(line.reading.clauses.indexOf(read) + 1);
    if (inline) {
      const indentation = indentationOf(line.reading.shape.text) + ' '.repeat(LEVEL);
      this.problems.push(
        inlineBlock.at(inFile(head, inline), {
          gap: inFile(head, { start: read.end, end: inline.start }),
          indentation,
        }),
      );
    } else if (alone && !this.nextIsDeeper(indent)) {
      const adopted = this.unindentedBody(head);
      this.adoptedUpTo = this.at + adopted.length;
      const starts = adopted.map(({ offset }) => offset);
      if (!read.faulty)
        this.problems.push(missingBlock.at(inFile(head, read), { command: read.phrase?.command.name ?? '', starts }));
    }
  }

  /** The lines under a head that were probably meant for its block: a loop's next one, or a definition's paragraph. */
  private unindentedBody({ line, read }: Clause): Line[] {
    const id = read.phrase?.command.id;
    const most = id === 'shot' || id === 'action' ? Infinity : 1;
    const name = read.entities[0]?.name;
    return this.runFrom(this.at + 1, (other, index) => {
      const follows = other.row === line.row + index - this.at && other.reading.indent === line.reading.indent;
      const usesIt = other.reading.clauses.some(
        ({ entities }) => most > 1 && entities.some((entity) => entity.name === name),
      );
      return (
        follows &&
        index - this.at <= most &&
        !usesIt &&
        commandsOf(other).every((command) => !command?.tail || command.tail === 'text')
      );
    });
  }

  /** What is indented under a broken line is taken as its block, so that it is checked and causes no second message. */
  private openUnderBroken(clause: Clause, indent: number): void {
    if (this.lines[this.at + 1]?.reading.code) this.skipDeeper(indent);
    else if (!clause.read.phrase && this.open.length <= LIMITS.depth) this.open.push(new OpenBlock(indent, clause));
  }

  private takeCode(head: Clause, indent: number): void {
    const next = this.lines[this.at + 1];
    const passage = head.read.phrase?.passage;
    if (passage) head.code = inFileOffsets(passage, head.line);
    else if (next?.reading.code) {
      head.code = inFileOffsets(next.reading.code, next);
      this.top.end = head.code.end;
      this.report(next);
      this.at++;
    } else {
      const unclosed = next?.reading.shape.clauses[0]?.tokens[0]?.type === 'code';
      if (next && unclosed) this.report(this.lines[++this.at] as Line);
      else
        this.problems.push(
          missingCode.at(next && this.nextIsDeeper(indent) ? contentOf(next) : inFile(head, head.read)),
        );
      this.skipDeeper(indent);
    }
  }
}
