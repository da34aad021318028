// Finds what was pasted among a script's lines, and puts script in its place.
import { bareDialogue } from '../diagnostics/quotes.js';
import { indentAt } from '../syntax/scanners.js';
import type { Line, Reading, Script } from '../syntax/script.js';
import { WORDS } from '../syntax/words.js';
import type { Edit, Span } from '../text/span.js';
import { Presence } from './presence.js';
import { convertProse } from './prose.js';

const LEVEL = 4;

/** Dialogue has its colon straight after the name, and script has an entity and a command's word before it. */
function isMistypedScript({ shape, clauses, problems }: Reading): boolean {
  const tokens = shape.clauses[0]?.tokens ?? [];
  const colon = tokens.findIndex(({ type }) => type === 'colon');
  const head = colon < 0 ? tokens : tokens.slice(0, colon);
  const words = head.filter(({ type }) => type === 'word');
  const isUnquoted = head.length === 2 && words[0]?.text === '说' && tokens[colon + 1]?.type === 'word';
  if (isUnquoted || problems.some(({ code }) => code === bareDialogue.code)) return false;
  if (words.length === 0 || !head.some(({ type }) => type === 'entity')) return false;
  const mended = clauses[0]?.phrase?.command.id;
  return (!!mended && mended !== 'path') || words.some(({ text }) => WORDS.find(text));
}

/**
 * Whether a line was written as script, perhaps with a slip. "[图片]", "。。。" and "暂停" all parse, and are chat,
 * though the last is script where it `continues` a sentence that has a subject.
 */
export function isScript(reading: Reading, continues = false): boolean {
  const { shape, clauses, code, problems } = reading;
  if (code ?? shape.clauses[0]?.tokens[0]?.type === 'code') return true;
  if (clauses.length === 0) return shape.clauses.length === 0 && shape.comments.length > 0;
  if (problems.length > 0) return isMistypedScript(reading);
  return clauses.some(({ phrase, entities }) =>
    phrase?.command.id === 'path'
      ? entities.some(({ owned }) => owned)
      : continues || entities.length > 0 || phrase?.operands.length === 0 || !!phrase?.command.tail,
  );
}

const isUnfinished = ({ clauses }: Reading): boolean => (clauses.at(-1)?.separator ?? 'stop') !== 'stop';

interface Row extends Span {
  /** Left out for a row that was pasted, or is blank. */
  readonly reading?: Reading;
  readonly text: string;
}

/** A stray quote in pasted text takes in the rows after it, so those are read again, each on its own. */
function* rowsOf({ text, lines }: Script, read: (text: string) => Script): Generator<Row> {
  const byOffset = new Map(lines.map((line): [number, Line] => [line.offset, line]));
  const rowAt = /[^\r\n]*/y;
  let continues = false;
  for (let start = 0; start <= text.length;) {
    rowAt.lastIndex = start;
    const row = rowAt.exec(text)?.[0] ?? '';
    const known = byOffset.get(start)?.reading;
    const isWhole = known && (known.shape.text === row || isScript(known));
    const found = isWhole ? known : /[【[［]|\/\/|舞台|异步/.test(row) ? read(row).lines[0]?.reading : undefined;
    const reading: Reading | undefined = found && isScript(found, continues) ? found : undefined;
    if (reading?.clauses.length) continues = isUnfinished(reading);
    const end = start + (reading?.shape.text ?? row).length;
    yield { start, end, reading, text: row.trim() };
    start = end + (text.startsWith('\r\n', end) ? 2 : 1);
  }
}

/** The columns of the blocks that are open, so that pasted rows join the one that they were pasted into. */
class Margins {
  private open = [0];
  private head?: number;
  private continued = false;

  follow(reading: Reading): void {
    const { clauses, indent } = reading;
    const last = clauses.at(-1);
    if (!last) return;
    if (this.head !== undefined && indent > this.head) this.open.push(indent);
    else if (!this.continued) this.open = this.open.filter((column) => column <= indent);
    this.head = last.phrase?.command.tail === 'block' ? indent : undefined;
    this.continued = isUnfinished(reading);
  }

  /** Pasted text has indentation of its own, which counts only as far as it agrees with the lines round it. */
  place(own: number, below: number): number {
    if (this.head !== undefined) {
      this.open.push(below > this.head ? below : this.head + LEVEL);
      this.head = undefined;
    } else this.open = this.open.filter((column) => column <= Math.max(own, below));
    return this.open.at(-1) ?? 0;
  }
}

export interface Conversion {
  /** Their line breaks are \n. */
  readonly edits: readonly Edit[];
  /** How many 说 lines they write. */
  readonly speeches: number;
}

/** Converts the rows that a span touches. Those that are script already stay as they are. */
export function convertDialogue(script: Script, within: Span, read: (text: string) => Script): Conversion {
  if (script.lines.length === 0) return { edits: [], speeches: 0 };
  const rows = [...rowsOf(script, read)];
  const last = Math.max(within.start, within.end - 1);
  const isPasted = (row: Row | undefined): boolean =>
    !!row && !row.reading && row.start <= last && row.end >= within.start;
  const [presence, margins] = [new Presence(), new Margins()];
  const edits: Edit[] = [];
  let [speeches, followed] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    const first = rows[at] as Row;
    if (first.reading) margins.follow(first.reading);
    if (!isPasted(first) || first.text === '') continue;
    const from = at;
    while (isPasted(rows[at + 1])) at++;
    while (rows[at]?.text === '') at--;
    for (let clause; (clause = script.clauses[followed]) && clause.line.offset < first.start; followed++) {
      if (isScript(clause.line.reading, true)) presence.follow(clause);
    }
    let next = at + 1;
    while (next < rows.length && !rows[next]?.reading?.clauses.length) next++;
    const margin = ' '.repeat(margins.place(indentAt(script.text, first.start), rows[next]?.reading?.indent ?? 0));
    const converted = convertProse(
      rows.slice(from, at + 1).map(({ text }) => text),
      presence.names,
    );
    speeches += converted.speeches;
    const text = converted.lines.map((line) => line && margin + line).join('\n');
    edits.push({ start: first.start, end: (rows[at] as Row).end, text });
  }
  return { edits, speeches };
}
