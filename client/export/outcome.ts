// What the writer is told when an export has ended.
import path from 'node:path';
import * as vscode from 'vscode';
import { reasonOf } from '../../core/panel/messages.js';
import { plain } from '../plain-text.js';
import { NoFfmpeg } from './ffmpeg-encoder.js';

const MOST_WARNINGS = 3;
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'winget install ffmpeg',
  darwin: 'brew install ffmpeg',
};

export async function announce(target: string, warnings: readonly string[], summary?: string): Promise<void> {
  const uri = vscode.Uri.file(target);
  const isLocal = vscode.env.remoteName === undefined;
  const reveal = isLocal || vscode.workspace.getWorkspaceFolder(uri) ? [vscode.l10n.t('Show in Folder')] : [];
  const news = vscode.l10n.t('Exported {0}.', reveal.length > 0 ? path.basename(target) : target);
  const left = warnings.length - MOST_WARNINGS;
  const more = left > 0 && vscode.l10n.t('There are {0} more notices.', left);
  const message = plain([news, summary, ...warnings.slice(0, MOST_WARNINGS), more].filter(Boolean).join(' '));
  const answer = await (warnings.length > 0
    ? vscode.window.showWarningMessage(message, ...reveal)
    : vscode.window.showInformationMessage(message, ...reveal));
  if (answer) await vscode.commands.executeCommand(isLocal ? 'revealFileInOS' : 'revealInExplorer', uri);
}

function causeOf(error: unknown): string {
  if (error instanceof NoFfmpeg)
    return vscode.l10n.t(
      'This editor cannot encode H.264 at this size, and ffmpeg was not found. Install it with "{0}", then restart the editor.',
      INSTALL[process.platform] ?? 'sudo apt install ffmpeg',
    );
  switch ((error as NodeJS.ErrnoException | undefined)?.code) {
    case 'ENOSPC':
    case 'EDQUOT':
      return vscode.l10n.t('The disk is full.');
    case 'EACCES':
    case 'EPERM':
    case 'EBUSY':
    case 'EROFS':
      return vscode.l10n.t('That place cannot be written to, or another program has the file open.');
    case 'ENOENT':
      return vscode.l10n.t('That folder does not exist.');
    default:
      return reasonOf(error);
  }
}

export function complain(error: unknown): void {
  void vscode.window.showErrorMessage(plain(vscode.l10n.t('Nothing was exported. {0}', causeOf(error))));
}
