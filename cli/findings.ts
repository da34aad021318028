// Diagnostics as the command line reports them.
import type { LangiumDocument } from 'langium';
import type { Problem, Severity } from '../core/diagnostics/problem.js';
import type { Position } from '../core/text/line-index.js';
import type { Batch } from '../server/batch.js';
import { problemsOf } from '../server/problems.js';
import { rangeOf } from '../server/ranges.js';
import { shownPath } from './files.js';
import type { ExitStatus } from './program.js';

/** Lines and columns count from 1. */
export interface Finding {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  /** The titles of its quick fixes, the likeliest first. */
  readonly fixes: readonly string[];
}

export const SEVERITY_NAMES: Readonly<Record<Severity, string>> = {
  error: '错误',
  warning: '警告',
  info: '说明',
  hint: '提示',
};

export function findingOf(problem: Problem, { start, end }: Record<'start' | 'end', Position>, file: string): Finding {
  const { severity, code, message } = problem;
  const [line, column, endLine, endColumn] = [start.line + 1, start.character + 1, end.line + 1, end.character + 1];
  const fixes = problem.fixes.map(({ title }) => title);
  return { file, line, column, endLine, endColumn, severity, code, message, fixes };
}

export function findingsIn(document: LangiumDocument, file: string): Finding[] {
  return problemsOf(document).map((problem) => findingOf(problem, rangeOf(document, problem), file));
}

export function settingsOf(batch: Batch, script: LangiumDocument): LangiumDocument | undefined {
  const { Projects, LangiumDocuments } = batch.services.workspace;
  const { settingsUri } = Projects.of(script.uri);
  return settingsUri && LangiumDocuments.getDocument(settingsUri);
}

/** A wrong value in juben.json changes what a script plays, so those errors go with the script's own. */
export function settingsErrors(batch: Batch, script: LangiumDocument): Finding[] {
  const settings = settingsOf(batch, script);
  return settings ? findingsIn(settings, shownPath(settings.uri.fsPath)).filter(isError) : [];
}

export const isError = ({ severity }: Finding): boolean => severity === 'error';

export const statusOf = (findings: readonly Finding[]): ExitStatus => (findings.some(isError) ? 1 : 0);

/** It starts as compilers' lines do, which terminals turn into links. */
export function findingLine({ file, line, column, severity, message, code }: Finding): string {
  return `${file}:${line}:${column} ${SEVERITY_NAMES[severity]}：${message} [${code}]`;
}
