// The members of an object or the items of a list, each with its comma and the comments that belong to it.
import type { Edit, Node } from 'jsonc-parser';
import { spanOf } from '../../json/tree.js';
import type { Span } from '../../text/span.js';
import { indentAt, indented, layoutOf, lineStartAt } from './printing.js';

/** From the comments above it to those at the end of its last line. */
interface Entry extends Span {
  readonly node: Node;
  readonly comma?: number;
}

/** An entry out of its document: with `\n` between its lines, which are indented from the first. */
export interface Cutting {
  readonly above?: string;
  readonly body: string;
  readonly beside?: string;
}

const MARKS = /\/\/.*|\/\*[\s\S]*?\*\/|[,\n]/g;

/** Divides the space after an entry, or after the opening bracket, between that and the next entry. */
function divide(text: string, from: number, to: number): { comma?: number; end: number; nextStart: number } {
  const marks = [...text.slice(from, to).matchAll(MARKS)].map(({ 0: mark, index }) => ({ mark, at: from + index }));
  const commaIndex = marks.findIndex(({ mark }) => mark === ',');
  const lineEnd = marks.findIndex(({ mark }, i) => mark === '\n' && i > commaIndex);
  const taken = lineEnd < 0 ? commaIndex + 1 : lineEnd;
  const last = marks[taken - 1];
  return {
    comma: marks[commaIndex]?.at,
    end: last ? last.at + last.mark.length : from,
    nextStart: marks.slice(taken).find(({ mark }) => mark !== '\n')?.at ?? to,
  };
}

function entriesOf(text: string, container: Node): Entry[] {
  const nodes = container.children ?? [];
  const close = spanOf(container).end - 1;
  let start = divide(text, container.offset + 1, nodes[0]?.offset ?? close).nextStart;
  return nodes.map((node, i) => {
    const { comma, end, nextStart } = divide(text, spanOf(node).end, nodes[i + 1]?.offset ?? close);
    const entry = { node, start, end, comma };
    start = nextStart;
    return entry;
  });
}

const startsLine = (text: string, at: number): boolean => text.slice(lineStartAt(text, at), at).trim() === '';
const restOfLine = (text: string, at: number): string | undefined => /^[ \t]*\r?\n/.exec(text.slice(at))?.[0];
const replacing = (start: number, end: number, content = ''): Edit => ({ offset: start, length: end - start, content });

export function cuttingOf(text: string, container: Node, index: number): Cutting | undefined {
  const entry = entriesOf(text, container)[index];
  if (!entry) return undefined;
  const { node, start, end, comma } = entry;
  const indent = indentAt(text, start);
  const lifted = (part: string): string => part.replaceAll('\r\n', '\n').replaceAll(`\n${indent}`, '\n');
  const after = spanOf(node).end;
  const beside = comma === undefined ? text.slice(after, end) : text.slice(after, comma) + text.slice(comma + 1, end);
  return {
    above: lifted(text.slice(start, node.offset)),
    body: lifted(text.slice(node.offset, after)),
    beside: lifted(beside).trimEnd(),
  };
}

function firstEntry(text: string, container: Node, { above = '', body, beside = '' }: Cutting): Edit {
  const layout = layoutOf(text);
  const [open, close] = [container.offset + 1, spanOf(container).end - 1];
  const inside = text.slice(open, close);
  const whole = above + body + beside;
  const isRecordList = container.type === 'array' && body.startsWith('{');
  if (container.parent && !isRecordList && beside === '' && !`${inside}${whole}`.includes('\n'))
    return replacing(open + inside.trimEnd().length, close, container.type === 'array' ? whole : ` ${whole} `);
  const lines = `${`\n${whole}`.replace(/\n(?=.)/g, `\n${layout.unit}`)}\n`;
  return replacing(open + inside.trimEnd().length, close, indented(lines, indentAt(text, container.offset), layout));
}

/** Puts an entry before the one at `index`, or at the end, on a line of its own if its neighbour has one. */
export function insertEntry(text: string, container: Node, index: number, cutting: Cutting): Edit[] {
  const entries = entriesOf(text, container);
  const next = entries[index];
  const neighbour = next ?? entries.at(-1);
  if (!neighbour) return [firstEntry(text, container, cutting)];
  const { above = '', body, beside = '' } = cutting;
  const { node, start, end, comma } = neighbour;
  const placed = (lines: string): string => indented(lines, indentAt(text, start), layoutOf(text));
  const hasOwnLine = startsLine(text, start);
  if (next) return [replacing(start, start, placed(`${above}${body},${beside}${hasOwnLine || beside ? '\n' : ' '}`))];

  const after = spanOf(node).end;
  const followsComment = text.slice(after, end).includes('/');
  const gap = hasOwnLine || followsComment || above.includes('\n') ? '\n' : ' ';
  const closing = beside && restOfLine(text, end) === undefined ? '\n' : '';
  const added = placed(`${gap}${above}${body}${comma === undefined ? '' : ','}${beside}${closing}`);
  if (comma !== undefined) return [replacing(end, end, added)];
  return end === after
    ? [replacing(end, end, `,${added}`)]
    : [replacing(after, after, ','), replacing(end, end, added)];
}

/** A span with the space that it would leave behind. */
function withSpace(text: string, start: number, end: number, isLast: boolean): Edit {
  const rest = restOfLine(text, end);
  const hasOwnLine = startsLine(text, start);
  if (hasOwnLine && rest !== undefined) return replacing(lineStartAt(text, start), end + rest.length);
  if (!hasOwnLine && (isLast || rest !== undefined)) return replacing(text.slice(0, start).trimEnd().length, end);
  return replacing(start, text.length - text.slice(end).trimStart().length);
}

export function removeEntry(text: string, container: Node, index: number, comments: 'keep' | 'remove'): Edit[] {
  const entries = entriesOf(text, container);
  const entry = entries[index];
  if (!entry) return [];
  const { node, comma } = entry;
  const after = spanOf(node).end;
  const start = comments === 'keep' ? node.offset : entry.start;
  const staysBeside = comments === 'keep' && text.slice(after, entry.end).includes('/');
  const isLast = index === entries.length - 1;
  const [open, close] = [container.offset + 1, spanOf(container).end - 1];
  if (!staysBeside && (text.slice(open, start) + text.slice(entry.end, close)).trim() === '')
    return [replacing(open, close)];
  const beside =
    comma === undefined ? text.slice(after, entry.end) : text.slice(after, comma) + text.slice(comma + 1, entry.end);
  const removal = staysBeside
    ? replacing(start, entry.end, beside.trimStart())
    : withSpace(text, start, entry.end, isLast);
  const spare = isLast && comma === undefined ? entries[index - 1]?.comma : undefined;
  return spare === undefined ? [removal] : [replacing(spare, spare + 1), removal];
}
