// Which speech servers the user has agreed to, and their keys. Neither is kept in a project.
import * as vscode from 'vscode';
import type { Permit } from '../../core/speech/order.js';

const consentName = (address: string): string => `speech.agreed ${address}`;
const keyName = (address: string): string => `speech.key ${address}`;

export class SpeechAccess {
  constructor(private readonly context: vscode.ExtensionContext) {}

  /** Undefined if the user does not agree. */
  async permitFor(address: string): Promise<Permit | undefined> {
    const { globalState, secrets } = this.context;
    if (!globalState.get(consentName(address))) {
      const detail = vscode.l10n.t(
        'This project sends its lines to {0}, with your key for that address or the one in JUBEN_SPEECH_KEY. The service may charge for them. Agree only if you know the address.',
        address,
      );
      const question = vscode.l10n.t('Send lines to this speech server?');
      if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, vscode.l10n.t('Agree'))))
        return undefined;
      await globalState.update(consentName(address), true);
    }
    return { address, key: await secrets.get(keyName(address)) };
  }

  /** Says whether a key was stored. */
  async askForKey(address: string): Promise<boolean> {
    const { globalState, secrets } = this.context;
    const typed = await vscode.window.showInputBox({
      title: vscode.l10n.t('Key for {0}', address),
      prompt: vscode.l10n.t(
        'It is kept in the editor, not in the project. Leave it empty to forget the key and your consent.',
      ),
      password: true,
      ignoreFocusOut: true,
    });
    const key = typed?.trim();
    if (key) await secrets.store(keyName(address), key);
    else if (key === '')
      await Promise.all([secrets.delete(keyName(address)), globalState.update(consentName(address), undefined)]);
    return !!key;
  }
}
