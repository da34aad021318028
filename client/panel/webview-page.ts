import * as vscode from 'vscode';
import { filesOf } from '../../core/images/film-files.js';
import { panelPage, type PageOptions } from '../../core/panel/page.js';
import type { Subject } from '../../core/panel/messages.js';
import { maySound } from '../../core/sound/may-sound.js';

/** All that the panel may read of a project. */
const READABLE = ['素材', '配音'];

/** The page in a webview, and which files it can read. */
export class WebviewPage {
  private readonly dist: vscode.Uri;

  private loads = 0;

  constructor(
    private readonly webview: vscode.Webview,
    extension: vscode.Uri,
    private readonly entry: PageOptions['entry'] = 'panel',
    private root?: string,
  ) {
    this.dist = vscode.Uri.joinPath(extension, 'dist');
    this.load();
  }

  folderOf({ root }: { readonly root?: string }): string | undefined {
    return root === undefined
      ? undefined
      : this.webview.asWebviewUri(vscode.Uri.parse(root)).toString().replace(/\/$/, '');
  }

  /** Opens a subject's project to the page, in place of the one before. VS Code can do that only by reloading the page. */
  reloadsFor({ script, characters }: Subject): boolean {
    const root = (script ?? characters)?.root;
    if (root === undefined || root === this.root) return false;
    if (!characters && !(script && (filesOf(script.film).length > 0 || maySound(script.film)))) return false;
    this.root = root;
    this.load();
    return true;
  }

  private load(): void {
    const { webview, dist, root, entry } = this;
    const folders = root === undefined ? [] : READABLE.map((name) => vscode.Uri.joinPath(vscode.Uri.parse(root), name));
    webview.options = { enableScripts: true, localResourceRoots: [dist, ...folders] };
    const base = webview.asWebviewUri(dist).toString();
    // A page that differs from the last is sure to be loaded.
    webview.html = `${panelPage({ source: webview.cspSource, base, entry, language: vscode.env.language })}<!-- ${this.loads++} -->`;
  }
}
