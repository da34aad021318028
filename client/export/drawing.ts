import * as vscode from 'vscode';
import { frameFileName } from '../../core/export/frames.js';
import { clockOf, Pace } from '../../core/export/pace.js';
import type { ExportJob, FromExport, Piece, ToExport } from '../../core/panel/export-messages.js';
import type { ScriptPreview } from '../../core/panel/preview.js';
import { WebviewPage } from '../panel/webview-page.js';
import type { Draft } from './draft.js';
import { FfmpegEncoder } from './ffmpeg-encoder.js';

export type Order = Omit<ExportJob, 'film' | 'folder'>;
type Report = vscode.Progress<{ message?: string; increment?: number }>;

/** Has a page of its own draw one export, and writes what comes back into a draft. Closing the page cancels it. */
export class Drawing {
  private readonly panel: vscode.WebviewPanel;
  private readonly job: ExportJob;
  private readonly pace: Pace;
  private ffmpeg?: FfmpegEncoder;
  private queue = Promise.resolve();
  private state: 'loading' | 'drawing' | 'over' = 'loading';
  private done = 0;
  private pictures = 0;

  constructor(
    extension: vscode.Uri,
    script: ScriptPreview,
    order: Order,
    private readonly draft: Draft,
    private readonly report: Report,
  ) {
    this.panel = vscode.window.createWebviewPanel(
      'juben.export',
      vscode.l10n.t('Exporting {0}', order.title),
      { viewColumn: columnBesideScript(), preserveFocus: true },
      { retainContextWhenHidden: true },
    );
    this.panel.iconPath = vscode.Uri.joinPath(extension, 'client', 'icon.svg');
    const page = new WebviewPage(this.panel.webview, extension, 'export', script.root);
    this.job = { ...order, film: script.film, folder: page.folderOf(script) ?? '' };
    this.pace = new Pace(order.frames[1] - order.frames[0]);
  }

  /** Gives the warnings once the draft is whole, and nothing if the writer called it off. */
  async run(cancel: vscode.CancellationToken): Promise<readonly string[] | undefined> {
    try {
      return await new Promise((resolve, reject) => {
        cancel.onCancellationRequested(() => resolve(undefined));
        this.panel.onDidDispose(() => resolve(undefined));
        this.panel.webview.onDidReceiveMessage((message: FromExport) => {
          this.queue = this.queue.then(() => this.receive(message, resolve));
          this.queue.catch(reject);
        });
      });
    } finally {
      this.state = 'over';
      this.panel.dispose();
      await this.ffmpeg?.stop();
      // A write that is under way would otherwise meet the draft's removal.
      await this.queue.catch(() => undefined);
    }
  }

  private async receive(message: FromExport, finish: (warnings: readonly string[]) => void): Promise<void> {
    if (this.state === 'over') return;
    switch (message.type) {
      case 'ready':
        if (this.state === 'drawing') throw new Error(vscode.l10n.t('Its tab was reloaded. Please export again.'));
        this.state = 'drawing';
        return this.post({ type: 'job', job: this.job });
      case 'unencoded':
        if (!vscode.workspace.isTrusted)
          throw new Error(
            vscode.l10n.t('This editor cannot encode H.264, and ffmpeg is run only in a trusted folder.'),
          );
        this.ffmpeg = new FfmpegEncoder(this.job, this.draft);
        return;
      case 'piece':
        await this.write(message.piece);
        return this.post({ type: 'taken' });
      case 'progress':
        this.show(message.done);
        return this.post({ type: 'taken' });
      case 'finished':
        await this.ffmpeg?.finish();
        finish(message.warnings);
        return;
      case 'failed':
        throw new Error(message.reason);
    }
  }

  private async write(piece: Piece): Promise<void> {
    const { bytes } = piece;
    if (piece.of === 'file') await this.draft.write(bytes, piece.position);
    else if (piece.of === 'sequence') await this.draft.add(frameFileName(this.job.frames[0] + this.pictures++), bytes);
    else await (piece.of === 'sound' ? this.ffmpeg?.addSound(bytes) : this.ffmpeg?.addPicture(bytes));
  }

  private show(done: number): void {
    const { total, leftMs } = this.pace.at(done, performance.now());
    const message =
      leftMs === undefined
        ? vscode.l10n.t('frame {0} of {1}', done, total)
        : vscode.l10n.t('frame {0} of {1}, about {2} left', done, total, clockOf(leftMs));
    this.report.report({ message, increment: (100 * Math.max(0, done - this.done)) / total });
    this.done = Math.max(done, this.done);
  }

  private async post(message: ToExport): Promise<void> {
    if (this.state !== 'over') await this.panel.webview.postMessage(message);
  }
}

/** With the preview or another page in focus, "beside" would open a third column. */
function columnBesideScript(): vscode.ViewColumn {
  const isText = vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputText;
  return isText ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
}
