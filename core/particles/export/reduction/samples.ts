// A timeline's samples, with what a file and a runtime make of their numbers.

export interface Precision {
  /** One for each channel, or one for all under `distance`. */
  readonly tolerances: readonly number[];
  /** Whether the channels are a point, whose error is a distance. */
  readonly distance?: boolean;
  /** The step that keys' values are written in. Without it they get a decimal place more than their tolerance. */
  readonly quantum?: number;
}

/** Runtimes differ in the order of their 32-bit arithmetic, so a little of each tolerance is left to them. */
const USABLE_SHARE = 0.97;
export const FLOAT_ERROR = 1 / (1 << 23);

/** A short decimal that a runtime reads as the same 32-bit time, so that a key is reached on its own frame. */
export function keyTime(seconds: number): number {
  const single = Math.fround(seconds);
  for (let scale = 1e4; scale <= 1e12; scale *= 10) {
    const short = Math.round(single * scale) / scale;
    if (Math.fround(short) === single) return short;
  }
  return single;
}

/** Adding 0 turns -0 into 0. */
export const rounded = (value: number, stepsPerUnit: number): number =>
  Math.round(value * stepsPerUnit) / stepsPerUnit + 0;

export class Channel {
  /** The error that a fit may have. */
  readonly allowed: number;
  private readonly handleSteps: number;
  private readonly keySteps: number;

  constructor(
    readonly values: ArrayLike<number>,
    tolerance: number,
    quantum: number | undefined,
  ) {
    let largest = 0;
    for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]!));
    this.allowed = Math.max(tolerance * USABLE_SHARE - largest * FLOAT_ERROR, tolerance / 10);
    let steps = 1;
    while (steps * tolerance < 9.999 && steps < 1e9) steps *= 10;
    this.handleSteps = steps;
    this.keySteps = quantum ? 1 / quantum : steps;
  }

  /** A sample's value as its key would have it. */
  written(sample: number): number {
    return rounded(this.values[sample]!, this.keySteps);
  }

  writtenHandle(value: number): number {
    return rounded(value, this.handleSteps);
  }
}

export class Samples {
  readonly times: Float32Array;
  readonly channels: readonly Channel[];
  /** The channels whose errors are measured together. */
  readonly groups: readonly (readonly Channel[])[];

  constructor(times: ArrayLike<number>, channels: readonly ArrayLike<number>[], precision: Precision) {
    const { tolerances, distance = false, quantum } = precision;
    this.times = Float32Array.from(times);
    this.channels = channels.map((values, i) => {
      const tolerance = tolerances[distance ? 0 : i];
      if (tolerance === undefined || !(tolerance > 0)) throw new RangeError(`Channel ${i} has no tolerance above 0.`);
      if (values.length !== times.length)
        throw new RangeError(`Channel ${i} has ${values.length} values for ${times.length} times.`);
      return new Channel(values, tolerance, quantum);
    });
    this.groups = distance ? [this.channels] : this.channels.map((channel) => [channel]);
  }
}
