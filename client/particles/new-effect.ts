import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { reasonOf } from '../../core/panel/messages.js';
import { exists } from '../export/draft.js';
import { plain } from '../plain-text.js';
import { SUFFIX } from './particle-files.js';
import { projectAround } from './preset-shelf.js';
import { pickPreset } from './presets.js';

/** The nearest folder above the active file that holds a project, or else the workspace's. */
async function projectAtHand(): Promise<vscode.Uri | undefined> {
  const active = vscode.window.activeTextEditor?.document.uri;
  if (active?.scheme !== 'file') return vscode.workspace.workspaceFolders?.[0]?.uri;
  return vscode.Uri.file(
    await projectAround(dirname(active.fsPath), vscode.workspace.getWorkspaceFolder(active)?.uri.fsPath),
  );
}

async function create(extension: vscode.Uri): Promise<void> {
  const project = await projectAtHand();
  if (!project) throw new Error(vscode.l10n.t('Open a project’s folder first.'));
  const effectAt = (name: string): vscode.Uri => vscode.Uri.joinPath(project, '素材', '粒子特效', name);
  const name = await vscode.window.showInputBox({
    title: vscode.l10n.t('Name the particle effect'),
    prompt: vscode.l10n.t('Scripts call it by this name.'),
    ignoreFocusOut: true,
    validateInput: async (typed) => {
      if (/[\\/:*?"<>|【】]|^\s*\./.test(typed))
        return vscode.l10n.t('A name cannot begin with a dot, or hold any of {0}', '\\ / : * ? " < > | 【 】');
      if (typed.trim() === '') return undefined;
      const taken = await Promise.all(['', SUFFIX].map((end) => exists(effectAt(typed.trim() + end).fsPath)));
      return taken.includes(true) ? vscode.l10n.t('An effect has this name already.') : undefined;
    },
  });
  if (!name?.trim()) return;
  // In a folder of its own, its images cannot be taken for another effect.
  const folder = effectAt(name.trim());
  const text = await pickPreset(extension, folder);
  if (text === undefined) return;
  const [file, edit] = [vscode.Uri.joinPath(folder, name.trim() + SUFFIX), new vscode.WorkspaceEdit()];
  edit.createFile(file, { contents: new TextEncoder().encode(text) });
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error(file.fsPath);
  await vscode.window.showTextDocument(file, { viewColumn: vscode.ViewColumn.One, preview: false });
  await vscode.commands.executeCommand('juben.openPreview', file);
}

export async function newEffect(extension: vscode.Uri): Promise<void> {
  await create(extension).catch((error: unknown) => {
    void vscode.window.showErrorMessage(plain(vscode.l10n.t('The effect was not created. {0}', reasonOf(error))));
  });
}
