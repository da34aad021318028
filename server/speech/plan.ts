import type { LangiumDocument } from 'langium';
import type { SpeechPlan } from '../../core/speech/order.js';
import { unvoicedIn, type Utterance } from '../../core/speech/unvoiced.js';
import { type Voice, voiceKey } from '../../core/speech/voices.js';
import type { SharedServices } from '../module.js';
import { problemsOf } from '../problems.js';
import { analysisOf } from '../script/script-document.js';
import { addressOf } from './http-engine.js';

export interface SpeechWork {
  readonly plan: SpeechPlan;
  readonly root: string;
  readonly utterances: readonly Utterance[];
}

const addressesOf = (voices: readonly Voice[]): string[] => [
  ...new Set(voices.flatMap((voice) => (voice.engine === 'openai' ? (addressOf(voice.url) ?? []) : []))),
];

/** What a script lacks. Undefined unless it is built, and has a place on disk. */
export function speechWorkOf({ workspace }: SharedServices, document: LangiumDocument): SpeechWork | undefined {
  const analysis = analysisOf(document);
  const { root, settingsUri } = workspace.Projects.of(document.uri);
  if (!analysis || !root) return undefined;
  const { dubbing } = analysis.catalogue;
  // Two 声线 may be given the same voice.
  const unique = new Map(unvoicedIn(analysis.film, dubbing).map((one) => [voiceKey(one.voice) + one.text, one]));
  const utterances = [...unique.values()];
  const settings = settingsUri && workspace.LangiumDocuments.getDocument(settingsUri);
  const isFaulty = settings && problemsOf(settings).some(({ severity }) => severity === 'error');
  const plan = {
    lines: utterances.length,
    needed: addressesOf(utterances.map(({ voice }) => voice)),
    named: addressesOf([...dubbing.voices.values()]),
    faultySettings: isFaulty ? settings.uri.toString() : undefined,
  };
  return { plan, root: root.uri.fsPath, utterances: isFaulty ? [] : utterances };
}
