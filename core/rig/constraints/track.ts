// A path attachment in the world, measured so that a distance along it gives a point and a heading.
import { atan2, cos, lengthOf, sin } from '../../math/portable.js';
import type { Bones } from '../bones.js';
import type { AttachmentData } from '../data.js';
import type { Pose } from '../rig.js';
import { worldPoints } from '../skinning.js';

/** A knot is three points: the handle before it, itself, and the handle after it. */
const KNOT_SIZE = 6;
/** Spine's lengths are those of so many chords: for a whole curve, and for a place within one. */
const CURVE_CHORDS = 4;
const PLACE_CHORDS = 10;
/** So near its start, a curve heads for its first handle. */
const START = 0.001;

export class Track {
  /** What `locate` found. */
  x = 0;
  y = 0;
  heading = 0;
  length = 0;
  private closed = false;
  private constantSpeed = false;
  private size = 0;
  private curves = 0;
  private readonly points: Float64Array;
  /** How far along the track each curve ends. */
  private readonly ends: Float64Array;
  /** How far along the curve that was last measured each of its chords ends. */
  private readonly chords = new Float64Array(PLACE_CHORDS);
  /** Where the last search ended. The next goes on from there, so a place behind it is extrapolated, as in Spine. */
  private curve = -1;
  private chord = 0;

  constructor(private readonly bones: Bones) {
    const countOf = (attachment: AttachmentData): number => (attachment.is === 'path' ? attachment.vertices.count : 0);
    const most = bones.rig.data.attachments.reduce((count, attachment) => Math.max(count, countOf(attachment)), 0);
    this.points = new Float64Array(most * 2);
    this.ends = new Float64Array(Math.ceil(most / 3));
  }

  /** Takes the shape that a slot's attachment has now, and says whether it is a path that can be followed. */
  lay(pose: Pose, slot: number, attachment: number): boolean {
    const { bones } = this;
    const { rig } = bones;
    const path = attachment < 0 ? undefined : rig.data.attachments[attachment];
    if (path?.is !== 'path') return false;
    const knots = Math.floor(path.vertices.count / 3);
    this.size = knots * KNOT_SIZE;
    this.curves = path.closed ? knots : knots - 1;
    if (this.curves < 1) return false;
    this.closed = path.closed;
    this.constantSpeed = path.constantSpeed || path.lengths.length < this.curves;

    const pulling = path.vertices.weights?.bones;
    if (pulling) for (let i = 0; i < pulling.length; i++) bones.at(pulling[i]!);
    worldPoints(rig, pose, bones.world, slot, attachment, this.points);

    this.length = 0;
    for (let curve = 0; curve < this.curves; curve++) {
      this.length = this.constantSpeed ? this.length + this.measure(curve, CURVE_CHORDS) : path.lengths[curve]!;
      this.ends[curve] = this.length;
    }
    this.curve = -1;
    return true;
  }

  /** A closed track goes round again, and an open one runs straight on from its ends. */
  locate(distance: number): void {
    const { length } = this;
    if (this.closed) this.findOnCurve(length > 0 ? ((distance % length) + (distance < 0 ? length : 0)) % length : 0);
    else if (distance < 0) this.runOn(2, 2, distance);
    else if (distance > length) this.runOn(this.size - 4, this.size - 6, distance - length);
    else this.findOnCurve(distance);
  }

  private findOnCurve(along: number): void {
    const { ends, chords } = this;
    const curve = stretchAt(ends, this.closed ? 0 : Math.max(this.curve, 0), this.curves, along);
    let t = shareOf(ends, curve, along);
    if (this.constantSpeed) {
      if (curve !== this.curve) {
        this.measure(curve, PLACE_CHORDS);
        this.chord = 0;
      }
      const within = t * chords[PLACE_CHORDS - 1]!;
      this.chord = stretchAt(chords, this.chord, PLACE_CHORDS, within);
      t = (this.chord + shareOf(chords, this.chord, within)) / PLACE_CHORDS;
    }
    this.curve = curve;
    const start = curve * KNOT_SIZE + 2;
    this.x = this.valueAt(start, t);
    this.y = this.valueAt(start + 1, t);
    const headingAt = t < START ? 0 : t;
    this.heading = atan2(this.slopeAt(start + 1, headingAt), this.slopeAt(start, headingAt));
  }

  /** Goes on from a knot, along the line from one point to the next. */
  private runOn(knot: number, from: number, distance: number): void {
    const { points } = this;
    this.heading = atan2(points[from + 3]! - points[from + 1]!, points[from + 2]! - points[from]!);
    this.x = points[knot]! + cos(this.heading) * distance;
    this.y = points[knot + 1]! + sin(this.heading) * distance;
  }

  private measure(curve: number, chords: number): number {
    const start = curve * KNOT_SIZE + 2;
    let x = this.points[start]!;
    let y = this.points[start + 1]!;
    let length = 0;
    for (let i = 1; i <= chords; i++) {
      const nextX = this.valueAt(start, i / chords);
      const nextY = this.valueAt(start + 1, i / chords);
      length += lengthOf(nextX - x, nextY - y);
      this.chords[i - 1] = length;
      x = nextX;
      y = nextY;
    }
    return length;
  }

  /** One coordinate of one of a curve's four control points. */
  private control(start: number, index: number): number {
    return this.points[(start + index * 2) % this.size]!;
  }

  private valueAt(start: number, t: number): number {
    const u = 1 - t;
    const inner = u * this.control(start, 1) + t * this.control(start, 2);
    return u * u * u * this.control(start, 0) + 3 * u * t * inner + t * t * t * this.control(start, 3);
  }

  private slopeAt(start: number, t: number): number {
    const u = 1 - t;
    const first = this.control(start, 1);
    const second = this.control(start, 2);
    return (
      u * u * (first - this.control(start, 0)) +
      2 * u * t * (second - first) +
      t * t * (this.control(start, 3) - second)
    );
  }
}

/** The first stretch from `from` on that ends at or after a distance. */
function stretchAt(ends: Float64Array, from: number, count: number, distance: number): number {
  let index = from;
  while (index < count - 1 && ends[index]! < distance) index++;
  return index;
}

/** How much of a stretch lies before a distance. */
function shareOf(ends: Float64Array, index: number, distance: number): number {
  const start = index > 0 ? ends[index - 1]! : 0;
  const length = ends[index]! - start;
  return length > 0 ? (distance - start) / length : 0;
}
