// The lines of a film that speech could be generated for.
import type { ActorId, Film } from '../film/film.js';
import type { Operation } from '../film/operations.js';
import type { Dubbing } from '../project/catalogue.js';
import { recordingOf, voiceNameOf } from './takes.js';
import { type Voice, voiceNamed } from './voices.js';

export interface Utterance {
  readonly speaker: string;
  readonly text: string;
  readonly voice: Voice;
}

const bearingOnSpeech = (operations: readonly Operation[]): Operation[] =>
  operations.flatMap((operation) => {
    const { action } = operation;
    if (action.do === 'loop') return bearingOnSpeech(action.loop.operations);
    return action.do === 'say' || (action.do === 'set' && action.place.property === '声线') ? operation : [];
  });

/** Each text once for each 声线, with those of the 画中画. A line of punctuation alone is a silence. */
export function unvoicedIn(film: Film, dubbing: Dubbing): Utterance[] {
  const found = new Map<Voice, Map<string, Utterance>>();
  for (const { operations, actors, assets } of [film, ...film.insets]) {
    const voices = new Map<ActorId, string>();
    for (const { action } of bearingOnSpeech(operations).sort((a, b) => a.order - b.order)) {
      if (action.do === 'set' && action.value.is === 'literal')
        voices.set(action.place.actor, action.value.value as string);
      if (action.do !== 'say' || !/[\p{L}\p{N}]/u.test(action.text)) continue;
      const { text } = action;
      const heard = new Set(action.voices.map(({ actor }) => actor));
      for (const id of action.actors.filter((one) => !heard.has(one))) {
        const { name = '', asset = -1 } = actors[id] ?? {};
        const speaker = { name, asset: assets[asset], voice: voices.get(id) };
        if (recordingOf(dubbing, speaker, { value: text })) continue;
        const voice = voiceNamed(dubbing.voices, voiceNameOf(speaker));
        const texts = found.get(voice) ?? new Map<string, Utterance>();
        if (!texts.has(text)) found.set(voice, texts.set(text, { speaker: name, text, voice }));
      }
    }
  }
  return [...found.values()].flatMap((texts) => [...texts.values()]);
}
