// Fitting a Bézier curve between two keys. A runtime plays it as ten straight segments, so those are what is fitted:
// with the handles' times given, the value at a sample is a weighted sum of the keys' values and the handles'.
import { BEZIER_SEGMENTS } from '../../../rig/tracks.js';
import { type Channel, FLOAT_ERROR, rounded, type Samples } from './samples.js';

/** The weights of the first handle, the second handle and the second key, at each end of a segment. */
const weightsOf = (weight: (t: number) => number): Float64Array =>
  Float64Array.from({ length: BEZIER_SEGMENTS + 1 }, (_, step) => weight(step / BEZIER_SEGMENTS));
const OUT = weightsOf((t) => 3 * t * (1 - t) * (1 - t));
const IN = weightsOf((t) => 3 * t * t * (1 - t));
const END = weightsOf((t) => t * t * t);

const TIME_STEPS = 1e4;
/** Draws the handles towards a straight line where too few samples settle them. */
const STIFFNESS = 1e-9;
/** Least squares can miss a bound that another fit keeps, but not by more than this many tolerances. */
const WORTH_REWEIGHTING = 1.7;
const REWEIGHTINGS = 4;

export class BezierFitter {
  private readonly corners = new Float64Array(BEZIER_SEGMENTS + 1);
  private readonly outs: Float64Array;
  private readonly ins: Float64Array;
  private readonly ends: Float64Array;
  private readonly emphases: Float64Array;
  /** Squared, in tolerances. */
  private readonly errors: Float64Array;
  /** Two values for each channel of a group. */
  private readonly handles: Float64Array;
  private from = 0;
  private to = 0;

  constructor(private readonly samples: Samples) {
    const buffer = (): Float64Array => new Float64Array(samples.times.length);
    this.outs = buffer();
    this.ins = buffer();
    this.ends = buffer();
    this.emphases = buffer();
    this.errors = buffer();
    this.handles = new Float64Array(samples.channels.length * 2);
  }

  /** Spine's four numbers for each channel, if a curve between the keys of two samples keeps the tolerances. */
  fit(from: number, to: number): number[] | undefined {
    const { times, groups } = this.samples;
    this.from = from;
    this.to = to;
    const span = times[to]! - times[from]!;
    const outTime = this.handleTime(span / 3);
    const inTime = this.handleTime((2 * span) / 3);
    this.weigh(outTime, inTime);
    const curve: number[] = [];
    for (const group of groups) {
      if (!this.fitGroup(group)) return undefined;
      for (let c = 0; c < group.length; c++)
        curve.push(outTime, this.handles[2 * c]!, inTime, this.handles[2 * c + 1]!);
    }
    return curve;
  }

  private handleTime(after: number): number {
    const { times } = this.samples;
    const [start, end] = [times[this.from]!, times[this.to]!];
    const short = rounded(start + after, TIME_STEPS);
    return short > start && short < end ? short : start + after;
  }

  private weigh(outTime: number, inTime: number): void {
    const { from, to, corners, outs, ins, ends } = this;
    const { times } = this.samples;
    const start = times[from]!;
    for (let step = 0; step <= BEZIER_SEGMENTS; step++) {
      const after = OUT[step]! * (outTime - start) + IN[step]! * (inTime - start) + END[step]! * (times[to]! - start);
      corners[step] = Math.fround(start + after);
    }
    for (let i = from + 1, step = 0; i < to; i++) {
      while (step < BEZIER_SEGMENTS - 1 && corners[step + 1]! < times[i]!) step++;
      const share = (times[i]! - corners[step]!) / (corners[step + 1]! - corners[step]!);
      outs[i] = OUT[step]! + (OUT[step + 1]! - OUT[step]!) * share;
      ins[i] = IN[step]! + (IN[step + 1]! - IN[step]!) * share;
      ends[i] = END[step]! + (END[step + 1]! - END[step]!) * share;
    }
  }

  /** Lawson's iteration: samples that are missed count for more, which leads towards the least worst error. */
  private fitGroup(group: readonly Channel[]): boolean {
    const { from, to, emphases, errors } = this;
    emphases.fill(1, from, to);
    for (let round = 0; round <= REWEIGHTINGS; round++) {
      const worst = this.solve(group);
      if (worst <= 1) return group.every((channel, c) => this.isCalm(channel, c));
      if (!(worst < WORTH_REWEIGHTING)) break;
      for (let i = from + 1; i < to; i++) emphases[i] = emphases[i]! * (0.05 + Math.sqrt(errors[i]!));
    }
    return false;
  }

  /** Sets the handles by weighted least squares, and gives the worst error in tolerances. */
  private solve(group: readonly Channel[]): number {
    const { from, to, outs, ins, ends, emphases, errors, handles } = this;
    const { times } = this.samples;
    errors.fill(0, from, to);
    for (let c = 0; c < group.length; c++) {
      const channel = group[c]!;
      const { values, allowed } = channel;
      const first = channel.written(from);
      const rise = channel.written(to) - first;
      let outOut = STIFFNESS;
      let inIn = STIFFNESS;
      let outIn = 0;
      let outRest = (STIFFNESS * rise) / 3;
      let inRest = 2 * outRest;
      for (let i = from + 1; i < to; i++) {
        const rest = values[i]! - first - ends[i]! * rise;
        const leaving = emphases[i]! * outs[i]!;
        const arriving = emphases[i]! * ins[i]!;
        outOut += leaving * outs[i]!;
        outIn += leaving * ins[i]!;
        inIn += arriving * ins[i]!;
        outRest += leaving * rest;
        inRest += arriving * rest;
      }
      const determinant = outOut * inIn - outIn * outIn;
      const outValue = channel.writtenHandle(first + (outRest * inIn - inRest * outIn) / determinant);
      const inValue = channel.writtenHandle(first + (inRest * outOut - outRest * outIn) / determinant);
      handles[2 * c] = outValue;
      handles[2 * c + 1] = inValue;
      for (let i = from + 1; i < to; i++) {
        const value = first + outs[i]! * (outValue - first) + ins[i]! * (inValue - first) + ends[i]! * rise;
        // A runtime may round a corner's time the other way, which matters for fast motion late in an animation.
        const slope = (values[i + 1]! - values[i - 1]!) / (times[i + 1]! - times[i - 1]!);
        const miss = (Math.abs(value - values[i]!) + Math.abs(slope * times[i]!) * FLOAT_ERROR) / allowed;
        errors[i] = errors[i]! + miss * miss;
      }
    }
    let worst = 0;
    for (let i = from + 1; i < to; i++) worst = Math.max(worst, errors[i]!);
    return Math.sqrt(worst);
  }

  /**
   * A game draws between the frames too. There a curve may leave the range of two samples only as far as a smooth peak
   * would, which rules out one that meets every sample by swinging about a corner.
   */
  private isCalm(channel: Channel, c: number): boolean {
    const { from, to, corners, handles } = this;
    const { times } = this.samples;
    const { values, allowed } = channel;
    const first = channel.written(from);
    const rise = channel.written(to) - first;
    const bendAt = (i: number): number => {
      const middle = Math.min(values.length - 2, Math.max(1, i));
      return Math.abs(values[middle - 1]! - 2 * values[middle]! + values[middle + 1]!);
    };
    for (let step = 1, i = from; step < BEZIER_SEGMENTS; step++) {
      while (i < to - 1 && times[i + 1]! < corners[step]!) i++;
      const value =
        first + OUT[step]! * (handles[2 * c]! - first) + IN[step]! * (handles[2 * c + 1]! - first) + END[step]! * rise;
      const beyond = Math.max(
        value - Math.max(values[i]!, values[i + 1]!),
        Math.min(values[i]!, values[i + 1]!) - value,
      );
      if (beyond > 2 * allowed && beyond > 2 * allowed + Math.min(bendAt(i), bendAt(i + 1)) / 6) return false;
    }
    return true;
  }
}
