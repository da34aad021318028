// Whether a script is fit to be exported.
import * as vscode from 'vscode';
import { tellsOfBrokenFile } from '../../core/export/broken-files.js';
import type { ScriptPreview } from '../../core/panel/preview.js';

const MOST_ERRORS = 8;

const problemsIn = (script: vscode.Uri, counts: (problem: vscode.Diagnostic) => boolean): string[] =>
  vscode.languages
    .getDiagnostics(script)
    .filter(counts)
    .map(({ range, message }) => vscode.l10n.t('Line {0}: {1}', range.start.line + 1, message));

export const unusableFilesIn = (script: vscode.Uri): string[] =>
  problemsIn(script, ({ code }) => tellsOfBrokenFile(typeof code === 'object' ? code.value : code));

/** Tells the writer why, if it is not. */
export function isFit({ uri, errors, film }: ScriptPreview): boolean {
  if (errors > 0) void showErrors(vscode.Uri.parse(uri), errors);
  else if (film.clips.length === 0 && film.durationMs === 0)
    void vscode.window.showInformationMessage(vscode.l10n.t('Nothing is on stage yet, so there is nothing to export.'));
  else return true;
  return false;
}

async function showErrors(script: vscode.Uri, count: number): Promise<void> {
  const errors = problemsIn(script, ({ severity }) => severity === vscode.DiagnosticSeverity.Error);
  const detail = errors.slice(0, MOST_ERRORS).join('\n');
  const message = vscode.l10n.t('A script with errors cannot be exported. Errors: {0}', count);
  if (await vscode.window.showErrorMessage(message, { modal: true, detail }, vscode.l10n.t('Show Problems')))
    await vscode.commands.executeCommand('workbench.actions.view.problems');
}

/** A voice changes its line's length, and with it every later time. */
export async function offerVoices({ uri, unvoiced }: ScriptPreview): Promise<'generated' | 'declined' | undefined> {
  const generate = vscode.l10n.t('Generate Voices First');
  const answer = await vscode.window.showWarningMessage(
    vscode.l10n.t('Lines that have no voice yet: {0}', unvoiced),
    { modal: true, detail: vscode.l10n.t('They will be silent, and their lengths are estimates.') },
    generate,
    vscode.l10n.t('Export Without Them'),
  );
  if (answer !== generate) return answer === undefined ? undefined : 'declined';
  await vscode.commands.executeCommand('juben.generateVoices', vscode.Uri.parse(uri));
  return 'generated';
}
