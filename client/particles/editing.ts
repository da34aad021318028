import { findNodeAtLocation, parseTree, type JSONPath } from 'jsonc-parser';
import * as vscode from 'vscode';

import { reasonOf } from '../../core/panel/messages.js';
import type { FromParticles, ParticleEdit, ToParticles } from '../../core/panel/particles/messages.js';
import { revealRange, showFile } from '../panel/reveal.js';
import { plain } from '../plain-text.js';
import { answerPresets } from './presets.js';

/** Carries out what the particle editor asks of its document. */
export class ParticleEditing {
  /** Each edit is made on the text that the one before leaves. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly extension: vscode.Uri,
    private readonly post: (message: ToParticles) => void,
  ) {}

  /** Settles once every edit that was asked for is in the document. */
  get settled(): Promise<unknown> {
    return this.queue;
  }

  async receive(uri: string, message: FromParticles): Promise<void> {
    switch (message.do) {
      case 'edit': {
        const edited = this.queue.then(() => this.edit(uri, message)).catch(() => undefined);
        this.queue = edited;
        this.post({ did: 'edit', id: message.id, version: await edited });
        return;
      }
      case 'ask':
        this.post(await this.ask(uri, message.id, message.request));
        return;
      case 'reveal':
        return this.reveal(uri, message.path);
      case 'export':
        await this.queue;
        await vscode.commands.executeCommand('juben.exportSpine', vscode.Uri.parse(uri));
    }
  }

  /** Gives the document's new version, or nothing if it has changed meanwhile or is read-only. */
  private async edit(uri: string, { before, edits }: ParticleEdit): Promise<number | undefined> {
    const editor = await showFile(uri, this.panel.viewColumn, true);
    const { document } = editor;
    if (document.getText() !== before) return undefined;
    const applied = await editor.edit((builder) => {
      for (const { offset, length, content } of edits)
        builder.replace(new vscode.Range(document.positionAt(offset), document.positionAt(offset + length)), content);
    });
    return applied ? document.version : undefined;
  }

  private async ask(uri: string, id: number, request: unknown): Promise<ToParticles> {
    try {
      await this.queue;
      const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
      const place = { document, extension: this.extension, webview: this.panel.webview };
      return { did: 'ask', id, answer: await answerPresets(request, place) };
    } catch (error) {
      void vscode.window.showWarningMessage(plain(reasonOf(error)));
      return { did: 'ask', id, failure: reasonOf(error) };
    }
  }

  private async reveal(uri: string, path: JSONPath): Promise<void> {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    const tree = parseTree(document.getText());
    // A value that is left at its default is not written, so what holds it is shown.
    const written = path.map((_, depth) => tree && findNodeAtLocation(tree, path.slice(0, depth + 1)));
    const { offset = 0, length = 0 } = written.findLast(Boolean) ?? {};
    const [from, to] = [document.positionAt(offset), document.positionAt(offset + length)];
    await revealRange(uri, [from.line, from.character, to.line, to.character], this.panel.viewColumn);
  }
}
