// A windowed sinc filter. It works by position and keeps no state, so a file can be converted from any point.
import { gcd } from '../math/numbers.js';
import { SAMPLE_RATE } from './pcm.js';

/** How many samples of the lower rate the filter reaches to each side. */
const HALF_WIDTH = 24;
/** The filter's middle, as a share of the highest frequency that both rates can hold. */
const CUTOFF = 0.92;
/** Every usual rate needs fewer. An odd one takes the nearest. */
const MOST_PHASES = 2048;

const sinc = (x: number): number => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));
const blackman = (x: number): number => 0.42 + 0.5 * Math.cos(Math.PI * x) + 0.08 * Math.cos(2 * Math.PI * x);

/** Converts from a file's rate to `SAMPLE_RATE`. */
export class Resampler {
  private readonly half: number;
  private readonly phases: number;
  private readonly weights: Float32Array;

  constructor(private readonly rate: number) {
    const scale = Math.min(1, SAMPLE_RATE / rate);
    const half = (this.half = rate === SAMPLE_RATE ? 0 : Math.ceil(HALF_WIDTH / scale));
    const phases = (this.phases = Math.min(MOST_PHASES, SAMPLE_RATE / gcd(SAMPLE_RATE, rate)));
    this.weights = Float32Array.from({ length: phases * 2 * half }, (_, i) => {
      const distance = (i % (2 * half)) - half + 1 - Math.floor(i / (2 * half)) / phases;
      return CUTOFF * scale * sinc(CUTOFF * scale * distance) * blackman(distance / half);
    });
  }

  /** The file's samples that a stretch of output depends on. */
  reach(from: number, count: number): [from: number, to: number] {
    const inputAt = (sample: number): number => Math.floor((sample * this.rate) / SAMPLE_RATE);
    return [inputAt(from) - this.half, inputAt(from + count) + 2 * this.half];
  }

  /** `input` holds the stretch given by `reach`. */
  convert(input: Float32Array<ArrayBuffer>, from: number, count: number): Float32Array<ArrayBuffer> {
    const { rate, half, phases, weights } = this;
    if (half === 0) return input;
    const [first] = this.reach(from, count);
    const output = new Float32Array(count);
    for (let i = 0; i < count; i++) {
      const position = Math.round(((from + i) * rate * phases) / SAMPLE_RATE);
      const whole = Math.floor(position / phases);
      const [row, start] = [(position - whole * phases) * 2 * half, whole - half + 1 - first];
      let sum = 0;
      for (let tap = 0; tap < 2 * half; tap++) sum += (weights[row + tap] ?? 0) * (input[start + tap] ?? 0);
      output[i] = sum;
    }
    return output;
  }
}
