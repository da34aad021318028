// What the 1D and the 2D blend space share: weights that never jump, and cycles that keep step with the ground.
import * as z from 'zod/mini';
import { key, number, YES_OR_NO } from '../../json/keys.js';
import { clamp, lengthOf } from '../../math/portable.js';
import { blend, LASTING_TURN } from '../../rig/blending.js';
import type { Pose, Rig } from '../../rig/rig.js';
import { SUPPLIED } from '../data.js';
import { SLACK } from '../durations.js';
import type { Builder, GraphNode, JsonOf, Run } from '../node.js';
import { amount, duration } from '../references.js';
import type { NodeDetail } from '../status.js';
import { cyclesOf, type Cycle, type Sample } from './cycles.js';

const USUAL_SMOOTHING = 0.2;
const USUAL_MOST_CLIPS = 4;
const FASTEST = 100;
/** How many times its own pace a cycle may go to make up for a stride that a fade has cut short. */
const HURRIED = 1.5;
const [PHASE, CLOCK, BEGAN, WEIGHTS] = [0, 1, 2, 3];

export const SPACE_KEYS = {
  smoothing: z.optional(duration('缓冲', '参数突然变了，用多久换到新的动画。不写就是 0.2 秒，写 0 就立刻换。')),
  maxClips: key(
    number(2, 64).check(z.multipleOf(1)),
    ['最多混合几段', `同一时刻最多混合几段动画，分量最轻的先让出来。不写就是 ${USUAL_MOST_CLIPS}。`, '2 到 64 的整数'],
    3,
  ),
  matchStride: key(
    z.boolean(),
    [
      '步子跟着路程',
      '走多远就迈多少步，脚才不打滑。不写的话，按移动速度、前进速度这些参数混合时就是 true。',
      YES_OR_NO,
    ],
    false,
  ),
  rate: z.optional(amount('播放速度', '1 是原速，负数是倒着播。跟着路程迈步的动画不受它影响。')),
};

export type SpaceJson = JsonOf<typeof SPACE_KEYS>;

/** Fills in each sample's share for the parameters' values. The shares add up to 1. */
export type Weighing = (run: Run, into: Float64Array) => void;

export const isSupplied = (parameter: string): boolean => SUPPLIED.some(([name]) => name === parameter);

/** The heaviest that is left out is taken off all, so that a clip has faded to nothing when it loses its place. */
function keepHeaviest(weights: Float64Array, most: number, sorted: Float64Array): void {
  let count = 0;
  for (let i = 0; i < weights.length; i++) if (weights[i]! > 0) count++;
  if (count <= most) return;
  sorted.set(weights);
  sorted.sort();
  const cut = sorted[sorted.length - 1 - most]!;
  const isTied = sorted[sorted.length - 1]! - cut < SLACK;
  let sum = 0;
  for (let i = 0, kept = 0; i < weights.length; i++) {
    if (isTied) weights[i] = weights[i]! >= cut && kept++ < most ? 1 : 0;
    else weights[i] = Math.max(0, weights[i]! - cut);
    sum += weights[i]!;
  }
  for (let i = 0; i < weights.length; i++) weights[i]! /= sum;
}

function heaviestOf(weights: Float64Array): number {
  let heaviest = 0;
  for (let i = 1; i < weights.length; i++) if (weights[i]! > weights[heaviest]!) heaviest = i;
  return heaviest;
}

export class BlendSpace implements GraphNode {
  private readonly rig: Rig;
  private readonly at: number;
  /** Where the weights lie once they are cut down to the most clips. */
  private readonly keptAt: number;
  private readonly cycles: readonly Cycle[];
  private readonly smoothing: number;
  private readonly most: number;
  private readonly rate: (run: Run) => number;
  private readonly weights: Float64Array;
  private readonly sorted: Float64Array;

  /** `followsMovement` says that its parameters are among those supplied. */
  constructor(
    build: Builder,
    json: SpaceJson,
    samples: readonly Sample[],
    private readonly weigh: Weighing,
    followsMovement: boolean,
  ) {
    this.rig = build.rig;
    this.at = build.reserve(WEIGHTS + samples.length);
    this.keptAt = build.reserve(samples.length);
    this.cycles = cyclesOf(build, samples, json.matchStride ?? followsMovement);
    this.smoothing = json.smoothing === undefined ? USUAL_SMOOTHING : build.seconds(json.smoothing);
    this.most = json.maxClips ?? USUAL_MOST_CLIPS;
    this.rate = build.amount(json.rate, 1);
    this.weights = new Float64Array(samples.length);
    this.sorted = new Float64Array(samples.length);
  }

  initialise(run: Run): void {
    const { numbers } = run;
    this.weigh(run, this.weights);
    numbers.set(this.weights, this.at + WEIGHTS);
    numbers[this.at + CLOCK] = 0;
    numbers[this.at + PHASE] = numbers[this.at + BEGAN] = this.startingPhase();
  }

  update(run: Run): void {
    const { numbers } = run;
    const { at, cycles, weights } = this;
    this.weigh(run, weights);
    if (this.stands(numbers)) numbers[at + PHASE] = numbers[at + BEGAN] = this.startingPhase();
    this.approach(run);
    keepHeaviest(weights, this.most, this.sorted);
    numbers.set(weights, this.keptAt);

    const phase = numbers[at + PHASE]!;
    const clock = numbers[at + CLOCK]!;
    const seconds = clamp(this.rate(run), -FASTEST, FASTEST) * run.seconds;
    numbers[at + PHASE]! += this.stridesTaken(run, seconds);
    numbers[at + CLOCK]! += seconds;
    const leader = heaviestOf(weights);
    for (let i = 0; i < cycles.length; i++) {
      const cycle = cycles[i]!;
      if (weights[i] === 0) continue;
      const from = cycle.isFree ? clock : phase * cycle.period + cycle.offset;
      run.played(cycle.clip, from, this.timeOf(run, cycle), cycle.length > 0, weights[i], i === leader);
    }
  }

  evaluate(run: Run, into: Pose): void {
    const { cycles } = this;
    const other = run.borrow();
    let sum = 0;
    for (let i = 0; i < cycles.length; i++) {
      const weight = run.numbers[this.keptAt + i]!;
      if (weight === 0) continue;
      const cycle = cycles[i]!;
      run.sample(cycle.clip, this.wrapped(run, cycle), sum === 0 ? into : other);
      if (sum > 0) blend(this.rig, into, other, weight / (sum + weight), undefined, run.active, LASTING_TURN);
      sum += weight;
    }
    run.giveBack(other);
  }

  remaining(run: Run): number {
    const cycle = this.leaderOf(run);
    const { numbers } = run;
    const { at } = this;
    const played = cycle.isFree ? numbers[at + CLOCK]! : (numbers[at + PHASE]! - numbers[at + BEGAN]!) * cycle.period;
    const left = cycle.length - Math.abs(played);
    return left <= SLACK ? 0 : left / (cycle.stride === 0 ? Math.abs(this.rate(run)) : 1);
  }

  detail(run: Run): NodeDetail {
    const leader = this.leaderOf(run);
    return {
      clip: { name: leader.name, seconds: this.wrapped(run, leader), duration: leader.length },
      samples: this.cycles.map(({ name }, i) => ({ name, weight: run.numbers[this.keptAt + i]! })),
    };
  }

  private leaderOf({ numbers }: Run): Cycle {
    for (let i = 0; i < this.weights.length; i++) this.weights[i] = numbers[this.keptAt + i]!;
    return this.cycles[heaviestOf(this.weights)]!;
  }

  private timeOf({ numbers }: Run, { isFree, period, offset }: Cycle): number {
    return isFree ? numbers[this.at + CLOCK]! : numbers[this.at + PHASE]! * period + offset;
  }

  private wrapped(run: Run, cycle: Cycle): number {
    const time = this.timeOf(run, cycle);
    return cycle.length > 0 ? Math.max(0, time - cycle.length * Math.floor((time + SLACK) / cycle.length)) : 0;
  }

  /** While no cycle shows, its phase can be chosen freely. */
  private stands(numbers: Float64Array): boolean {
    const { cycles } = this;
    for (let i = 0; i < cycles.length; i++) if (!cycles[i]!.isFree && numbers[this.at + WEIGHTS + i]! > 0) return false;
    return true;
  }

  private startingPhase(): number {
    const { cycles, weights } = this;
    let heaviest = -1;
    for (let i = 0; i < cycles.length; i++)
      if (!cycles[i]!.isFree && weights[i]! > (weights[heaviest] ?? 0)) heaviest = i;
    return heaviest < 0 ? 0 : cycles[heaviest]!.passing;
  }

  /** The weights go straight to those wanted, at a limited speed. So a slow change has no lag, and a fade has an end. */
  private approach({ numbers, seconds }: Run): void {
    const { weights, smoothing } = this;
    const at = this.at + WEIGHTS;
    let gap = 0;
    for (let i = 0; i < weights.length; i++) gap += Math.abs(weights[i]! - numbers[at + i]!) / 2;
    const isThere = gap * smoothing <= seconds + SLACK;
    const share = isThere ? 1 : seconds / (gap * smoothing);
    for (let i = 0; i < weights.length; i++) {
      if (!isThere) weights[i] = numbers[at + i]! + (weights[i]! - numbers[at + i]!) * share;
      numbers[at + i] = weights[i]!;
    }
  }

  /** The cycles with a stride go by the distance covered, the others by the time, and each has its say by its weight. */
  private stridesTaken(run: Run, seconds: number): number {
    const { cycles, weights } = this;
    let [inStep, period, striding, stride, fullStride] = [0, 0, 0, 0, 0];
    for (let i = 0; i < cycles.length; i++) {
      const cycle = cycles[i]!;
      if (cycle.isFree) continue;
      inStep += weights[i]!;
      period += weights[i]! * cycle.period;
      if (cycle.stride !== 0) striding += weights[i]!;
      stride += weights[i]! * cycle.stride;
      fullStride += weights[i]! * Math.abs(cycle.stride);
    }
    if (period === 0) return 0;
    const byTime = (seconds * inStep) / period;
    if (striding === 0) return byTime;
    const distance = lengthOf(run.travelX, run.travelY);
    const most = Math.max((distance * striding) / fullStride, (HURRIED * run.seconds * inStep) / period);
    const isBackwards = run.travelX < -SLACK !== stride < 0;
    const byDistance = distance === 0 ? 0 : Math.min(distance / Math.abs(stride), most) * (isBackwards ? -1 : 1);
    return clamp(byTime + ((byDistance - byTime) * striding) / inStep, -FASTEST, FASTEST);
  }
}
