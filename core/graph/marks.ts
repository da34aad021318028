// Notifies laid along a stretch of time, and what passing over them reports.
import { clamp } from '../math/portable.js';
import type { Cue, Notify } from './data.js';

/**
 * Notifies lie on frames, and so do the ends of steps, give or take rounding. Each notify is passed this much later,
 * where no step ends, so that rounding cannot give it to two steps or to none.
 */
export const SLACK = 1.37e-6;

export interface Listener {
  cue(is: Cue['is'], name: string, source: string, share: number): void;
}

export interface Mark {
  readonly name: string;
  readonly source: string;
  readonly at: number;
}

/** A lasting notify is on wherever one of its ranges is. Ranges that touch are one, so it lasts across a loop. */
export interface Span {
  readonly name: string;
  readonly source: string;
  readonly ranges: readonly (readonly [from: number, to: number])[];
}

interface Point {
  readonly at: number;
  /** Missing where a range starts or ends. */
  readonly mark?: Mark & { readonly isBrief?: boolean };
}

/** The marks and spans of some notifies on a line of a length. A lasting one may go round the end. */
export function sortedOut(
  notifies: readonly Notify[],
  source: string,
  length: number,
): { marks: NonNullable<Point['mark']>[]; spans: Span[] } {
  const lasts = ({ at, until }: Notify): boolean =>
    until !== undefined && Math.abs(Math.min(until, length) - Math.min(at, length)) > 4 * SLACK;
  return {
    marks: notifies
      .filter((notify) => !lasts(notify))
      .map(({ name, at, until }) => ({ name, source, at: clamp(at, 0, length), isBrief: until !== undefined })),
    spans: notifies.filter(lasts).map(({ name, at, until = at }) => ({
      name,
      source,
      ranges:
        at < until
          ? [[at, until]]
          : [
              [0, until],
              [at, length],
            ],
    })),
  };
}

/** Spans of one name become one, since whoever hears them can pair a begin with an end only by its name. */
export function joined(spans: readonly Span[]): Span[] {
  const byName = new Map<string, Span>();
  for (const span of spans) {
    const known = byName.get(span.name);
    byName.set(span.name, known ? { ...known, ranges: [...known.ranges, ...span.ranges] } : span);
  }
  return [...byName.values()];
}

function covers({ ranges }: Span, time: number): boolean {
  for (let i = 0; i < ranges.length; i++) if (ranges[i]![0] <= time && time < ranges[i]![1]) return true;
  return false;
}

/** Which spans are on is kept by the caller: one number for each, from `onAt` in `state`. */
export class Marks {
  private readonly points: readonly Point[];
  readonly isEmpty: boolean;

  constructor(
    private readonly start: number,
    private readonly end: number,
    marks: readonly NonNullable<Point['mark']>[],
    readonly spans: readonly Span[],
  ) {
    const edges = spans.flatMap(({ ranges }) => ranges.flat()).filter((at) => start + SLACK < at && at < end - SLACK);
    this.points = [...edges.map((at) => ({ at })), ...marks.map((mark) => ({ at: mark.at, mark }))].sort(
      (a, b) => a.at - b.at,
    );
    this.isEmpty = marks.length === 0 && spans.length === 0;
  }

  /** Goes from one time to another within the stretch, either way, during the part of a step between two shares. */
  pass(
    from: number,
    to: number,
    firstShare: number,
    lastShare: number,
    state: Float64Array,
    onAt: number,
    listener: Listener,
  ): void {
    const { points, start, end } = this;
    const way = to < from ? -1 : 1;
    this.settle(from + way * 2 * SLACK, firstShare, state, onAt, listener);
    for (let i = 0; i < points.length; i++) {
      const { at, mark } = points[way > 0 ? i : points.length - 1 - i]!;
      const passedAt = clamp(at + way * SLACK, start + SLACK, end - SLACK);
      if (way * (passedAt - from) < 0 || way * (to - passedAt) <= 0) continue;
      const share = firstShare + (lastShare - firstShare) * clamp((at - from) / (to - from), 0, 1);
      if (!mark) this.settle(at + way * 2 * SLACK, share, state, onAt, listener);
      else if (!mark.isBrief) listener.cue('notify', mark.name, mark.source, share);
      else {
        listener.cue('begin', mark.name, mark.source, share);
        listener.cue('end', mark.name, mark.source, share);
      }
    }
  }

  /** Ends every span that is on. */
  close(share: number, state: Float64Array, onAt: number, listener: Listener): void {
    for (let i = 0; i < this.spans.length; i++) this.turn(i, false, share, state, onAt, listener);
  }

  private settle(time: number, share: number, state: Float64Array, onAt: number, listener: Listener): void {
    const within = clamp(time, this.start + 2 * SLACK, this.end - 2 * SLACK);
    for (let i = 0; i < this.spans.length; i++) {
      this.turn(i, covers(this.spans[i]!, within), share, state, onAt, listener);
    }
  }

  private turn(span: number, on: boolean, share: number, state: Float64Array, onAt: number, listener: Listener): void {
    if ((state[onAt + span] === 1) === on) return;
    state[onAt + span] = on ? 1 : 0;
    listener.cue(on ? 'begin' : 'end', this.spans[span]!.name, this.spans[span]!.source, share);
  }
}
