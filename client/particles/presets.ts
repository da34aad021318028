// The extension's side of the gallery of presets.
import path from 'node:path';
import * as vscode from 'vscode';
import {
  OWN_PRESETS_FOLDER,
  SHIPPED_PRESETS,
  type Preset,
  type PresetAnswers,
  type PresetRequest,
} from '../../core/panel/particles/presets.js';
import { plainLabel } from '../plain-text.js';
import { PresetShelf, projectAround } from './preset-shelf.js';

const EXAMPLE = 'examples/trail';

async function shelfOf(isOwn: boolean, extension: vscode.Uri, folder: vscode.Uri): Promise<PresetShelf> {
  if (!isOwn) return new PresetShelf(path.join(extension.fsPath, EXAMPLE, '素材', '粒子特效'));
  const project = await projectAround(folder.fsPath, vscode.workspace.getWorkspaceFolder(folder)?.uri.fsPath);
  return new PresetShelf(path.join(project, OWN_PRESETS_FOLDER));
}

async function presetsFor(extension: vscode.Uri, folder: vscode.Uri): Promise<Preset[]> {
  const own = folder.scheme === 'file' ? await (await shelfOf(true, extension, folder)).names() : [];
  return [
    ...Object.keys(SHIPPED_PRESETS).map((name) => ({ name, isOwn: false })),
    ...own.map((name) => ({ name, isOwn: true })),
  ];
}

function pathOf(folder: vscode.Uri): string {
  if (folder.scheme !== 'file')
    throw new Error(vscode.l10n.t('Save the file first, so that its images have a folder.'));
  return folder.fsPath;
}

const take = async ({ name, isOwn }: Preset, extension: vscode.Uri, folder: vscode.Uri): Promise<string> =>
  (await shelfOf(isOwn, extension, folder)).take(name, pathOf(folder));

export async function answerPresets(
  asked: unknown,
  { document, extension, webview }: { document: vscode.TextDocument; extension: vscode.Uri; webview: vscode.Webview },
): Promise<PresetAnswers[keyof PresetAnswers]> {
  const request = asked as PresetRequest;
  const folder = vscode.Uri.joinPath(document.uri, '..');
  const pictureOf = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(extension, EXAMPLE, 'previews', `${name}.png`)).toString();
  switch (request.kind) {
    case 'list':
      return (await presetsFor(extension, folder)).map((preset) =>
        preset.isOwn ? preset : { ...preset, picture: pictureOf(preset.name) },
      );
    case 'take':
      return take(request.preset, extension, folder);
    case 'save':
      return (await shelfOf(true, extension, folder)).save(request.name, request.text, pathOf(folder));
  }
}

/** Asks for a preset, copies its images into the folder, and gives the text of a new file there. */
export async function pickPreset(extension: vscode.Uri, folder: vscode.Uri): Promise<string | undefined> {
  const isChinese = /^zh\b/i.test(vscode.env.language);
  const items = (await presetsFor(extension, folder)).map((preset) => ({
    preset,
    label: preset.isOwn || isChinese ? plainLabel(preset.name) : (SHIPPED_PRESETS[preset.name] ?? preset.name),
    description: preset.isOwn ? OWN_PRESETS_FOLDER : '',
  }));
  const placeHolder = vscode.l10n.t('Choose a preset to start from');
  const picked = await vscode.window.showQuickPick(items, { placeHolder, ignoreFocusOut: true });
  return picked && take(picked.preset, extension, folder);
}
