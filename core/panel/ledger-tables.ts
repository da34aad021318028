// What the ledger's tables list.
import type { Clip } from '../film/film.js';
import { measure, type Measure } from '../ledger/frames.js';
import type { LedgerPreview, ScriptPreview } from './preview.js';
import { toneOf } from './rows.js';

/** The required states in their order, then the others as the characters bring them. */
export function stateColumns({ requiredStates, characters }: LedgerPreview): string[] {
  return [...new Set([...requiredStates, ...characters.flatMap(({ states }) => states.map(({ state }) => state))])];
}

/** The states that two characters share. `walk` leads, as it is the one that the lint compares. */
export function sharedStates(ledger: LedgerPreview): string[] {
  const shared = new Set(ledger.pairs.map(({ state }) => state));
  return [...new Set(['walk', ...stateColumns(ledger)])].filter((state) => shared.has(state));
}

export interface ShotEntry extends Measure {
  readonly clip: Clip;
  /** Whether any length inside it is a guess. */
  readonly estimated: boolean;
}

/** Each run of a shot, in time order. */
export function shotsOf({ film }: ScriptPreview): ShotEntry[] {
  const shots: { clip: Clip; estimated: boolean }[] = [];
  const open: typeof shots = [];
  // Clips are in reading order, so what a shot holds follows it at a greater depth.
  for (const clip of film.clips) {
    while ((open.at(-1)?.clip.depth ?? -1) >= clip.depth) open.pop();
    if (clip.estimated) for (const shot of open) shot.estimated = true;
    if (toneOf(clip) !== 'shot') continue;
    const shot = { clip, estimated: clip.estimated };
    shots.push(shot);
    open.push(shot);
  }
  return shots
    .map((shot) => ({ ...shot, ...measure(shot.clip.endMs - shot.clip.startMs, film.fps) }))
    .sort((a, b) => a.clip.startMs - b.clip.startMs);
}

export interface DurationEntry extends Measure {
  /** The first clause on each line that writes it. */
  readonly sources: readonly number[];
}

/** Each length that the script writes, once, from short to long. */
export function durationsOf({ durations, sources, film }: ScriptPreview): DurationEntry[] {
  const byLength = new Map<number, number[]>();
  for (const { ms, source } of durations) {
    const uses = byLength.get(ms);
    if (!uses) byLength.set(ms, [source]);
    else if (sources[uses.at(-1) as number]?.[0] !== sources[source]?.[0]) uses.push(source);
  }
  return [...byLength].sort(([a], [b]) => a - b).map(([ms, uses]) => ({ ...measure(ms, film.fps), sources: uses }));
}
