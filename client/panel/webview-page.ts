import * as vscode from 'vscode';
import { filesOf } from '../../core/images/film-files.js';
import { panelPage, type PageOptions } from '../../core/panel/page.js';
import type { Subject } from '../../core/panel/messages.js';
import type { ParticlesPreview } from '../../core/panel/particles/preview.js';
import { maySound } from '../../core/sound/may-sound.js';

/** All that the panel may read of a project. */
const READABLE = ['素材', '配音'];

/** The page in a webview, and which files it can read. */
export class WebviewPage {
  private readonly dist: vscode.Uri;

  private loads = 0;
  /** The folders of a particle effect's images, where they lie outside its project's art. */
  private further: readonly vscode.Uri[] = [];

  constructor(
    private readonly webview: vscode.Webview,
    private readonly extension: vscode.Uri,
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
  reloadsFor({ uri, script, characters, particles }: Subject): boolean {
    if (particles) return this.reloadsForParticles(uri, particles, characters?.root);
    const root = (script ?? characters)?.root;
    if (root === undefined || root === this.root) return false;
    if (!characters && !(script && (filesOf(script.film).length > 0 || maySound(script.film)))) return false;
    this.root = root;
    this.further = [];
    this.load();
    return true;
  }

  private get readable(): vscode.Uri[] {
    const { root } = this;
    const own = root === undefined ? [] : READABLE.map((name) => vscode.Uri.joinPath(vscode.Uri.parse(root), name));
    // The gallery of presets shows the examples' images.
    return [this.dist, vscode.Uri.joinPath(this.extension, 'examples'), ...own, ...this.further];
  }

  private reloadsForParticles(uri: string, particles: ParticlesPreview, root = this.root): boolean {
    const base = vscode.Uri.parse(particles.root);
    const needed = [
      vscode.Uri.joinPath(vscode.Uri.parse(uri), '..'),
      ...Object.values(particles.images).map(({ file }) => vscode.Uri.joinPath(base, file.path, '..')),
    ];
    const isOpen = ({ path }: vscode.Uri): boolean =>
      this.readable.some((open) => `${path}/`.startsWith(`${open.path}/`));
    if (root === this.root && needed.every(isOpen)) return false;
    this.root = root;
    this.further = [];
    for (const folder of needed) if (!isOpen(folder)) this.further = [...this.further, folder];
    this.load();
    return true;
  }

  private load(): void {
    const { webview, dist, entry } = this;
    webview.options = { enableScripts: true, localResourceRoots: this.readable };
    const base = webview.asWebviewUri(dist).toString();
    // A page that differs from the last is sure to be loaded.
    webview.html = `${panelPage({ source: webview.cspSource, base, entry, language: vscode.env.language })}<!-- ${this.loads++} -->`;
  }
}
