// Plans a storyboard: its boards, each with a stretch of time and what is said in it.
import type { Clip, Film } from '../film/film.js';
import { captionsOf, type Cue } from './captions.js';
import { spokenLinesOf } from './spoken-lines.js';
import { shotsOf, stretchesOf, type Stretch } from './stretches.js';

export interface BoardLine extends Cue {
  /** A text on 舞台字幕 has none. */
  readonly speakers: readonly string[];
  readonly inInset: boolean;
  readonly times: number;
}

export interface Board extends Omit<Stretch, 'key'> {
  readonly lines: readonly BoardLine[];
  /** How often a loop plays it, and when the last round ends. */
  readonly rounds: number;
  readonly untilMs: number;
  /** The shots that take no time, such as one that sets the scene, and so have no board of their own. */
  readonly instants: readonly string[];
}

/** More lines than this go on to another board, so that a long talk has more than one picture and fits a page. */
const MOST_LINES = { inShot: 8, outside: 4 };

type Placed = Omit<BoardLine, 'times'> & { readonly origin?: object };

interface Draft {
  readonly stretch: Stretch;
  readonly lines: (Placed & { times: number })[];
  /** Each line by its words, and by the operation that says it. */
  readonly known: Map<unknown, { times: number }>;
  readonly instants: Set<string>;
  rounds: number;
  untilMs: number;
}

const wordsOf = ({ speakers, text }: Placed): string => JSON.stringify([speakers, text]);

/** Hands out, in time order, what starts before a time. */
function dealer<T extends { readonly startMs: number }>(items: readonly T[]): (beforeMs: number) => T[] {
  const sorted = items.toSorted((a, b) => a.startMs - b.startMs);
  let next = 0;
  return (beforeMs): T[] => {
    const first = next;
    while ((sorted[next]?.startMs ?? Infinity) < beforeMs) next++;
    return sorted.slice(first, next);
  };
}

function addLine({ lines, known, rounds }: Draft, line: Placed): void {
  const [words, last] = [wordsOf(line), lines.at(-1)];
  if (rounds > 1 && known.has(words)) return;
  const same = last && wordsOf(last) === words ? last : known.get(line.origin);
  if (same) {
    same.times++;
    return;
  }
  const added = { ...line, times: 1 };
  lines.push(added);
  known.set(words, added);
  if (line.origin) known.set(line.origin, added);
}

function boardsFrom({ stretch, lines, instants, rounds, untilMs }: Draft): Board[] {
  const most = stretch.shots.length > 0 ? MOST_LINES.inShot : MOST_LINES.outside;
  const share = Math.ceil(lines.length / Math.ceil(lines.length / most));
  const parts = [{ startMs: stretch.startMs, lines: [] as BoardLine[] }];
  for (const line of lines) {
    const part = parts.at(-1);
    const mayPart = part && line.startMs > (part.lines.at(-1)?.startMs ?? 0) && line.startMs < stretch.endMs;
    if (mayPart && part.lines.length >= share) parts.push({ startMs: line.startMs, lines: [line] });
    else part?.lines.push(line);
  }
  return parts.map((part, i) => ({
    ...part,
    endMs: parts[i + 1]?.startMs ?? stretch.endMs,
    shots: stretch.shots,
    continues: stretch.continues || i > 0,
    rounds,
    untilMs,
    instants: i === 0 ? [...instants] : [],
  }));
}

/** In time order. The later rounds of a loop are folded into the boards of its first. */
export function boardsOf(film: Film): Board[] {
  const linesBefore = dealer<Placed>([
    ...spokenLinesOf(film).map(({ say, ...line }) => ({ ...line, text: say.text, origin: say })),
    ...captionsOf(film).map((cue) => ({ ...cue, speakers: [], inInset: false })),
  ]);
  const instantsBefore = dealer<Clip>(shotsOf(film).filter(({ startMs, endMs }) => endMs <= startMs));
  const drafts = new Map<string, Draft>();
  for (const stretch of stretchesOf(film)) {
    const draft: Draft = drafts.get(stretch.key) ?? {
      stretch,
      lines: [],
      known: new Map(),
      instants: new Set(),
      rounds: 0,
      untilMs: 0,
    };
    drafts.set(stretch.key, draft);
    draft.rounds++;
    draft.untilMs = stretch.endMs;
    const beforeMs = stretch.endMs < film.durationMs ? stretch.endMs : Infinity;
    for (const line of linesBefore(beforeMs)) addLine(draft, line);
    for (const { label } of instantsBefore(beforeMs)) draft.instants.add(label);
  }
  return [...drafts.values()].flatMap(boardsFrom);
}
