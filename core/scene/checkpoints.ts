// The saved states that a seek starts from: evenly spread, and bounded in number and in memory.
import { commonPastOf } from './common-past.js';
import type { Checkpoint, Progress } from './progress.js';
import { Schedule } from './schedule.js';

const MOST_CHECKPOINTS = 512;
const MOST_BYTES = 64 * 1024 * 1024;
/** How many things happen between two. A step of physics costs far more than an operation. */
const [INTERVAL, SIMULATED_INTERVAL] = [128, 60];
const [WORD_BYTES, DEEPEST] = [8, 8];

/** An estimate. What several checkpoints share is counted in each. */
function bytesOf(value: unknown, seen: Set<unknown>, depth = 0): number {
  if (typeof value !== 'object' || value === null || depth > DEEPEST || seen.has(value)) return WORD_BYTES;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return value.byteLength;
  let bytes = 2 * WORD_BYTES;
  for (const part of value instanceof Map ? value.values() : Object.values(value))
    bytes += bytesOf(part, seen, depth + 1);
  return bytes;
}

interface Kept {
  readonly checkpoint: Checkpoint;
  readonly bytes: number;
}

export class Checkpoints {
  /** In the order of time. The first is the film's start. */
  private kept: Kept[] = [];
  private interval: number;

  constructor(
    private readonly progress: Progress,
    private readonly mostBytes = MOST_BYTES,
  ) {
    const { actors, simulates } = progress.world.film;
    this.interval = Math.max(simulates ? SIMULATED_INTERVAL : INTERVAL, actors.length >> 2);
    this.keep();
  }

  get bytes(): number {
    return this.kept.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  latest(isBehind: (lastMs: number) => boolean): Checkpoint | undefined {
    return this.kept.findLast(({ checkpoint }) => isBehind(checkpoint.lastMs))?.checkpoint;
  }

  /** To be called after each thing that happens. */
  keepIfDue(): void {
    if (this.progress.done >= (this.kept.at(-1)?.checkpoint.done ?? 0) + this.interval) this.keep();
  }

  /** Takes over those of an earlier build that lie before the first difference. It must not have played yet. */
  inherit(former: Checkpoints): void {
    const { world } = this.progress;
    const offered = former.kept.slice(1);
    const horizonMs = offered.at(-1)?.checkpoint.lastMs;
    if (horizonMs === undefined) return;
    const { untilMs, recast } = commonPastOf(former.progress.world, world, horizonMs);
    // What is due next must come from the new film, so its schedule is wound on to each checkpoint.
    const schedule = new Schedule(world.film);
    for (const { checkpoint, bytes } of offered) {
      const { lastMs, world: state, schedule: waiting } = checkpoint;
      if (lastMs >= untilMs) break;
      // One that lies among the operations of one time has no place that the clock could name.
      if (waiting.some(({ atMs }) => atMs <= lastMs)) continue;
      while ((schedule.next?.atMs ?? Infinity) <= lastMs) schedule.advance();
      const lives = world.film.actors.map((_, id) => (recast.has(id) ? undefined : state.lives[id]));
      const due = [...schedule.save(), ...waiting.filter(({ ending }) => ending)];
      this.kept.push({ checkpoint: { ...checkpoint, world: { ...state, lives }, schedule: due }, bytes });
    }
    if (this.kept.length > 1) this.interval = former.interval;
  }

  private keep(): void {
    const checkpoint = this.progress.save();
    const bytes = WORD_BYTES * checkpoint.world.lives.length + bytesOf(checkpoint.steppers, new Set());
    this.kept.push({ checkpoint, bytes });
    while (this.kept.length > MOST_CHECKPOINTS || (this.kept.length > 2 && this.bytes > this.mostBytes)) {
      this.kept = this.kept.filter((_, i) => i % 2 === 0);
      this.interval *= 2;
    }
  }
}
