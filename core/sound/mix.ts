// Describes all that is heard in a film. The panel and the exports turn the same description into samples.
import type { ActorId, Film } from '../film/film.js';
import type { Action } from '../film/operations.js';
import type { MediaFile, Sound } from '../project/catalogue.js';
import { clockAt, directionOf, insetTimeOf } from '../scene/clock.js';
import { cuesOf } from '../scene/cues.js';
import { trackOf } from '../scene/stored.js';
import { sweep } from '../scene/sweep.js';
import { endOf, valueOf } from '../scene/track.js';
import type { World } from '../scene/world.js';
import { soundingsOf, type CueSource } from './notifies.js';

/** A stretch of a file, heard at its own speed. */
export interface MixClip {
  readonly file: MediaFile;
  /** The speaker, the 音频, the video or the 画中画 that it comes from. */
  readonly actor: ActorId;
  readonly startMs: number;
  readonly endMs: number;
  /** Where in the file it is at `startMs`, and which way it goes from there. */
  readonly fromMs: number;
  readonly direction: 1 | -1;
  /** The 音量 of each 画中画 around it. They multiply, and with none it is heard as it is. */
  readonly gains: readonly Envelope[];
}

/** Points in the film's time, in order, with straight lines between them and level beyond both ends. */
export type Envelope = readonly (readonly [atMs: number, gain: number])[];

export function gainAt(envelope: Envelope, atMs: number): number {
  const next = envelope.findIndex(([ms]) => ms > atMs);
  const [from, to] = next < 0 ? [envelope.at(-1), undefined] : [envelope[next - 1], envelope[next]];
  if (!from || !to) return (from ?? to)?.[1] ?? 1;
  return from[1] + ((to[1] - from[1]) * (atMs - from[0])) / (to[0] - from[0]);
}

/** How finely an eased 音量 is followed. */
const ENVELOPE_POINTS = 32;

const CHANGES_SOUND: ReadonlySet<Action['do']> = new Set([
  'play',
  'pause',
  'reset',
  'morph',
  'enter',
  'exit',
  'clear',
  'renew',
  'show',
]);

/** In the order that they start. Sound goes on whichever stage is shown, and ends with the film. */
export function mixOf(
  film: Film,
  cuesIn: CueSource = (own): ReturnType<CueSource> => cuesOf(own, undefined, { insets: film.insets }),
): MixClip[] {
  const inner = new Map<number, MixClip[]>();
  const mixOfInset = (inset: number): MixClip[] => {
    const shown = film.insets[inset];
    if (shown && !inner.has(inset)) inner.set(inset, mixWithin(shown, film.insets, mixOfInset, cuesIn));
    return inner.get(inset) ?? [];
  };
  return mixWithin(film, film.insets, mixOfInset, cuesIn);
}

function mixWithin(
  film: Film,
  insets: readonly Film[],
  mixOfInset: (inset: number) => MixClip[],
  cuesIn: CueSource,
): MixClip[] {
  const sources = film.actors.flatMap(({ kind, asset, part }, id) => {
    const forms = part ? [] : (film.assets[asset ?? -1]?.forms ?? []);
    return kind === '画中画' || forms.some(({ sound, art }) => sound ?? (art?.is === 'video' && art.hasSound))
      ? [id]
      : [];
  });
  const done = soundingsOf(film, cuesIn).flatMap(({ sound, actor, startMs, cutMs }) =>
    cutAt([clipOf(sound, actor, startMs, 0)], cutMs),
  );
  // What each source will sound if nothing disturbs it, and the state that this was worked out from.
  const ahead = new Map<ActorId, { clips: MixClip[]; basis: readonly unknown[] }>();
  for (const { atMs, cutMs, action, world } of sweep(film, insets)) {
    if (action.do === 'say') {
      for (const { actor, sound } of action.voices) done.push(...cutAt([clipOf(sound, actor, atMs, 0)], cutMs));
    }
    const touchesInset = 'place' in action && world.actor(action.place.actor).kind === '画中画';
    for (const id of touchesInset || CHANGES_SOUND.has(action.do) ? sources : []) {
      const { clock, form, inset, tracks } = world.live(id);
      const basis = [clock, form, inset, tracks['音量'], tracks['播放方向'], tracks['播放时间点']];
      const known = ahead.get(id);
      if (known?.basis.every((part, i) => part === basis[i])) continue;
      for (const clip of cutAt(known?.clips ?? [], atMs)) done.push(clip);
      const clips = !clock.playing
        ? []
        : inset === undefined
          ? ownSound(world, id, atMs)
          : throughInset(world, id, atMs, mixOfInset(inset));
      ahead.set(id, { clips, basis });
    }
  }
  const all = [...done, ...[...ahead.values()].flatMap(({ clips }) => clips)];
  return cutAt(all, film.durationMs).sort((a, b) => a.startMs - b.startMs);
}

function clipOf({ file, durationMs }: Sound, actor: ActorId, startMs: number, fromMs: number): MixClip {
  return { file, actor, startMs, endMs: startMs + durationMs - fromMs, fromMs, direction: 1, gains: [] };
}

function cutAt(clips: readonly MixClip[], atMs: number): MixClip[] {
  return clips
    .map((clip) => (clip.endMs > atMs ? { ...clip, endMs: atMs } : clip))
    .filter(({ startMs, endMs }) => endMs > startMs);
}

function ownSound(world: World, id: ActorId, atMs: number): MixClip[] {
  const { sound, art } = world.formOf(id) ?? {};
  const heard = sound ?? (art?.is === 'video' && art.hasSound ? art : undefined);
  return heard ? [clipOf(heard, id, atMs, clockAt(world, id, atMs).elapsedMs)] : [];
}

function envelopeOf(world: World, id: ActorId, atMs: number): Envelope {
  const track = trackOf(world, id, '音量');
  const along = track.terms.flatMap((term) =>
    Array.from(
      { length: ENVELOPE_POINTS },
      (_, i) => term.startMs + ((endOf(term) - term.startMs) * (i + 1)) / ENVELOPE_POINTS,
    ),
  );
  const times = [...new Set([atMs, ...along.filter((ms) => ms > atMs)])].sort((a, b) => a - b);
  return times.map((ms) => [ms, Math.max(0, valueOf(track, ms)[0] ?? 1)]);
}

/** A 画中画's own mix, as its clock lays that on the film's. While a tween drags its time, it is silent. */
function throughInset(world: World, id: ActorId, atMs: number, mix: readonly MixClip[]): MixClip[] {
  const startMs = Math.max(atMs, ...trackOf(world, id, '播放时间点').terms.map(endOf));
  const [originMs, sign] = [insetTimeOf(world, id, startMs) * 1000, directionOf(world, id, startMs)];
  const outside = (insideMs: number): number => startMs + sign * (insideMs - originMs);
  const volume = envelopeOf(world, id, atMs);
  const laidOut = (envelope: Envelope): Envelope =>
    envelope.map(([ms, gain]) => [outside(ms), gain] as const).sort((a, b) => a[0] - b[0]);
  return mix.map((clip) => {
    const [first, last] = [outside(clip.startMs), outside(clip.endMs)];
    const begins = Math.max(startMs, Math.min(first, last));
    return {
      file: clip.file,
      actor: id,
      startMs: begins,
      endMs: Math.max(first, last),
      fromMs: clip.fromMs + clip.direction * sign * (begins - first),
      direction: clip.direction === sign ? 1 : -1,
      gains: [volume, ...clip.gains.map(laidOut)],
    };
  });
}
