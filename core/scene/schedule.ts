// Hands out a film's operations in time order, unrolling its async loops as it goes.
import TinyQueue from 'tinyqueue';
import type { Film } from '../film/film.js';
import type { Loop, Operation } from '../film/operations.js';
import type { CodeRun } from './world.js';

/** Something that is due: the next operation of the film or of one round of a loop, or the end of a run of code. */
export interface Due {
  readonly atMs: number;
  /** Its place in reading order: the loops around it, each with its round, and then its own order. */
  readonly rank: readonly number[];
  /** When the loops around it stop. */
  readonly cutMs: number;
  readonly operation?: Operation;
  readonly ending?: CodeRun;
  readonly strand?: Strand;
  readonly index: number;
}

/** One pass through a list of operations. */
interface Strand {
  readonly operations: readonly Operation[];
  readonly startMs: number;
  readonly cutMs: number;
  readonly rank: readonly number[];
  readonly loop?: Loop;
}

function compare(a: Due, b: Due): number {
  if (a.atMs !== b.atMs) return a.atMs - b.atMs;
  const at = a.rank.findIndex((part, i) => part !== b.rank[i]);
  return at < 0 ? a.rank.length - b.rank.length : (a.rank[at] ?? -1) - (b.rank[at] ?? -1);
}

export class Schedule {
  private queue = new TinyQueue<Due>([], compare);

  constructor(private readonly film: Film) {
    this.follow({ operations: film.operations, startMs: 0, cutMs: Infinity, rank: [] }, 0);
  }

  get next(): Due | undefined {
    return this.queue.peek();
  }

  /** Takes `next` off, and lines up whatever follows from it. */
  advance(): void {
    const { strand, index, operation, atMs, rank } = this.queue.pop() as Due;
    if (!strand) return;
    this.follow(strand, index + 1);
    if (index === 0 && strand.loop) {
      const startMs = strand.startMs + strand.loop.periodMs;
      const round = (strand.rank.at(-1) ?? 0) + 1;
      if (startMs < strand.cutMs) this.follow({ ...strand, startMs, rank: strand.rank.with(-1, round) }, 0);
    }
    if (operation?.action.do === 'loop') this.start(operation.action.loop, atMs, rank, strand);
  }

  endRun(run: CodeRun, atMs: number, { rank, cutMs }: Due): void {
    this.queue.push({ atMs, rank, cutMs, ending: run, index: 0 });
  }

  save(): readonly Due[] {
    return [...this.queue.data];
  }

  restore(saved: readonly Due[]): void {
    this.queue = new TinyQueue([...saved], compare);
  }

  private start(loop: Loop, atMs: number, rank: readonly number[], outer: Strand): void {
    const startMs = atMs + loop.leadMs;
    // A loop inside another starts afresh with each of that one's rounds.
    const lastsMs = Math.min(loop.lastsMs ?? Infinity, outer.loop?.periodMs ?? Infinity);
    const stopMs = Math.min(loop.stopMs ?? Infinity, startMs + lastsMs, outer.cutMs);
    if (startMs < stopMs)
      this.follow(
        {
          operations: loop.operations,
          startMs,
          cutMs: Math.min(stopMs, this.film.durationMs),
          rank: [...rank, 0],
          loop,
        },
        0,
      );
  }

  private follow(strand: Strand, index: number): void {
    const operation = strand.operations[index];
    if (!operation) return;
    const { startMs, cutMs } = strand;
    const atMs = startMs + operation.atMs;
    if (atMs <= cutMs)
      this.queue.push({ atMs, rank: [...strand.rank, operation.order], cutMs, operation, strand, index });
  }
}
