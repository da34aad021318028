// Which clips a character shows: its action, the idle between actions, and what each is still fading in from.
import { measure } from '../../ledger/frames.js';
import type { AssetAction, Rigging } from '../../project/catalogue.js';

export interface Playback {
  /** -1 is the set-up pose. */
  readonly clip: number;
  readonly startMs: number;
  /** When an action ends. The idle has no end, and loops. */
  readonly endMs?: number;
  readonly holds?: boolean;
  readonly from?: Playback;
}

export const LONGEST_FADE_CHAIN = 4;

/** The time that a fade takes: the whole frames that fit in `blendMs`. */
export const fadeMsOf = ({ blendMs }: Rigging, fps: number): number => (measure(blendMs, fps).frames * 1000) / fps;

export const idleFrom = ({ idle = -1 }: Rigging, startMs: number, from?: Playback): Playback => ({
  clip: idle,
  startMs,
  from,
});

/** What it shows from entering until its first action. */
export const waitingFrom = (rigging: Rigging, startMs: number): Playback =>
  rigging.idlesAtOnce ? idleFrom(rigging, startMs) : { clip: -1, startMs };

/** An action that is over has handed over to the idle. */
export function playbackAt(rigging: Rigging, playback: Playback | undefined, atMs: number): Playback {
  if (!playback) return waitingFrom(rigging, atMs);
  const { endMs, holds } = playback;
  return endMs === undefined || holds || atMs <= endMs ? playback : idleFrom(rigging, endMs, playback);
}

export function secondsInto({ rig }: Rigging, { clip, startMs, endMs }: Playback, atMs: number): number {
  const length = rig.clips[clip]?.duration ?? 0;
  const seconds = Math.max(0, atMs - startMs) / 1000;
  return endMs === undefined && length > 0 ? seconds % length : Math.min(seconds, length);
}

/** Forgets the fades that are over, and the oldest of very many that overlap. */
function pruned(playback: Playback, atMs: number, fadeMs: number, depth = 1): Playback {
  const { from, startMs } = playback;
  const isFading = from && atMs - startMs < fadeMs && depth < LONGEST_FADE_CHAIN;
  return { ...playback, from: isFading ? pruned(from, atMs, fadeMs, depth + 1) : undefined };
}

export function started(
  rigging: Rigging,
  former: Playback | undefined,
  { clip = -1, holds }: AssetAction,
  [startMs, endMs]: readonly [number, number],
  fps: number,
): Playback {
  const now = playbackAt(rigging, former, startMs);
  // What has only just started has not been seen, and a clip that follows itself is one more round of a cycle.
  const shown = now.startMs === startMs ? now.from : now;
  const goesOn = shown?.clip === clip && shown.endMs === startMs && !holds;
  return {
    clip,
    startMs,
    endMs,
    holds,
    from: shown && !goesOn ? pruned(shown, startMs, fadeMsOf(rigging, fps)) : undefined,
  };
}
