// One state of a graph, with all that nodes need to update it or to evaluate it.
import type { Pose, Rig } from '../rig/rig.js';
import { sample } from '../rig/sampling.js';
import type { Cue } from './data.js';
import type { Played, Service } from './service.js';
import { cloneState, copyState, FACING, SECONDS, STEP, TRAVEL_X, TRAVEL_Y, VALUES } from './state.js';
import type { State } from './state.js';

/** What a run needs of its graph. */
export interface Course {
  readonly rig: Rig;
  readonly valueCount: number;
  readonly services: readonly Service[];
  /** Poses that no evaluation is using. */
  readonly spares: Pose[];
  update(run: Run): void;
}

/** The part of a graph that a copy is made for. */
export interface Branch {
  readonly keepsakes: ReadonlySet<number>;
}

const played: Played = { clip: -1, from: 0, to: 0, loops: false, weight: 0, motion: 0, leads: false };
let evaluations = 0;

export class Run implements State {
  readonly numbers: Float64Array;
  readonly keepsakes: unknown[];
  /** `SUPPLIED`, then the parameters. */
  readonly values: Float64Array;
  /** How long this update lasts, and how far the script moves the actor in it. A trial has a share of the step's. */
  seconds = 0;
  travelX = 0;
  travelY = 0;
  /** How far root motion has moved the actor in this update. */
  rootX = 0;
  rootY = 0;
  /** What `Played` tells of, for the node that is being updated. */
  weight = 1;
  motion = 1;
  leads = true;
  /** Whether the node that is being updated has just been initialised. */
  isFresh = false;
  /** Whether that is because it is new or was restarted, and not only because it has been without weight. */
  isRestarted = false;
  /** The nodes that are to go on as if nothing had happened in this step. Copies of the run inherit them. */
  held: readonly object[] = [];
  /** The bones that are worth evaluating. */
  active?: Uint8Array;
  /** Tells one evaluation from all others. */
  evaluation = ++evaluations;
  private start: State = this;

  /** Without `cues` the run is silent. `tally` counts the clips that it and its copies sample. */
  constructor(
    private readonly course: Course,
    { numbers, keepsakes }: State,
    private readonly tally: { sampled: number },
    private readonly cues?: Cue[],
  ) {
    this.numbers = numbers;
    this.keepsakes = keepsakes;
    this.values = numbers.subarray(VALUES, VALUES + course.valueCount);
  }

  get isSilent(): boolean {
    return this.cues === undefined;
  }

  /** The number of the step, from 1. */
  get step(): number {
    return this.numbers[STEP]!;
  }

  /** The length of the whole step, also in a trial. */
  get stepSeconds(): number {
    return this.numbers[SECONDS]!;
  }

  get facing(): number {
    return this.numbers[FACING]!;
  }

  /** Becomes what `start` is after a share of its step. */
  advance(start: State, share: number): void {
    copyState(start, this);
    this.start = start;
    this.seconds = this.numbers[SECONDS]! * share;
    this.travelX = this.numbers[TRAVEL_X]! * share;
    this.travelY = this.numbers[TRAVEL_Y]! * share;
    this.evaluation = ++evaluations;
    this.course.update(this);
  }

  beginEvaluation(active: Uint8Array | undefined): void {
    this.active = active;
    this.evaluation = ++evaluations;
  }

  /** Every player reports each clip that it moves on. `share`, `leads` and `motion` are within the player. */
  played(clip: number, from: number, to: number, loops: boolean, share = 1, leads = true, motion = share): void {
    if (clip < 0) return;
    played.clip = clip;
    played.from = from;
    played.to = to;
    played.loops = loops;
    played.weight = this.weight * share;
    played.motion = this.motion * motion;
    played.leads = this.leads && leads;
    const { services } = this.course;
    for (let i = 0; i < services.length; i++) services[i]!.played?.(this, played);
  }

  cue(is: Cue['is'], name: string, source: string, share: number): void {
    this.cues?.push({ is, name, source, share });
  }

  /** Clip -1 is the set-up pose. */
  sample(clip: number, seconds: number, into: Pose): void {
    const { rig, services } = this.course;
    // Key times are 32-bit, so a time that is meant to be on a key has to be too.
    const time = Math.fround(seconds);
    sample(rig, clip, time, into, this.active);
    if (clip < 0) return;
    this.tally.sampled++;
    for (let i = 0; i < services.length; i++) services[i]!.sampled?.(clip, time, into);
  }

  /** A pose to work in, with anything in it, until it is given back. */
  borrow(): Pose {
    return this.course.spares.pop() ?? this.course.rig.newPose();
  }

  giveBack(pose: Pose): void {
    this.course.spares.push(pose);
  }

  /** A silent copy of the state as it is now, in which a branch can be evaluated at any later time. */
  keep(branch: Branch): Run {
    return this.copyOf(this, branch);
  }

  /** The same of the state that this step started from, which every trial of the step agrees on. */
  keepStart(branch: Branch): Run {
    return this.copyOf(this.start, branch);
  }

  /** Other branches' keepsakes are left out, or else each past would hold on to all those before it. */
  private copyOf(state: State, branch: Branch): Run {
    const copy = cloneState(state);
    for (let i = 0; i < copy.keepsakes.length; i++) if (!branch.keepsakes.has(i)) copy.keepsakes[i] = undefined;
    const run = new Run(this.course, copy, this.tally);
    run.held = this.held;
    return run;
  }
}
