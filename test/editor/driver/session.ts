import { cp, mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { codeServer, hasCodeServer } from './code-server.js';
import { desktop } from './desktop.js';
import type { Host, Profile } from './host.js';

/** Contents by their paths in a folder. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface WorkspaceOptions {
  /** A folder whose copy becomes the workspace, so that the original is never edited. */
  readonly copyOf?: string;
  readonly files?: Files;
  /** User settings. */
  readonly settings?: Readonly<Record<string, unknown>>;
}

/** Keeps welcome pages, tips and animations from getting between a test and the editor. */
const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.reduceMotion': 'on',
  'workbench.editor.enablePreview': false,
  'window.commandCenter': false,
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'editor.cursorBlinking': 'solid',
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
};

export const host: Host = hasCodeServer() && process.env.JUBEN_VSCODE === undefined ? codeServer : desktop;

export async function writeFiles(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
}

/** Lays out a fresh profile and workspace. The workspace's name has Chinese and a space, as writers' folders do. */
export async function prepareSession({ copyOf, files = {}, settings }: WorkspaceOptions) {
  const home = await realpath(await mkdtemp(path.join(tmpdir(), 'juben-')));
  const profile: Profile = { home, userData: path.join(home, 'u'), extensions: path.join(home, 'e') };
  const workspace = path.join(home, '我的 动画');
  await mkdir(workspace);
  await mkdir(profile.extensions);
  if (copyOf) await cp(copyOf, workspace, { recursive: true });
  await writeFiles(workspace, files);
  await writeFiles(profile.userData, { 'User/settings.json': JSON.stringify({ ...QUIET, ...settings }) });
  return { profile, workspace, remove: () => rm(home, { recursive: true, force: true, maxRetries: 5 }) };
}
