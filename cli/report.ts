// Findings as `juben check` shows them to people.
import type { LangiumDocument } from 'langium';
import colours from 'picocolors';
import type { Severity } from '../core/diagnostics/problem.js';
import { excerpt } from './excerpt.js';
import { type Finding, findingLine } from './findings.js';
import { plain } from './output.js';

const PIPED_COLUMNS = 120;

const COLOURS = { error: 'red', warning: 'yellow', info: 'blue', hint: 'cyan' } as const satisfies Record<
  Severity,
  string
>;

export interface Terminal {
  readonly columns: number;
  readonly coloured: boolean;
}

/** Node's `hasColors` heeds NO_COLOR and TERM. */
export function terminalOf(stream: NodeJS.WriteStream): Terminal {
  if (!stream.isTTY) return { columns: PIPED_COLUMNS, coloured: false };
  return { columns: stream.columns || PIPED_COLUMNS, coloured: stream.hasColors() };
}

/** A finding, its line of source with a marker, and its fixes. A range of several lines is marked on its first. */
export function reportOf(finding: Finding, { textDocument }: LangiumDocument, terminal: Terminal): string {
  const { line, column, endLine, endColumn, severity, fixes } = finding;
  const paint = colours.createColors(terminal.coloured);
  const tint = paint[COLOURS[severity]];
  const head = tint(plain(findingLine(finding)));
  // A draft has a note for each stand-in, and their excerpts would bury its mistakes.
  if (severity !== 'error' && severity !== 'warning') return `${head}\n`;
  const source = textDocument
    .getText({ start: { line: line - 1, character: 0 }, end: { line, character: 0 } })
    .replace(/\r?\n$|\r$/, '');
  const number = String(line).padStart(4);
  const margin = ' '.repeat(number.length);
  const end = endLine > line ? source.length : endColumn - 1;
  const [text, marker] = excerpt(source, column - 1, end, terminal.columns - `${margin} | `.length);
  return [
    head,
    ...(source === '' ? [] : [`${paint.dim(`${number} |`)} ${text}`, `${paint.dim(`${margin} |`)} ${tint(marker)}`]),
    ...fixes.map((title) => `${paint.dim(`${margin} =`)} ${paint.green(`改法：${plain(title)}`)}`),
    '',
    '',
  ].join('\n');
}
