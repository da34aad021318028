import path from 'node:path';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node.js';
import type { Marks } from '../../core/panel/messages.js';
import { SCRIPT_PREVIEW_REQUEST, type ScriptPreview } from '../../core/panel/preview.js';
import { plain } from '../plain-text.js';
import { Draft } from './draft.js';
import { Drawing, type Order } from './drawing.js';
import { framesOf, pickFormat, pickSize, type Format } from './formats.js';
import { announce, complain } from './outcome.js';
import { isFit, offerVoices, unusableFilesIn } from './readiness.js';
import { pickTarget, titleOf } from './target.js';

/** Leads a writer from a script to a finished file. */
export class Exporter {
  constructor(
    private readonly extension: vscode.Uri,
    private readonly client: LanguageClient,
  ) {}

  async export(uri: vscode.Uri | undefined, marks: Marks = { frame: 0 }): Promise<void> {
    if (uri) await this.lead(uri, marks).catch(complain);
    else complain(vscode.l10n.t('Open a script first.'));
  }

  private async lead(uri: vscode.Uri, marks: Marks): Promise<void> {
    const first = await this.fitScript(uri);
    const format = first && (await pickFormat(first.film, marks));
    const script = format && (await this.voiced(first, format));
    const size = script && (await pickSize(format.make, script.film));
    if (!size) return;
    const { make } = format;
    const frames = framesOf(make, script.film, marks);
    if (frames[1] === 0 && (make === 'video' || make === 'gif' || make === 'sequence'))
      throw new Error(vscode.l10n.t('The film has no length yet. A still picture can be exported.'));
    const target = await pickTarget(uri, format);
    if (target === undefined) return;

    const unusable = unusableFilesIn(uri);
    const draft = await Draft.beside(target);
    try {
      const warnings =
        typeof make === 'string'
          ? await this.draw(script, { format: make, title: titleOf(uri), size, frames }, draft, target)
          : await draft.write(Buffer.from(make(script.film))).then(() => []);
      if (!warnings) return;
      await draft.publish();
      void announce(target, [...unusable, ...warnings]);
    } finally {
      await draft.discard();
    }
  }

  private async fitScript(uri: vscode.Uri): Promise<ScriptPreview | undefined> {
    const script = await this.client.sendRequest<ScriptPreview | null>(SCRIPT_PREVIEW_REQUEST, { uri: uri.toString() });
    if (!script) throw new Error(vscode.l10n.t('Open a script first.'));
    return isFit(script) ? script : undefined;
  }

  /** Only for what is heard, or timed to what is heard. Lines that are still silent afterwards are asked about again. */
  private async voiced(script: ScriptPreview, format: Format): Promise<ScriptPreview | undefined> {
    if (script.unvoiced === 0 || !['mp4', 'srt', 'vtt'].includes(format.extension)) return script;
    const answer = await offerVoices(script);
    if (answer !== 'generated') return answer && script;
    const newer = await this.fitScript(vscode.Uri.parse(script.uri));
    return newer && this.voiced(newer, format);
  }

  private draw(
    script: ScriptPreview,
    order: Order,
    draft: Draft,
    target: string,
  ): Thenable<readonly string[] | undefined> {
    const title = vscode.l10n.t('Exporting {0}', path.basename(target));
    return vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title: plain(title), cancellable: true },
      (report, cancel) => new Drawing(this.extension, script, order, draft, report).run(cancel),
    );
  }
}
