import type { LangiumDocument } from 'langium';
import type { CodeActionProvider } from 'langium/lsp';
import { type CodeAction, CodeActionKind, type CodeActionParams, type Diagnostic } from 'vscode-languageserver';
import type { Problem } from '../../core/diagnostics/problem.js';
import type { Edit } from '../../core/text/span.js';
import { problemsOf } from '../problems.js';
import { spanOfRange, textEditsOf } from '../text-edits.js';
import { compatibleFixes } from './fix-all.js';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.juben`;
export const CONVERT_DIALOGUE = `${CodeActionKind.RefactorRewrite}.dialogue`;
export const CODE_ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL, CONVERT_DIALOGUE];

/** A selection can hold thousands of problems, and a menu cannot. */
const MOST_PROBLEMS = 20;

export const isWanted = (kind: string, { context: { only } }: CodeActionParams): boolean =>
  !only || only.some((asked) => asked === '' || kind === asked || kind.startsWith(`${asked}.`));

export function actionOf(document: LangiumDocument, title: string, kind: string, edits: readonly Edit[]): CodeAction {
  return { title, kind, edit: { changes: { [document.textDocument.uri]: textEditsOf(document, edits) } } };
}

interface Found {
  readonly problem: Problem;
  readonly diagnostic: Diagnostic;
}

/** The problems that the range touches, or failing that those on its line. The ones that the editor names come first. */
function problemsAt(document: LangiumDocument, { range, context }: CodeActionParams): Found[] {
  const { start, end } = spanOfRange(document, range);
  const all = problemsOf(document).flatMap((problem, i) => {
    const diagnostic = document.diagnostics?.[i];
    return diagnostic && problem.fixes.length > 0 ? [{ problem, diagnostic }] : [];
  });
  const touched = all.filter(({ problem }) => problem.start <= end && problem.end >= start);
  const near =
    touched.length > 0 ? touched : all.filter(({ diagnostic }) => diagnostic.range.start.line === range.start.line);
  const keyOf = ({ code, range: { start: at } }: Diagnostic): string => `${code} ${at.line} ${at.character}`;
  const named = new Set(context.diagnostics.map(keyOf));
  const rankOf = ({ diagnostic }: Found): number =>
    (named.has(keyOf(diagnostic)) ? 0 : 10) + (diagnostic.severity ?? 1);
  return near.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_PROBLEMS);
}

/** Offers the fixes that a document's problems carry, one by one and all at once. It serves scripts and configs. */
export class FixProvider implements CodeActionProvider {
  getCodeActions(document: LangiumDocument, params: CodeActionParams): CodeAction[] {
    const found = isWanted(CodeActionKind.QuickFix, params) ? problemsAt(document, params) : [];
    const actions = found.flatMap(({ problem, diagnostic }) =>
      problem.fixes.map(({ title, edits, preferred }): CodeAction => ({
        ...actionOf(document, title, CodeActionKind.QuickFix, edits),
        diagnostics: [diagnostic],
        isPreferred: preferred,
      })),
    );
    const isAsked = !!params.context.only && isWanted(FIX_ALL, params);
    if (!isAsked && actions.length === 0) return actions;
    const fixes = compatibleFixes(problemsOf(document), document.textDocument.getText().length);
    const fixAll = (kind: string): CodeAction =>
      actionOf(
        document,
        `全部改正（${fixes.length} 处）`,
        kind,
        fixes.flatMap(({ edits }) => edits),
      );
    if (isAsked && fixes.length > 0) actions.push(fixAll(FIX_ALL));
    // Editors keep source actions out of the light bulb's menu, so there it goes as a quick fix.
    else if (fixes.length > 1) actions.push(fixAll(CodeActionKind.QuickFix));
    return actions;
  }
}
