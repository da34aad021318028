// One character's graph in time. Its logic moves on in steps, and a pose is worked out only when one is asked for.
import type { Pose, Rig } from '../rig/rig.js';
import type { Skeleton } from '../rig/skeleton.js';
import type { AnimationData, Cue } from './data.js';
import { graphOf, type Graph } from './graph.js';
import type { GraphOptions } from './node.js';
import { Run } from './run.js';
import type { Request, Service } from './service.js';
import { cloneState, copyState, FACING, SECONDS, STEP, TRAVEL_X, TRAVEL_Y } from './state.js';
import type { State } from './state.js';
import type { GraphStatus } from './status.js';

export interface StepInput {
  /** `SUPPLIED`, then the parameters. */
  readonly values: Float64Array;
  /** How far the script moves the actor in this step, in the rig's axes. */
  readonly travelX: number;
  readonly travelY: number;
  /** 1 or -1. It changes when the actor is mirrored. */
  readonly facing: number;
  readonly seconds: number;
}

export interface StepOutcome {
  readonly cues: readonly Cue[];
  readonly rootX: number;
  readonly rootY: number;
}

/** It never changes, so it can be restored many times. */
export interface AnimatorState {
  readonly before: State;
  readonly after: State;
  readonly requests: readonly Request[];
}

export class Animator {
  private readonly graph: Graph;
  private readonly tally = { sampled: 0 };
  private readonly outcome = { cues: [] as Cue[], rootX: 0, rootY: 0 };
  /** The two ends of the last step. The first has the step's input and requests in it already. */
  private readonly before: State;
  private readonly after: Run;
  private readonly trial: Run;
  /** The share of the step that the trial is at. */
  private tried = NaN;
  private requests: Request[] = [];
  private shown?: Run;
  private shownPose?: Pose;

  constructor(rig: Rig, animation: AnimationData, options: GraphOptions) {
    const graph = (this.graph = graphOf(rig, animation, options));
    this.before = graph.newState();
    this.after = new Run(graph, graph.newState(), this.tally, this.outcome.cues);
    this.trial = new Run(graph, graph.newState(), this.tally);
    // The start is shown by a trial of a first step that takes no time.
    this.before.numbers[STEP] = this.before.numbers[FACING] = 1;
  }

  /** How many clips it has sampled so far. */
  get sampled(): number {
    return this.tally.sampled;
  }

  get section(): string {
    return this.graph.services.find(hasSection)?.section?.(this.after) ?? '';
  }

  /** The outcome is reused by the next step. */
  step(input: StepInput): StepOutcome {
    const { after, outcome, requests } = this;
    const { numbers, values } = after;
    const known = Math.min(values.length, input.values.length);
    for (let i = 0; i < known; i++) values[i] = Number.isFinite(input.values[i]) ? input.values[i]! : 0;
    numbers[STEP]!++;
    numbers[SECONDS] = after.seconds = input.seconds;
    numbers[TRAVEL_X] = input.travelX;
    numbers[TRAVEL_Y] = input.travelY;
    numbers[FACING] = input.facing;
    outcome.cues.length = after.rootX = after.rootY = 0;
    if (requests.length > 0) {
      this.requests = [];
      for (const request of requests) for (const service of this.graph.services) service.request?.(after, request);
    }
    copyState(after, this.before);
    after.advance(this.before, 1);
    this.tried = NaN;
    this.shown = undefined;
    if (outcome.cues.length > 1) outcome.cues.sort(byShare);
    outcome.rootX = after.rootX;
    outcome.rootY = after.rootY;
    return outcome;
  }

  /** These four take effect in the next step, as if they had happened `late` seconds before its start. */
  playMontage(montage: number, late: number): void {
    this.requests.push({ is: 'montage', montage, late });
  }

  playClip(clip: number, holds: boolean, late: number): void {
    this.requests.push({ is: 'clip', clip, holds, late });
  }

  jump(section: string, late: number): void {
    this.requests.push({ is: 'jump', section, late });
  }

  /** Blends out what was started last. */
  stop(late: number): void {
    this.requests.push({ is: 'stop', late });
  }

  /** The pose at a share of the last step, or before any step at the start. */
  poseAt(share: number, skeleton: Skeleton, into: Pose): void {
    const run = (this.shown = this.runAt(share));
    this.shownPose = into;
    run.beginEvaluation(skeleton.active);
    this.graph.output.evaluate(run, into);
  }

  /** Applies what nodes do to the skeleton, once it has been solved for the pose that `poseAt` gave last. */
  afterSolve(skeleton: Skeleton): void {
    if (this.shown && this.shownPose) this.graph.afterSolve(this.shown, skeleton, this.shownPose);
  }

  statusAt(share: number): GraphStatus {
    const { graph } = this;
    const { curvesAt, data } = graph.rig;
    // A run of its own leaves the one that `afterSolve` will go by alone.
    const run = new Run(graph, graph.newState(), { sampled: 0 });
    run.advance(this.before, Math.min(1, Math.max(0, share)));
    const pose = graph.rig.newPose();
    if (data.curves.length > 0) graph.output.evaluate(run, pose);
    return {
      nodes: graph.statusOf(run),
      montages: graph.services.flatMap((service) => service.montages?.(run) ?? []),
      parameters: Object.fromEntries(graph.valueNames.map((name, i) => [name, run.values[i]!])),
      curves: Object.fromEntries(data.curves.map((name, i) => [name, pose.numbers[curvesAt + i]!])),
    };
  }

  save(): AnimatorState {
    return { before: cloneState(this.before), after: cloneState(this.after), requests: [...this.requests] };
  }

  restore({ before, after, requests }: AnimatorState): void {
    copyState(before, this.before);
    copyState(after, this.after);
    this.requests = [...requests];
    this.tried = NaN;
    this.shown = undefined;
  }

  private runAt(share: number): Run {
    if (share >= 1 && this.after.step > 0) return this.after;
    if (share !== this.tried) this.trial.advance(this.before, Math.max(0, (this.tried = share)));
    return this.trial;
  }
}

const hasSection = (service: Service): boolean => service.section !== undefined;
const byShare = (a: Cue, b: Cue): number => a.share - b.share;
