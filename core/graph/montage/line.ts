// A montage laid out for playing: where each segment lies on its line, and the notifies of each section.
import { clamp } from '../../math/portable.js';
import type { Rig } from '../../rig/rig.js';
import { WHOLE_BODY, type AnimationData, type MontageData } from '../data.js';
import { Marks, SLACK, joined, sortedOut, type Mark, type Span } from '../marks.js';
import { lengthOf, passOf, routeOf, spanOf, type Segment, type Stretch } from './pass.js';

export interface Piece {
  readonly clip: number;
  readonly start: number;
  readonly end: number;
  /** The clip's time at `start`, and how much it moves for a second of the line. */
  readonly from: number;
  readonly pace: number;
}

export interface Section extends Stretch {
  readonly marks: Marks;
}

export interface Line {
  readonly name: string;
  readonly slot: string;
  readonly rate: number;
  readonly blendIn: number;
  readonly blendOut: number;
  /** A single clip fades in a straight line, as on a character without a graph, and reports only its notifies. */
  readonly isClip: boolean;
  readonly pieces: readonly Piece[];
  readonly first: number;
  readonly sections: readonly Section[];
  readonly spanCount: number;
  /** How much longer than its pass a script waits for it, which counts in whole milliseconds. */
  readonly overhang: number;
}

export const clipTimeOf = ({ start, end, from, pace }: Piece, position: number): number =>
  from + (clamp(position, start, end) - start) * pace;

/** An index into the pieces. Where two meet, the one that lies within the section, and then the one being entered. */
export function pieceAt({ pieces, rate }: Line, { start, end }: Section, position: number): number {
  const within = clamp(position + (rate < 0 ? -SLACK : SLACK), start + SLACK, end - SLACK);
  for (let i = 0; i < pieces.length - 1; i++) if (within < pieces[i]!.end) return i;
  return pieces.length - 1;
}

function piecesOf(segments: readonly Segment[]): Piece[] {
  let end = 0;
  return segments.map((segment) => {
    const start = end;
    end += spanOf(segment);
    const { clip, from, to, rate } = segment;
    return { clip, start, end, from, pace: (to < from ? -1 : 1) * Math.abs(rate) };
  });
}

/** `within` is a time inside what a mark belongs to, which settles its section when it lies on a border. */
interface Placed {
  readonly marks: readonly (Mark & { readonly within: number })[];
  readonly spans: readonly Span[];
}

/**
 * A notify on a cut belongs to the part of the clip that follows the cut, so a clip in several segments has each once.
 * One at the clip's very end belongs to the part before it.
 */
function placed(piece: Piece, rig: Rig, animation: AnimationData): Placed {
  const { name = '', duration = 0 } = rig.data.clips[piece.clip] ?? {};
  const { marks, spans } = sortedOut(animation.clips[piece.clip]?.notifies ?? [], name, duration);
  const last = clipTimeOf(piece, piece.end);
  const [low, high] = [Math.min(piece.from, last), Math.max(piece.from, last)];
  const onLine = (time: number): number => piece.start + (clamp(time, low, high) - piece.from) / piece.pace;
  const ownedAt = ({ at }: Mark): number => Math.min(at + SLACK, duration - SLACK);
  return {
    marks: marks
      .filter((mark) => low <= ownedAt(mark) && ownedAt(mark) < high)
      .map((mark) => ({ ...mark, at: onLine(mark.at), within: onLine(ownedAt(mark)) })),
    spans: spans.map((span) => ({
      ...span,
      ranges: span.ranges.map(([from, to]) =>
        piece.pace > 0 ? [onLine(from), onLine(to)] : [onLine(to), onLine(from)],
      ),
    })),
  };
}

type Plan = Omit<MontageData, 'origin' | 'holds'>;

function laidOut(montage: Plan, isClip: boolean, rig: Rig, animation: AnimationData): Line {
  const { name, slot, rate, blendIn, blendOut } = montage;
  const pieces = piecesOf(montage.segments);
  const length = lengthOf(montage);
  const own = sortedOut(montage.notifies, name, length);
  const all: Placed[] = [
    ...pieces.filter(({ start, end }) => start < end).map((piece) => placed(piece, rig, animation)),
    { ...own, marks: own.marks.map((mark) => ({ ...mark, within: Math.min(mark.at + SLACK, length - SLACK) })) },
  ];
  const marks = all.flatMap((part) => part.marks);
  const spans = joined(all.flatMap((part) => part.spans));
  const route = routeOf(montage);
  const sections = route.sections.map(({ name: title, start, end, next }) => {
    const inside = marks.filter(({ within }) => start <= within && within < end);
    return { name: title, start, end, next, marks: new Marks(start, end, inside, spans) };
  });
  const pass = passOf(montage);
  const overhang = Math.round(pass * 1000) / 1000 - pass;
  const { first } = route;
  return { name, slot, rate, blendIn, blendOut, isClip, pieces, first, sections, spanCount: spans.length, overhang };
}

function planOfClip(rig: Rig, clip: number, fadeSeconds: number): Plan {
  const { name = '', duration = 0 } = rig.data.clips[clip] ?? {};
  const segments = [{ clip, from: 0, to: duration, rate: 1 }];
  const blends = { blendIn: fadeSeconds, blendOut: fadeSeconds };
  return { name, slot: WHOLE_BODY, segments, sections: [], rate: 1, notifies: [], ...blends };
}

/** The montages, then the set-up pose and each clip as a montage of one segment. */
export const linesOf = (rig: Rig, animation: AnimationData, fadeSeconds: number): Line[] => [
  ...animation.montages.map((montage) => laidOut(montage, false, rig, animation)),
  ...[-1, ...rig.data.clips.keys()].map((clip) => laidOut(planOfClip(rig, clip, fadeSeconds), true, rig, animation)),
];
