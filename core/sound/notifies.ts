// The sounds that notifies set off.
import type { ActorId, Film } from '../film/film.js';
import type { Asset, Sound } from '../project/catalogue.js';
import { keyOfCue, type FilmCue } from '../scene/cues.js';

export type CueSource = (film: Film) => Iterable<FilmCue | undefined>;

export interface Sounding {
  readonly actor: ActorId;
  readonly sound: Sound;
  readonly startMs: number;
  readonly cutMs: number;
}

export const hasSoundingNotifies = ({ rigging }: Asset): boolean =>
  !!rigging?.animation?.responses.some(({ sound }) => sound);

/** An instant notify plays its sound once, and a lasting one again and again until it ends. */
export function soundingsOf(film: Film, cuesIn: CueSource): Sounding[] {
  if (!film.assets.some(hasSoundingNotifies)) return [];
  const done: Sounding[] = [];
  const lasting = new Map<string, Sounding>();
  const finish = (begun: Sounding | undefined, cutMs: number): void => {
    if (!begun || begun.sound.durationMs < 1) return;
    for (let { startMs } = begun; startMs < cutMs; startMs += begun.sound.durationMs)
      done.push({ ...begun, startMs, cutMs });
  };
  for (const cue of cuesIn(film)) {
    if (!cue) continue;
    const { actor, atMs, is, name } = cue;
    const responses = film.assets[film.actors[actor]?.asset ?? -1]?.rigging?.animation?.responses;
    const sound = responses?.find(({ notify }) => notify === name)?.sound;
    if (!sound) continue;
    const [key, sounding] = [keyOfCue(cue), { actor, sound, startMs: atMs, cutMs: Infinity }];
    if (is === 'notify') done.push(sounding);
    if (is !== 'begin' && is !== 'end') continue;
    finish(lasting.get(key), atMs);
    if (is === 'begin') lasting.set(key, sounding);
    else lasting.delete(key);
  }
  for (const begun of lasting.values()) finish(begun, film.durationMs);
  return done;
}
