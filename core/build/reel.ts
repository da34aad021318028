// Records one film's operations and clips.
import type { Clip } from '../film/film.js';
import type { Action, Loop, Operation } from '../film/operations.js';
import type { Clause } from '../syntax/script.js';
import { PROPERTY_NAMES } from '../vocabulary/properties.js';

type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

export type ClipDraft = Draft<Clip>;

export interface LoopDraft {
  readonly loop: Draft<Loop>;
  readonly startMs: number;
  readonly clause: Clause;
  readonly outer?: LoopDraft;
  /** The loop's own band, and the clips of its first round. */
  readonly band: ClipDraft;
  readonly clips: ClipDraft[];
}

const STARTS_PHYSICS: ReadonlySet<string> = new Set(['刚体', '布娃娃', '脚部贴地', '角色控制器', '物理权重', '冲量']);

const inTimeOrder = (operations: Operation[]): Operation[] =>
  operations.sort((a, b) => a.atMs - b.atMs || a.order - b.order);

export class Reel {
  readonly clips: ClipDraft[] = [];
  /** The clause of each operation, by its order. */
  readonly sources: Clause[] = [];
  /** The writes of properties that hold actors, in reading order. Those in a loop have the times of its first round. */
  readonly holdings: Operation[] = [];
  /** The async loop whose body is being recorded. */
  loop?: LoopDraft;
  /** Whether the script has set anything that needs the physics engine. */
  simulates = false;
  private readonly loops: LoopDraft[] = [];
  private operations: Operation[] = [];
  private endMs = 0;

  emit(atMs: number, action: Action, clause: Clause): void {
    const operation = { atMs, order: this.sources.length, action };
    this.operations.push(operation);
    if (
      action.do === 'remove' ||
      (action.do === 'set' && PROPERTY_NAMES.find(action.place.property)?.type.startsWith('actor'))
    )
      this.holdings.push(operation);
    this.simulates ||= (action.do === 'set' || action.do === 'add') && STARTS_PHYSICS.has(action.place.property);
    this.sources.push(clause);
  }

  addClip(clip: ClipDraft): void {
    this.clips.push(clip);
    this.loop?.clips.push(clip);
  }

  /** The film lasts at least until here, unless a loop is being recorded. */
  reach(atMs: number): void {
    if (!this.loop && atMs > this.endMs) this.endMs = atMs;
  }

  /** Records one round of a loop. `body` runs it and gives the time at which it ends. */
  recordLoop(startMs: number, clause: Clause, band: ClipDraft, body: (draft: LoopDraft) => number): LoopDraft {
    const order = this.sources.push(clause) - 1;
    const [outer, around] = [this.loop, this.operations];
    const draft: LoopDraft = {
      loop: { leadMs: 0, periodMs: 0, operations: [] },
      startMs,
      clause,
      outer,
      band,
      clips: [],
    };
    [this.loop, this.operations] = [draft, []];
    try {
      draft.loop.periodMs = body(draft) - startMs;
      draft.loop.operations = inTimeOrder(this.operations).map((operation) => ({
        ...operation,
        atMs: operation.atMs - startMs,
      }));
    } finally {
      [this.loop, this.operations] = [outer, around];
    }
    draft.loop.leadMs = Math.max(0, -(draft.loop.operations[0]?.atMs ?? 0));
    if (draft.loop.periodMs > 0)
      around.push({ atMs: startMs - draft.loop.leadMs, order, action: { do: 'loop', loop: draft.loop } });
    this.loops.push(draft);
    return draft;
  }

  stop({ loop, outer, startMs }: LoopDraft, atMs: number): void {
    if (outer && outer === this.loop) loop.lastsMs = Math.min(loop.lastsMs ?? Infinity, atMs - startMs);
    else loop.stopMs = Math.min(loop.stopMs ?? Infinity, atMs);
  }

  /** Gives a way back to this point, to drop what a limit cut short. */
  mark(): () => void {
    const [operations, clips, endMs] = [this.operations.length, this.clips.length, this.endMs];
    return (): void => {
      this.operations.length = operations;
      this.clips.length = clips;
      this.endMs = endMs;
    };
  }

  finish(): { durationMs: number; operations: Operation[]; clips: Clip[] } {
    const untilOf = (draft: LoopDraft | undefined): number =>
      draft
        ? Math.min(
            draft.loop.stopMs ?? Infinity,
            draft.startMs + (draft.loop.lastsMs ?? Infinity),
            untilOf(draft.outer),
          )
        : this.endMs;
    for (const draft of this.loops) {
      const untilMs = draft.loop.periodMs > 0 ? Math.max(draft.startMs, untilOf(draft)) : draft.startMs;
      draft.band.endMs = untilMs;
      for (const clip of draft.clips) {
        clip.repeat = draft.loop.periodMs > 0 ? { periodMs: draft.loop.periodMs, untilMs } : undefined;
        clip.endMs = Math.max(clip.startMs, Math.min(clip.endMs, untilMs));
      }
    }
    const plays = ({ repeat, startMs }: Clip): boolean => !repeat || startMs <= repeat.untilMs;
    return { durationMs: this.endMs, operations: inTimeOrder([...this.operations]), clips: this.clips.filter(plays) };
  }
}
