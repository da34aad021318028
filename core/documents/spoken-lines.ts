// Finds when each line is spoken, with or without a voice.
import type { Film } from '../film/film.js';
import type { Action, Operation } from '../film/operations.js';
import type { MediaFile } from '../project/catalogue.js';
import { gainAt, mixOf, type MixClip } from '../sound/mix.js';

export type Say = Action & { readonly do: 'say' };

export interface SpokenLine {
  /** One object for all rounds of an async loop, and for all showings of a 画中画. */
  readonly say: Say;
  /** In the order of the operation's actors. */
  readonly speakers: readonly string[];
  readonly inInset: boolean;
  readonly startMs: number;
  readonly endMs: number;
}

type Untimed = Omit<SpokenLine, 'startMs' | 'endMs'>;

/** The film with one mark for a voice on each line, so that the mix lays lines out just as it does their sound. */
function marked(film: Film, inInset: boolean, marks: Map<MediaFile, Untimed>): Film {
  const mark = (operation: Operation): Operation => {
    const { action } = operation;
    if (action.do === 'loop')
      return {
        ...operation,
        action: { ...action, loop: { ...action.loop, operations: action.loop.operations.map(mark) } },
      };
    if (action.do !== 'say') return operation;
    const file: MediaFile = { path: '', stamp: '' };
    marks.set(file, { say: action, speakers: action.actors.map((id) => film.actors[id]?.name ?? ''), inInset });
    const voices = [{ actor: action.actors[0] ?? 0, sound: { file, durationMs: action.durationMs } }];
    return { ...operation, action: { ...action, voices } };
  };
  return { ...film, operations: film.operations.map(mark) };
}

function isIntelligible({ direction, gains, startMs, endMs }: MixClip): boolean {
  const heardAt = (atMs: number): boolean => gains.every((envelope) => gainAt(envelope, atMs) > 0);
  return direction === 1 && [startMs, (startMs + endMs) / 2, endMs].some(heardAt);
}

/** In time order, ties in reading order. A 画中画's lines count while it plays forwards and is not muted. */
export function spokenLinesOf(film: Film): SpokenLine[] {
  const marks = new Map<MediaFile, Untimed>();
  const insets = film.insets.map((inset) => marked(inset, true, marks));
  const lines: (Untimed & { startMs: number; endMs: number })[] = [];
  const latest = new Map<Untimed, { endMs: number }>();
  for (const clip of mixOf({ ...marked(film, false, marks), insets }, () => [])) {
    const line = marks.get(clip.file);
    const [startMs, endMs] = [Math.round(clip.startMs), Math.round(clip.endMs)];
    if (!line || endMs <= startMs || !isIntelligible(clip)) continue;
    // A change of volume in mid-line cuts the mix's clip in two.
    const before = latest.get(line);
    if (clip.fromMs >= 1 && before?.endMs === startMs) before.endMs = endMs;
    else {
      const timed = { ...line, startMs, endMs };
      lines.push(timed);
      latest.set(line, timed);
    }
  }
  return lines;
}
