// Motion is written as functions of the frame, and turned into Spine's linear and Bézier keys.
import { rounded } from './bones.js';

export const FPS = 30;

/** An offset from the set-up pose: pixels with y up, degrees anticlockwise, or a factor for scales. */
export type Track = (frame: number) => number;
export type Tracks = Partial<Record<'rotate' | 'translatex' | 'translatey' | 'scalex' | 'scaley', Track>>;

export interface Clip {
  readonly frames: number;
  readonly bones: Readonly<Record<string, Tracks>>;
  /** For each slot, the drawing that it changes to at a frame. */
  readonly shows: Readonly<Record<string, Readonly<Record<number, string>>>>;
  readonly events?: readonly (readonly [frame: number, name: string, text?: string])[];
}

/** A cosine that is highest at the frame `peak`. */
export const swing =
  (period: number, peak: number, size: number, middle = 0): Track =>
  (frame) =>
    middle + size * Math.cos((2 * Math.PI * (frame - peak)) / period);

/** The cubic from one value to another with given slopes, which are per whole span. */
export function hermite(from: number, leaving: number, to: number, arriving: number, share: number): number {
  const rest = 1 - share;
  return rest ** 2 * (from * (1 + 2 * share) + leaving * share) + share ** 2 * (to * (1 + 2 * rest) - arriving * rest);
}

/** A smooth curve through values by frame. It overshoots none of them, and holds before the first and after the last. */
export function through(values: Readonly<Record<number, number>>): Track {
  const keys = Object.entries(values)
    .map(([frame, value]) => ({ frame: Number(frame), value }))
    .sort((one, other) => one.frame - other.frame);
  const rise = (i: number): number => {
    const [from, to] = [keys[i], keys[i + 1]];
    return from && to ? (to.value - from.value) / (to.frame - from.frame) : 0;
  };
  const slope = (i: number): number =>
    rise(i - 1) * rise(i) > 0 ? (2 * rise(i - 1) * rise(i)) / (rise(i - 1) + rise(i)) : 0;
  return (frame) => {
    const next = keys.findIndex((key) => key.frame > frame);
    const [from, to] = [keys[next - 1], keys[next]];
    if (!from || !to) return (to ?? keys.at(-1))?.value ?? 0;
    const span = to.frame - from.frame;
    return hermite(from.value, slope(next - 1) * span, to.value, slope(next) * span, (frame - from.frame) / span);
  };
}

/** A runtime plays a Bézier key as ten straight pieces, so a longer one would show its corners. */
const LONGEST_CURVE = 10;
const INSTANT = 1e-4;

/** No curve passes over an event, so that a clip which is cut there joins up exactly. */
function keysOf(track: Track, { frames, events = [] }: Clip, tolerance: number): object[] {
  const leaving = (frame: number): number => (track(frame + INSTANT) - track(frame)) / INSTANT;
  const arriving = (frame: number): number => leaving(frame - INSTANT);
  const follows = (from: number, to: number, limit: number, guess: (share: number) => number): boolean =>
    Array.from({ length: 23 }, (_, i) => (i + 1) / 24).every(
      (share) => Math.abs(guess(share) - track(from + (to - from) * share)) < limit,
    );
  const straight = (from: number, to: number): boolean =>
    follows(from, to, 1e-6, (share) => track(from) + (track(to) - track(from)) * share);
  // A curve never takes in a straight stretch, which keeps a planted foot's speed exact.
  const curved = (from: number, to: number): boolean =>
    to - from <= LONGEST_CURVE &&
    !straight(to - 1, to) &&
    !events.some(([frame]) => frame === to - 1) &&
    follows(from, to, tolerance, (share) =>
      hermite(track(from), leaving(from) * (to - from), track(to), arriving(to) * (to - from), share),
    );
  const keys: object[] = [];
  for (let from = 0, to = 1; from < frames; from = to++) {
    const fits = straight(from, to) ? straight : curved;
    while (to < frames && fits(from, to + 1)) to++;
    const third = (to - from) / 3;
    const curve = [
      rounded((from + third) / FPS, 4),
      rounded(track(from) + leaving(from) * third),
      rounded((to - third) / FPS, 4),
      rounded(track(to) - arriving(to) * third),
    ];
    keys.push({ time: secondsOf(from), value: rounded(track(from)), ...(fits === curved && { curve }) });
  }
  return [...keys, { time: secondsOf(frames), value: rounded(track(frames)) }];
}

const secondsOf = (frame: number): number => rounded(frame / FPS, 8);

export const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

export function animationOf(clip: Clip): object {
  const { bones, shows, events } = clip;
  return {
    slots: mapValues(shows, (changes) => ({
      attachment: Object.entries(changes).map(([frame, name]) => ({ time: secondsOf(Number(frame)), name })),
    })),
    bones: mapValues(bones, (tracks) =>
      mapValues(tracks, (track, kind) => keysOf(track, clip, kind.startsWith('scale') ? 0.003 : 0.2)),
    ),
    events: events?.map(([frame, name, string]) => ({ time: secondsOf(frame), name, string })),
  };
}
