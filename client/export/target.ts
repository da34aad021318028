import { homedir } from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { exists } from './draft.js';
import type { Format } from './formats.js';

export const titleOf = (script: vscode.Uri): string => path.posix.parse(script.path).name;

/** Asks where an export goes. Only this dialog's answer is ever written to. */
export async function pickTarget(
  script: vscode.Uri,
  { make, extension, suffix = '' }: Format,
): Promise<string | undefined> {
  const home = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
  const folder = script.scheme === 'file' ? path.dirname(script.fsPath) : home;
  const name = titleOf(script) + suffix;
  if (make === 'sequence') return pickNewFolder(folder, name);
  return pickFile(folder, name, extension);
}

export async function pickFile(folder: string, name: string, extension: string): Promise<string | undefined> {
  const uri = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.file(path.join(folder, `${name}.${extension}`)),
    filters: { [extension.toUpperCase()]: [extension] },
    saveLabel: vscode.l10n.t('Export'),
  });
  if (!uri) return undefined;
  const chosen = pathOf(uri);
  if (chosen.toLowerCase().endsWith(`.${extension}`)) return chosen;
  // The dialog did not ask about replacing the file with the longer name.
  return unused((mark) => `${chosen}${mark}.${extension}`);
}

/** A sequence gets a folder of its own, so it neither replaces a writer's pictures nor mixes with an older, longer one. */
async function pickNewFolder(start: string, name: string): Promise<string | undefined> {
  const [parent] =
    (await vscode.window.showOpenDialog({
      defaultUri: vscode.Uri.file(start),
      canSelectFiles: false,
      canSelectFolders: true,
      title: vscode.l10n.t('Choose where to make the folder {0}', name),
      openLabel: vscode.l10n.t('Export'),
    })) ?? [];
  return parent && unused((mark) => path.join(pathOf(parent), name + mark));
}

function pathOf(uri: vscode.Uri): string {
  if (uri.scheme !== 'file') throw new Error(vscode.l10n.t('Choose a folder on the computer that holds the project.'));
  return uri.fsPath;
}

async function unused(named: (mark: string) => string): Promise<string> {
  for (let count = 1; ; count++) {
    const file = named(count === 1 ? '' : `-${count}`);
    if (!(await exists(file))) return file;
  }
}
