// Generates the speech that a script lacks, one line after another.
import {
  KEY_VARIABLE,
  type Permit,
  type SpeechFailure,
  type SpeechOutcome,
  type SpeechProgress,
} from '../../core/speech/order.js';
import type { Utterance } from '../../core/speech/unvoiced.js';
import { generatedName, voiceKey } from '../../core/speech/voices.js';
import { SpeechFault } from './fault.js';
import { addressOf, PATIENCE, type Patience, speakWithServer } from './http-engine.js';
import { generatedFolderIn, keep } from './store.js';
import { speakWithSystem } from './system-engine.js';

/** After so many lasting faults in a row, a voice's other lines are not tried. */
const MOST_LASTING = 3;

export interface Generation {
  /** The project's folder. */
  readonly root: string;
  readonly utterances: readonly Utterance[];
  /** No other server is called. */
  readonly permits: readonly Permit[];
  readonly signal: AbortSignal;
  readonly onProgress: (progress: SpeechProgress) => void;
  readonly patience?: Patience;
}

function speak({ text, voice }: Utterance, { permits, signal, patience = PATIENCE }: Generation): Promise<Buffer> {
  if (voice.engine === 'system') return speakWithSystem(text, voice, signal);
  const address = addressOf(voice.url);
  if (address === undefined) throw new SpeechFault('juben.json 里这种声线的 url 不是一个地址', true);
  const permit = permits.find((one) => one.address === address);
  if (!permit) throw new SpeechFault(`你还没有同意把台词发给 ${address}`, true);
  const key = (permit.key ?? process.env[KEY_VARIABLE])?.trim();
  return speakWithServer(text, voice, { address, key }, signal, patience);
}

/** It never rejects. What was made before a failure or a cancellation is kept. */
export async function generate(generation: Generation): Promise<SpeechOutcome> {
  const { root, utterances, signal, onProgress } = generation;
  const failures: SpeechFailure[] = [];
  const streaks = new Map<string, SpeechFault[]>();
  const isCancelled = (): boolean => signal.aborted;
  let made = 0;
  for (const utterance of utterances) {
    if (isCancelled()) break;
    const { speaker, text, voice } = utterance;
    const key = voiceKey(voice);
    const streak = streaks.get(key) ?? [];
    let fault = streak[MOST_LASTING - 1];
    try {
      if (!fault) {
        const folder = await generatedFolderIn(root);
        if (isCancelled()) break;
        await keep(folder, generatedName(text, key), await speak(utterance, generation));
        streaks.delete(key);
        made++;
      }
    } catch (error) {
      if (isCancelled()) break;
      fault = error instanceof SpeechFault ? error : new SpeechFault(String(error));
      streaks.set(key, fault.lasting ? [...streak, fault] : []);
    }
    if (fault) failures.push({ speaker, text, cause: fault.message, wantsKey: fault.wantsKey });
    onProgress({ done: made + failures.length, total: utterances.length });
  }
  return { made, failures, cancelled: made + failures.length < utterances.length };
}
