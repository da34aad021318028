// The Explorer's view of a project's art, and its commands.
import * as vscode from 'vscode';
import { type LanguageClient, State } from 'vscode-languageclient/node.js';
import type { Built } from '../../core/panel/preview.js';
import { type Inventory, INVENTORY_REQUEST, type Place } from '../../core/project/inventory.js';
import { plain, plainLabel } from '../plain-text.js';
import { isScript } from '../scripts.js';
import { artFolderOf, type Row, rowsOf } from './rows.js';

/** Longer than the language client holds back news of files, so that the server has heard it first. */
const SETTLE_MS = 500;
const MOST_PROJECT_FILES = 200;

type Node = Row & { readonly id: string };

const nodesOf = (rows: readonly Row[], parent = ''): Node[] =>
  rows.map((row) => ({ ...row, id: `${parent}\n${row.key ?? row.label}` }));

/** VS Code keeps a document for minutes after its last tab has closed, even if its folder is gone. */
function openScripts(): vscode.Uri[] {
  const inputs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
  const shown = new Set(inputs.flatMap((input) => (input instanceof vscode.TabInputText ? input.uri.toString() : [])));
  return vscode.workspace.textDocuments
    .filter((one) => isScript(one) && shown.has(one.uri.toString()))
    .map(({ uri }) => uri);
}

function openCommand({ uri, range }: Place): vscode.Command {
  const selection =
    range && new vscode.Range(range.start.line, range.start.character, range.end.line, range.end.character);
  return { title: '', command: 'vscode.open', arguments: [vscode.Uri.parse(uri), { selection }] };
}

function itemOf(node: Node): vscode.TreeItem {
  const { id, label, description, tooltip, icon, colour, expanded, place, folder, path, children } = node;
  const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
  const item = new vscode.TreeItem(label, children?.length ? (expanded ? Expanded : Collapsed) : None);
  item.iconPath = new vscode.ThemeIcon(icon, colour === undefined ? undefined : new vscode.ThemeColor(colour));
  const kind = path === undefined ? folder && 'folder' : 'path';
  item.contextValue = node.shows ? 'character' : kind;
  item.command = place && openCommand(place);
  return Object.assign(item, { id, description, tooltip });
}

/** Makes the folder if need be, and shows it in the Explorer, where files can be dropped on it. */
async function openFolder(folder: vscode.Uri): Promise<void> {
  try {
    await vscode.workspace.fs.createDirectory(folder);
  } catch (error) {
    const cause = error instanceof vscode.FileSystemError ? error.code : String(error);
    void vscode.window.showErrorMessage(
      vscode.l10n.t(
        'Could not create {0} ({1}). The name may be taken by a file, or the folder may be read-only.',
        plain(vscode.workspace.asRelativePath(folder)),
        cause,
      ),
    );
    return;
  }
  const isInWorkspace = vscode.workspace.getWorkspaceFolder(folder) !== undefined;
  await vscode.commands.executeCommand(isInWorkspace ? 'revealInExplorer' : 'revealFileInOS', folder);
}

export function registerArtTree(
  context: vscode.ExtensionContext,
  client: LanguageClient,
  onBuilt: vscode.Event<Built>,
): void {
  const changed = new vscode.EventEmitter<void>();
  let projectFiles: Thenable<vscode.Uri[]> | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function inventories(): Promise<Inventory[]> {
    if (!client.isRunning()) return [];
    projectFiles ??= vscode.workspace.findFiles('**/{*.juben,juben.json}', '**/node_modules/**', MOST_PROJECT_FILES);
    const uris = [...openScripts(), ...(await projectFiles)].map((uri) => uri.toString());
    return client.sendRequest<Inventory[]>(INVENTORY_REQUEST, { uris });
  }

  async function chooseArtFolder(): Promise<vscode.Uri | undefined> {
    const folders = (await inventories()).map(artFolderOf);
    if (folders.length > 1) {
      const items = folders.map((uri) => ({ label: plainLabel(vscode.workspace.asRelativePath(uri)), uri }));
      return (await vscode.window.showQuickPick(items))?.uri;
    }
    if (!folders[0])
      void vscode.window.showInformationMessage(
        vscode.l10n.t('Save the script first. Its art goes in a folder beside it.'),
      );
    return folders[0];
  }

  // VS Code asks for rows only while the view shows, so a closed view costs the server nothing.
  const refresh = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => changed.fire(), SETTLE_MS);
  };
  const findProjects = (): void => {
    projectFiles = undefined;
    refresh();
  };
  const art = vscode.workspace.createFileSystemWatcher('**/{素材,素材/**}');
  const projects = vscode.workspace.createFileSystemWatcher('**/{*.juben,juben.json}', false, true);

  context.subscriptions.push(
    changed,
    art,
    projects,
    { dispose: () => clearTimeout(timer) },
    vscode.window.registerTreeDataProvider<Node>('juben.art', {
      onDidChangeTreeData: changed.event,
      getTreeItem: itemOf,
      getChildren: async (node) =>
        node ? nodesOf(node.children ?? [], node.id) : nodesOf(rowsOf(await inventories())),
    }),
    vscode.commands.registerCommand('juben.openArtFolder', async (row?: Row) => {
      const folder = row?.folder ?? (await chooseArtFolder());
      if (folder) await openFolder(folder);
    }),
    vscode.commands.registerCommand(
      'juben.copyArtPath',
      (row?: Row) => row?.path && vscode.env.clipboard.writeText(row.path),
    ),
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) void vscode.commands.executeCommand('setContext', 'juben.hasProject', true);
      refresh();
    }),
    ...[onBuilt, art.onDidCreate, art.onDidChange, art.onDidDelete, vscode.workspace.onDidCloseTextDocument].map(
      (event) => event(refresh),
    ),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
      if (closed.length > 0) refresh();
    }),
    ...[projects.onDidCreate, projects.onDidDelete, vscode.workspace.onDidChangeWorkspaceFolders].map((event) =>
      event(findProjects),
    ),
  );
}
