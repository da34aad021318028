import type { Edit, Span } from '../text/span.js';

export type Severity = 'error' | 'warning' | 'info' | 'hint';

export interface Fix {
  readonly title: string;
  /** Edits of the file that has the problem. */
  readonly edits: readonly Edit[];
  /** Set when the intent is clear: the film already plays as if this fix were made, and "fix all" applies it. */
  readonly preferred?: boolean;
}

/** One finding in one file. */
export interface Problem extends Span {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly fixes: readonly Fix[];
}

/** What the manual says about a diagnostic. The tests run both examples. */
export interface DiagnosticEntry {
  readonly code: string;
  readonly severity: Severity;
  readonly title: string;
  readonly help: string;
  /** Set on a warning that means a stand-in, a default or an estimated length, which an export then names. */
  readonly changesExport?: true;
  /** A file that has this problem and no other, and the same file mended. Left out where no short file can show it. */
  readonly example?: { readonly wrong: string; readonly right: string };
}

export interface Wording {
  readonly message: string;
  readonly fixes?: readonly Fix[];
}

export interface Diagnostic<Details> extends DiagnosticEntry {
  at(span: Span, details: Details): Problem;
}

/** Declares a diagnostic: its entry in the manual, its message and its fixes, in one place. */
export function diagnostic<Details = void>(
  entry: DiagnosticEntry,
  word: (details: Details, span: Span) => Wording | string,
): Diagnostic<Details> {
  return {
    ...entry,
    at(span: Span, details: Details): Problem {
      const wording = word(details, span);
      const { message, fixes = [] }: Wording = typeof wording === 'string' ? { message: wording } : wording;
      return { code: entry.code, severity: entry.severity, message, start: span.start, end: span.end, fixes };
    },
  };
}

export const clearFix = (title: string, ...edits: Edit[]): Fix => ({ title, edits, preferred: true });
export const possibleFix = (title: string, ...edits: Edit[]): Fix => ({ title, edits });

export const isSerious = ({ severity }: Problem): boolean => severity === 'error' || severity === 'warning';
