import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node.js';
import {
  FRAME_SHAPES,
  type FrameShape,
  NEW_PROJECT_REQUEST,
  type NewProject,
  type ProjectOrder,
} from '../core/project/template.js';
import { plain } from './plain-text.js';

/** Opening a folder restarts the extension, so the script to show there is left under this key. */
const AWAITED_SCRIPT = 'awaitedScript';

async function askFolder(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: vscode.l10n.t('Choose a folder for the new project'),
    openLabel: vscode.l10n.t('Create Project Here'),
    defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return picked?.[0];
}

type Start = Omit<ProjectOrder, 'folder'>;

async function askStart(): Promise<Start | undefined> {
  const labels: Record<FrameShape, string> = {
    landscape: vscode.l10n.t('Landscape'),
    portrait: vscode.l10n.t('Portrait'),
    square: vscode.l10n.t('Square'),
  };
  const items = (Object.keys(labels) as FrameShape[]).map((shape): vscode.QuickPickItem & { start: Start } => ({
    start: { shape },
    label: labels[shape],
    description: FRAME_SHAPES[shape].join(' × '),
  }));
  // The samples are drawn for a landscape frame.
  items.push({
    start: { shape: 'landscape', samples: true },
    label: vscode.l10n.t('With sample art'),
    description: vscode.l10n.t('The manual’s characters, scenes and effects, at 1920 × 1080'),
  });
  const placeHolder = vscode.l10n.t('Choose the shape of the picture. You can change it later in juben.json.');
  return (await vscode.window.showQuickPick(items, { placeHolder, ignoreFocusOut: true }))?.start;
}

async function showWithPanel(script: vscode.Uri): Promise<void> {
  await vscode.window.showTextDocument(script, { viewColumn: vscode.ViewColumn.One, preview: false });
  await vscode.commands.executeCommand('juben.openPreview', script);
}

async function offerFolder(memory: vscode.Memento, folder: vscode.Uri, script: vscode.Uri): Promise<void> {
  const message = vscode.l10n.t('The project is ready. Open its folder to see all of its files.');
  if (!(await vscode.window.showInformationMessage(message, vscode.l10n.t('Open Folder')))) return;
  await memory.update(AWAITED_SCRIPT, script.toString());
  await vscode.commands.executeCommand('vscode.openFolder', folder);
}

async function newProject(memory: vscode.Memento, client: LanguageClient): Promise<void> {
  const folder = await askFolder();
  const start = folder && (await askStart());
  if (!folder || !start) return;
  const order: ProjectOrder = { folder: folder.fsPath, ...start };
  const project = await client.sendRequest<NewProject>(NEW_PROJECT_REQUEST, order);
  if ('failedAt' in project) {
    void vscode.window.showErrorMessage(
      vscode.l10n.t(
        'Could not create {0} ({1}). The name may be taken by a file, or the folder may be read-only.',
        plain(project.failedAt),
        project.code,
      ),
    );
    return;
  }
  const script = vscode.Uri.joinPath(folder, project.script);
  await showWithPanel(script);
  const kept = project.kept.filter((name) => !name.endsWith('/'));
  if (kept.length > 0) {
    void vscode.window.showInformationMessage(
      vscode.l10n.t('The script or the settings that the folder had already were left as they are.'),
    );
  }
  if (!vscode.workspace.getWorkspaceFolder(script)) void offerFolder(memory, folder, script);
}

export function registerNewProject(context: vscode.ExtensionContext, client: LanguageClient): void {
  const memory = context.globalState;
  context.subscriptions.push(vscode.commands.registerCommand('juben.newProject', () => newProject(memory, client)));

  const awaited = memory.get<string>(AWAITED_SCRIPT);
  if (awaited !== undefined && vscode.workspace.getWorkspaceFolder(vscode.Uri.parse(awaited))) {
    void memory.update(AWAITED_SCRIPT, undefined);
    // The script may have been moved since, and then there is nothing to show.
    showWithPanel(vscode.Uri.parse(awaited)).catch(() => undefined);
  }
}
