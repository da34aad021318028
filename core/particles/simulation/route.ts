// A path measured by its length, so that a traveller keeps an even pace however the points are spaced.
import { clamp, lengthOf } from '../../math/portable.js';
import type { ParticlePath, Point } from '../data.js';
import { hermiteAt, hermiteSlopeAt } from './hermite.js';

/** A cubic that is short enough for its parameter to stand for its length. Its tangents are as long as it is. */
interface Piece {
  readonly from: Point;
  readonly fromTangent: Point;
  readonly to: Point;
  readonly toTangent: Point;
  readonly start: number;
  readonly length: number;
}

const PIECES_A_SPAN = 24;

function stretched([x, y]: Point, length: number): Point {
  const factor = length / (lengthOf(x, y) || 1);
  return [x * factor, y * factor];
}

const between = (from: Point, to: Point, share: number): Point => [
  (to[0] - from[0]) * share,
  (to[1] - from[1]) * share,
];

const gapOf = (from: Point, to: Point): number => lengthOf(to[0] - from[0], to[1] - from[1]);

/** A smooth path is a Catmull-Rom spline. */
function piecesOf({ points, smooth, closed }: ParticlePath): Piece[] {
  const last = points.length - 1;
  const pointAt = (at: number): Point => points[closed ? (at + last + 1) % (last + 1) : clamp(at, 0, last)]!;
  const tangentAt = (at: number): Point => between(pointAt(at - 1), pointAt(at + 1), 0.5);
  const cuts = smooth ? PIECES_A_SPAN : 1;
  const pieces: Piece[] = [];
  let start = 0;
  for (let span = 0; span < (closed ? last + 1 : last); span++) {
    const [a, b] = [pointAt(span), pointAt(span + 1)];
    const [da, db] = smooth ? [tangentAt(span), tangentAt(span + 1)] : [between(a, b, 1), between(a, b, 1)];
    const along = (cubic: typeof hermiteAt, cut: number): Point => [
      cubic(a[0], da[0], b[0], db[0], cut / cuts),
      cubic(a[1], da[1], b[1], db[1], cut / cuts),
    ];
    for (let cut = 0; cut < cuts; cut++) {
      const [from, middle, to] = [along(hermiteAt, cut), along(hermiteAt, cut + 0.5), along(hermiteAt, cut + 1)];
      // Huygens' estimate of an arc from its chord and its two half chords.
      const length = (4 * (gapOf(from, middle) + gapOf(middle, to)) - gapOf(from, to)) / 3;
      if (length === 0) continue;
      const fromTangent = stretched(along(hermiteSlopeAt, cut), length);
      pieces.push({
        from,
        fromTangent,
        to,
        toTangent: stretched(along(hermiteSlopeAt, cut + 1), length),
        start,
        length,
      });
      start += length;
    }
  }
  return pieces;
}

export class Route {
  /** Where the last `seek` arrived. */
  x = 0;
  y = 0;
  /** How fast that point moves as the share grows. */
  dx = 0;
  dy = 0;
  readonly length: number;
  private readonly pieces: readonly Piece[];

  constructor(private readonly path: ParticlePath) {
    this.pieces = piecesOf(path);
    this.length = this.pieces.reduce((sum, { length }) => sum + length, 0);
    [this.x, this.y] = path.points[0] ?? [0, 0];
  }

  /** Goes to a share of the length. Beyond 0 and 1 a closed path goes round again, and an open one stops. */
  seek(share: number): void {
    const { pieces } = this;
    if (pieces.length === 0) return;
    const within = this.path.closed ? share - Math.floor(share) : clamp(share, 0, 1);
    const distance = within * this.length;
    let low = 0;
    for (let high = pieces.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (pieces[middle]!.start <= distance) low = middle;
      else high = middle - 1;
    }
    const { from, fromTangent, to, toTangent, start, length } = pieces[low]!;
    const t = (distance - start) / length;
    const pace = this.path.closed || within === share ? this.length / length : 0;
    this.x = hermiteAt(from[0], fromTangent[0], to[0], toTangent[0], t);
    this.y = hermiteAt(from[1], fromTangent[1], to[1], toTangent[1], t);
    this.dx = hermiteSlopeAt(from[0], fromTangent[0], to[0], toTangent[0], t) * pace;
    this.dy = hermiteSlopeAt(from[1], fromTangent[1], to[1], toTangent[1], t) * pace;
  }

  /** The points of a line to draw it by. */
  outline(): Point[] {
    return [...this.path.points.slice(0, 1), ...this.pieces.map(({ to }) => to)];
  }
}
