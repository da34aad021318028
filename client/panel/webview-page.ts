import * as vscode from 'vscode';
import { filesOf } from '../../core/images/film-files.js';
import { panelPage } from '../../core/panel/page.js';
import type { ScriptPreview } from '../../core/panel/preview.js';

/** All that the panel may read of a project. */
const READABLE = ['素材', '配音'];

/** The page in a webview, and which files it can read. */
export class WebviewPage {
  private readonly dist: vscode.Uri;
  private root?: string;
  private loads = 0;

  constructor(
    private readonly webview: vscode.Webview,
    extension: vscode.Uri,
  ) {
    this.dist = vscode.Uri.joinPath(extension, 'dist');
    this.load([]);
  }

  folderOf({ root }: ScriptPreview): string | undefined {
    return root === undefined
      ? undefined
      : this.webview.asWebviewUri(vscode.Uri.parse(root)).toString().replace(/\/$/, '');
  }

  /** Opens a script's project to the page, in place of the one before. VS Code can do that only by reloading the page. */
  reloadsFor({ root, film }: ScriptPreview): boolean {
    if (root === undefined || root === this.root || filesOf(film).length === 0) return false;
    this.root = root;
    this.load(READABLE.map((name) => vscode.Uri.joinPath(vscode.Uri.parse(root), name)));
    return true;
  }

  private load(folders: readonly vscode.Uri[]): void {
    const { webview, dist } = this;
    webview.options = { enableScripts: true, localResourceRoots: [dist, ...folders] };
    const base = webview.asWebviewUri(dist).toString();
    // A page that differs from the last is sure to be loaded.
    webview.html = `${panelPage({ source: webview.cspSource, base, language: vscode.env.language })}<!-- ${this.loads++} -->`;
  }
}
