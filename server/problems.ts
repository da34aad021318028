// The core's problems become diagnostics here. They are kept whole beside the document, with their fixes.
import type { LangiumDocument } from 'langium';
import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { Problem, Severity } from '../core/diagnostics/problem.js';
import { rangeOf } from './ranges.js';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

/** Both packages ship the manual, and this module lies one folder deep as a source and as a bundle. */
const MANUAL_PAGE = new URL('../docs/manual/诊断.md', import.meta.url).href;

const kept = new WeakMap<LangiumDocument, readonly Problem[]>();

/** The problems behind `document.diagnostics`, in the same order. */
export const problemsOf = (document: LangiumDocument): readonly Problem[] => kept.get(document) ?? [];

export function report(document: LangiumDocument, problems: readonly Problem[]): Diagnostic[] {
  kept.set(document, problems);
  return problems.map((problem) => ({
    range: rangeOf(document, problem),
    severity: SEVERITIES[problem.severity],
    code: problem.code,
    codeDescription: { href: `${MANUAL_PAGE}#${problem.code}` },
    source: '剧本',
    message: problem.message,
  }));
}
