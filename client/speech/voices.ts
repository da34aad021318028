// The commands that generate speech and set a speech server's key.
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node.js';
import {
  type Permit,
  SPEAK_REQUEST,
  SPEECH_PLAN_REQUEST,
  SPEECH_PROGRESS_NOTIFICATION,
  type SpeechOrder,
  type SpeechOutcome,
  type SpeechPlan,
  type SpeechProgress,
} from '../../core/speech/order.js';
import { plain } from '../plain-text.js';
import { scriptAtHand } from '../scripts.js';
import { SpeechAccess } from './access.js';

/** Work that ends sooner shows no progress: VS Code drops the fourth notice within 800 ms, which would be the result. */
const QUICK_MS = 800;

class VoiceCommands {
  private readonly access: SpeechAccess;
  private log?: vscode.OutputChannel;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly client: LanguageClient,
  ) {
    this.access = new SpeechAccess(context);
  }

  /** Says whether nothing is missing any more. Calls take turns, so that no line is paid for twice. */
  generate(given?: vscode.Uri | string): Promise<boolean> {
    const turn = this.last.then(() => this.generateNow(given));
    this.last = turn.catch(() => undefined);
    return turn;
  }

  async setKey(): Promise<void> {
    const { plan } = (await this.planOf(undefined)) ?? {};
    if (!plan) return;
    const [first, ...more] = plan.named;
    if (first === undefined) {
      void vscode.window.showInformationMessage(
        vscode.l10n.t('This project names no speech server in juben.json, so it needs no key.'),
      );
      return;
    }
    const title = vscode.l10n.t('Which server is the key for?');
    const address = more.length === 0 ? first : await vscode.window.showQuickPick(plan.named, { title });
    if (address !== undefined) await this.access.askForKey(address);
  }

  private async planOf(given: vscode.Uri | string | undefined): Promise<{ uri: string; plan: SpeechPlan } | undefined> {
    const uri = (given ?? (await scriptAtHand())?.document.uri)?.toString();
    const plan =
      uri === undefined ? null : await this.client.sendRequest<SpeechPlan | null>(SPEECH_PLAN_REQUEST, { uri });
    if (plan && uri !== undefined) return { uri, plan };
    void vscode.window.showInformationMessage(
      vscode.l10n.t('Open a saved script first. Its voices go in a folder beside it.'),
    );
    return undefined;
  }

  private async generateNow(given: vscode.Uri | string | undefined): Promise<boolean> {
    if (!vscode.workspace.isTrusted) {
      void askForTrust();
      return false;
    }
    const { uri, plan } = (await this.planOf(given)) ?? {};
    if (!plan || uri === undefined) return false;
    if (plan.faultySettings !== undefined) {
      void vscode.window.showErrorMessage(vscode.l10n.t('Mend the errors in juben.json before you generate voices.'));
      await vscode.window.showTextDocument(vscode.Uri.parse(plan.faultySettings));
      return false;
    }
    if (plan.lines === 0) {
      void vscode.window.showInformationMessage(vscode.l10n.t('No line is waiting for a voice.'));
      return true;
    }
    const permits: Permit[] = [];
    for (const address of plan.needed) {
      const permit = await this.access.permitFor(address);
      if (!permit) return false;
      permits.push(permit);
    }
    const outcome = await this.order({ uri, permits });
    if (outcome) void this.report(uri, outcome);
    return !!outcome && !outcome.cancelled && outcome.failures.length === 0;
  }

  private async order(order: SpeechOrder): Promise<SpeechOutcome | null> {
    const stop = new vscode.CancellationTokenSource();
    const outcome = this.client.sendRequest<SpeechOutcome | null>(SPEAK_REQUEST, order, stop.token);
    const title = vscode.l10n.t('Generating voices');
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    let bar: vscode.Progress<{ message: string; increment: number }> | undefined;
    let latest: SpeechProgress | undefined;
    let shown = 0;
    const show = (): void => {
      if (!bar || !latest) return;
      const { done, total } = latest;
      bar.report({ message: `${done} / ${total}`, increment: (100 * (done - shown)) / total });
      shown = done;
    };
    const listening = this.client.onNotification(SPEECH_PROGRESS_NOTIFICATION, (progress: SpeechProgress) => {
      latest = progress;
      show();
    });
    const timer = setTimeout(() => {
      void vscode.window.withProgress(options, async (progress, cancel) => {
        bar = progress;
        show();
        cancel.onCancellationRequested(() => stop.cancel());
        await Promise.allSettled([outcome]);
      });
    }, QUICK_MS);
    try {
      return await outcome;
    } finally {
      clearTimeout(timer);
      listening.dispose();
      stop.dispose();
    }
  }

  private async report(uri: string, { made, failures, cancelled }: SpeechOutcome): Promise<void> {
    const [first] = failures;
    if (!first) {
      const done = vscode.l10n.t('Voices generated: {0}.', made);
      void vscode.window.showInformationMessage(
        cancelled ? vscode.l10n.t('Stopped. Voices generated and kept: {0}.', made) : done,
      );
      return;
    }
    const address = failures.find(({ wantsKey }) => wantsKey)?.wantsKey;
    const [setKey, showAll] = [vscode.l10n.t('Set Key'), vscode.l10n.t('Show the Lines')];
    const choice = await vscode.window.showErrorMessage(
      vscode.l10n.t('Voices generated: {0}. Failed: {1}. {2}', made, failures.length, plain(`${first.cause}。`)),
      ...(address === undefined ? [showAll] : [setKey, showAll]),
    );
    if (choice === setKey && address !== undefined && (await this.access.askForKey(address))) await this.generate(uri);
    if (choice !== showAll) return;
    if (!this.log)
      this.context.subscriptions.push((this.log = vscode.window.createOutputChannel(vscode.l10n.t('Juben Voices'))));
    this.log.replace(failures.map(({ speaker, text, cause }) => `【${speaker}】“${text}”：${cause}。\n`).join(''));
    this.log.show(true);
  }
}

async function askForTrust(): Promise<void> {
  const message = vscode.l10n.t(
    'Generating voices starts a program or calls a server, so this folder has to be trusted first.',
  );
  if (await vscode.window.showWarningMessage(message, vscode.l10n.t('Manage Trust')))
    await vscode.commands.executeCommand('workbench.trust.manage');
}

export function registerVoices(context: vscode.ExtensionContext, client: LanguageClient): void {
  const commands = new VoiceCommands(context, client);
  context.subscriptions.push(
    vscode.commands.registerCommand('juben.generateVoices', (uri?: vscode.Uri | string) => commands.generate(uri)),
    vscode.commands.registerCommand('juben.setSpeechKey', () => commands.setKey()),
  );
}
