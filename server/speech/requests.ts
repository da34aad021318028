import { type LangiumDocument, URI } from 'langium';
import type { CancellationToken, Connection } from 'vscode-languageserver';
import {
  SPEAK_REQUEST,
  SPEECH_PLAN_REQUEST,
  SPEECH_PROGRESS_NOTIFICATION,
  type SpeechOrder,
} from '../../core/speech/order.js';
import type { SharedServices } from '../module.js';
import { generate } from './generate.js';
import { type SpeechWork, speechWorkOf } from './plan.js';

/** The editor sees to trust, consent and keys before it gives an order. */
export function serveSpeech(
  connection: Connection,
  services: SharedServices,
  built: (uri: URI) => Promise<LangiumDocument | undefined>,
): void {
  const { DocumentBuilder } = services.workspace;

  async function workOf(uri: string): Promise<SpeechWork | undefined> {
    await DocumentBuilder.followDisk();
    const document = await built(URI.parse(uri));
    return document && speechWorkOf(services, document);
  }

  connection.onRequest(SPEECH_PLAN_REQUEST, async ({ uri }: { uri: string }) => (await workOf(uri))?.plan ?? null);
  connection.onRequest(SPEAK_REQUEST, async ({ uri, permits }: SpeechOrder, token: CancellationToken) => {
    const stop = new AbortController();
    token.onCancellationRequested(() => stop.abort());
    const work = await workOf(uri);
    if (!work) return null;
    const outcome = await generate({
      ...work,
      permits,
      signal: stop.signal,
      onProgress: (progress) => void connection.sendNotification(SPEECH_PROGRESS_NOTIFICATION, progress),
    });
    // An export may ask for the film at once.
    await DocumentBuilder.followDisk();
    return outcome;
  });
}
