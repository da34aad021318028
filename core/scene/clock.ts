// The clocks of what can be played: sounds, videos, image sequences and 画中画.
import type { ActorId } from '../film/film.js';
import { putTrack, trackOf } from './stored.js';
import { areaUnder, moveTrack, valueOf } from './track.js';
import type { Clock, World } from './world.js';

export function clockAt(world: World, id: ActorId, atMs: number): Clock {
  const { playing, sinceMs, elapsedMs, frames } = world.live(id).clock;
  if (!playing) return { playing, sinceMs: atMs, elapsedMs, frames };
  const more = areaUnder(trackOf(world, id, '帧率'), sinceMs, atMs) / 1000;
  return { playing, sinceMs: atMs, elapsedMs: elapsedMs + atMs - sinceMs, frames: frames + more };
}

export const directionOf = (world: World, id: ActorId, atMs: number): number =>
  (valueOf(trackOf(world, id, '播放方向'), atMs)[0] ?? 1) < 0 ? -1 : 1;

/** A 画中画's own time in seconds, which stops at both ends of its film. */
export function insetTimeOf(world: World, id: ActorId, atMs: number): number {
  const { clock, inset } = world.live(id);
  const [set = 0] = valueOf(trackOf(world, id, '播放时间点'), atMs);
  const played = clock.playing ? (directionOf(world, id, atMs) * (atMs - clock.sinceMs)) / 1000 : 0;
  const length = inset === undefined ? Infinity : (world.insets[inset]?.durationMs ?? 0) / 1000;
  return Math.min(length, Math.max(0, set + played));
}

/** Sums of seconds fall a hair short of a whole millisecond, and what happens at that millisecond must have happened. */
export const insetMsOf = (world: World, id: ActorId, atMs: number): number =>
  Math.round(insetTimeOf(world, id, atMs) * 1e9) / 1e6;

/** Brings an actor's clock up to now, so that a new rate, direction or time holds only from here on. */
export function windClock(world: World, id: ActorId, atMs: number, changes: Partial<Clock> = {}): void {
  if (world.actor(id).kind === '画中画') {
    const time = changes.elapsedMs === undefined ? insetTimeOf(world, id, atMs) : changes.elapsedMs / 1000;
    putTrack(world, id, '播放时间点', moveTrack(trackOf(world, id, '播放时间点'), [time], atMs));
  }
  world.change(id, { clock: { ...clockAt(world, id, atMs), ...changes } });
  if (changes.elapsedMs !== undefined && world.actor(id).kind === '粒子特效')
    world.change(id, { spells: undefined, wake: undefined });
}

export const REWOUND: Partial<Clock> = { elapsedMs: 0, frames: 0 };
