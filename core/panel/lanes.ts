// Packs clips into lanes in which nothing overlaps, so that a binary search finds what is in view.
import TinyQueue from 'tinyqueue';
import type { Clip } from '../film/film.js';

/** A stretch of a lane: one clip, or clips that follow one another in an async loop, with all their rounds. */
export interface Run {
  readonly startMs: number;
  endMs: number;
  readonly clips: [Clip, ...Clip[]];
}

export type Lane = readonly Run[];

/** One showing of a clip. `round` is 0 but for an async loop's repeats. */
export interface Occurrence {
  readonly clip: Clip;
  readonly startMs: number;
  readonly endMs: number;
  readonly round: number;
}

function runsOf(clips: readonly Clip[]): Run[] {
  const runs: Run[] = [];
  const loops = new Map<string, Run[]>();
  for (const clip of clips.toSorted((a, b) => a.startMs - b.startMs || a.depth - b.depth)) {
    const { startMs, endMs, repeat } = clip;
    if (!repeat) {
      runs.push({ startMs, endMs, clips: [clip] });
      continue;
    }
    const key = `${repeat.periodMs} ${repeat.untilMs}`;
    // Looking at the newest few alone keeps a loop of very many parallel clips from taking quadratic time.
    const open = loops.get(key)?.slice(-16) ?? [];
    const shared = open.find(
      (run) => (run.clips.at(-1) as Clip).endMs <= startMs && endMs <= run.startMs + repeat.periodMs,
    );
    if (shared) {
      shared.clips.push(clip);
    } else {
      const run: Run = { startMs, endMs: Math.max(startMs, repeat.untilMs), clips: [clip] };
      runs.push(run);
      loops.set(key, [...open, run]);
    }
  }
  return runs;
}

/** Each clip takes the highest lane that is free, and a band comes before what it holds. */
export function packLanes(clips: readonly Clip[]): Lane[] {
  const lanes: Run[][] = [];
  const busy = new TinyQueue<{ index: number; endMs: number }>([], (a, b) => a.endMs - b.endMs);
  const free = new TinyQueue<number>();
  for (const run of runsOf(clips)) {
    for (let next = busy.peek(); next && next.endMs <= run.startMs; next = busy.peek()) {
      free.push(next.index);
      busy.pop();
    }
    const index = free.pop() ?? lanes.length;
    (lanes[index] ??= []).push(run);
    busy.push({ index, endMs: run.endMs });
  }
  return lanes;
}

/** The first index from `low` on whose item passes a test that all later items pass too. */
export function firstIndex<T>(items: readonly T[], passes: (item: T) => boolean, low = 0): number {
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export interface Stretch {
  readonly fromMs: number;
  readonly toMs: number;
  /** The time that one pixel covers. Of what lies within it only the first is listed; with 0, everything is. */
  readonly grainMs: number;
}

function* roundsOf({ startMs: firstMs, clips }: Run, { fromMs, toMs, grainMs }: Stretch): Generator<Occurrence> {
  const { repeat } = clips[0];
  if (!repeat || repeat.periodMs <= 0) {
    for (const clip of clips) yield { clip, startMs: clip.startMs, endMs: clip.endMs, round: 0 };
    return;
  }
  const { periodMs, untilMs } = repeat;
  const stride = Math.max(1, Math.floor(grainMs / periodMs));
  let drawnMs = -Infinity;
  for (let round = Math.max(0, Math.floor((fromMs - firstMs) / periodMs) - 1); ; round += stride) {
    for (const clip of clips) {
      const startMs = clip.startMs + round * periodMs;
      if (startMs > toMs || startMs > untilMs || (startMs === untilMs && round > 0)) return;
      const endMs = Math.min(untilMs, clip.endMs + round * periodMs);
      if (endMs < fromMs || endMs < drawnMs) continue;
      drawnMs = startMs + grainMs;
      yield { clip, startMs, endMs, round };
    }
  }
}

/** What a lane shows between two times, in time order. The work grows with the pixels in view, not with the lane. */
export function* occurrencesIn(lane: Lane, stretch: Stretch): Generator<Occurrence> {
  let index = firstIndex(lane, (run) => run.endMs >= stretch.fromMs);
  for (let run = lane[index]; run && run.startMs <= stretch.toMs; run = lane[index]) {
    yield* roundsOf(run, stretch);
    const nextPixelMs = run.startMs + stretch.grainMs;
    index = firstIndex(lane, (later) => later.endMs >= nextPixelMs, index + 1);
  }
}
