// Where an emitter has been on the stage, by its own clock, for the particles that it leaves behind.
import { IDENTITY, type Matrix } from '../matrix.js';

interface Knot {
  readonly atMs: number;
  readonly matrix: Matrix;
}

/** Like all of an actor's state it never changes. Later wakes share `knots`, and only add to it beyond `count`. */
export interface Wake {
  /** The film's time when it began, which tells it from the actor's other wakes. */
  readonly bornMs: number;
  readonly knots: Knot[];
  readonly count: number;
  /** How far it is known. From its last knot to here, the emitter stood still. */
  readonly untilMs: number;
}

/** Two ways to work out one time may differ by this, and must still fall on the same side of a jump. */
const HAIR_MS = 1e-6;

const isSame = (one: Matrix, other: Matrix): boolean => one.every((part, i) => part === other[i]);

function withKnot(wake: Wake, knot: Knot): Wake {
  const { count } = wake;
  const [last, known] = [wake.knots[count - 1], wake.knots[count]];
  const isKnot = (other: Knot | undefined): boolean => other?.atMs === knot.atMs && isSame(other.matrix, knot.matrix);
  if (isKnot(last)) return wake;
  // After a seek back the same knots come again. After an edit others may, and the old wakes must keep theirs.
  const knots = known && !isKnot(known) ? wake.knots.slice(0, count) : wake.knots;
  if (knots.length === count) knots.push(knot);
  return { ...wake, knots, count: count + 1 };
}

/** Adds one step of the emitter's way. If it does not begin where the last one ended, the emitter has jumped. */
export function extended(former: Wake | undefined, filmMs: number, from: Knot, to: Knot): Wake {
  let wake = former ?? { bornMs: filmMs, knots: [{ atMs: 0, matrix: from.matrix }], count: 1, untilMs: 0 };
  const { untilMs } = wake;
  if (to.atMs <= untilMs) return wake;
  const last = wake.knots[wake.count - 1]?.matrix ?? from.matrix;
  if (!isSame(last, from.matrix))
    wake = withKnot(withKnot(wake, { atMs: untilMs, matrix: last }), { atMs: untilMs, matrix: from.matrix });
  if (!isSame(from.matrix, to.matrix))
    wake = withKnot(withKnot(wake, { atMs: Math.max(untilMs, from.atMs), matrix: from.matrix }), to);
  return { ...wake, untilMs: to.atMs };
}

/** At a jump it is the place after. Before `untilMs`, an answer never changes as the wake grows. */
export function matrixInWake({ knots, count }: Wake, atMs: number): Matrix {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((knots[middle]?.atMs ?? Infinity) <= atMs + HAIR_MS) low = middle + 1;
    else high = middle;
  }
  const [from, to] = [knots[low - 1], low < count ? knots[low] : undefined];
  if (!from || !to) return (from ?? to)?.matrix ?? IDENTITY;

  const share = Math.max(0, atMs - from.atMs) / (to.atMs - from.atMs);
  const part = (i: 0 | 1 | 2 | 3 | 4 | 5): number => from.matrix[i] + share * (to.matrix[i] - from.matrix[i]);
  return [part(0), part(1), part(2), part(3), part(4), part(5)];
}
