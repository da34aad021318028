// How built nodes hang together: each has one place, and each use of it is a wire to that place.
import type { Pose } from '../rig/rig.js';
import type { Skeleton } from '../rig/skeleton.js';
import type { GraphNode, Input, Run } from './node.js';
import type { NodeDetail } from './status.js';

const [UPDATED, WEIGHT, MOTION, LEADS, ASKED] = [0, 1, 2, 3, 4];
const [PULLED, SHARE, IS_LEADING] = [0, 1, 2];
export const [PLACE_SIZE, WIRE_SIZE] = [5, 3];

export interface Label {
  readonly graph: string;
  readonly name: string;
  readonly isClip?: boolean;
}

export class Place {
  /** Whether it, or any node below it, does something after the solve. */
  readonly hasAfterSolve: boolean;

  constructor(
    readonly node: GraphNode,
    readonly wires: readonly Wire[],
    readonly keepsakes: ReadonlySet<number>,
    readonly isShared: boolean,
    readonly label: Label | undefined,
    private readonly at: number,
  ) {
    this.hasAfterSolve = node.afterSolve !== undefined || wires.some(({ place }) => place.hasAfterSolve);
  }

  weight({ numbers, step }: Run): number {
    return numbers[this.at + UPDATED] === step ? numbers[this.at + WEIGHT]! : 0;
  }

  restart({ numbers }: Run): void {
    if (!this.isShared) numbers[this.at + UPDATED] = 0;
  }

  ask(run: Run, weight: number, motion: number, leads: boolean): void {
    const { numbers, step } = run;
    const { at } = this;
    if (!this.isShared || numbers[at + ASKED] !== step) numbers.fill(0, at + WEIGHT, at + ASKED);
    numbers[at + ASKED] = step;
    numbers[at + WEIGHT]! += weight;
    numbers[at + MOTION]! += motion;
    if (leads) numbers[at + LEADS] = 1;
    if (!this.isShared) this.update(run);
  }

  /** Does nothing unless it was asked in this step. */
  update(run: Run): void {
    const { numbers, step, weight, motion, leads, isFresh, isRestarted } = run;
    const { at, node } = this;
    if (numbers[at + ASKED] !== step) return;
    const updated = numbers[at + UPDATED]!;
    run.isRestarted = isRestarted || updated === 0;
    run.isFresh = isFresh || updated === 0 || updated < step - 1;
    // A pose that two layers both take whole is still only one pose.
    run.weight = numbers[at + WEIGHT] = Math.min(1, numbers[at + WEIGHT]!);
    run.motion = numbers[at + MOTION]!;
    run.leads = numbers[at + LEADS] === 1;
    numbers[at + UPDATED] = step;
    if (run.isFresh) node.initialise?.(run);
    node.update(run);
    run.weight = weight;
    run.motion = motion;
    run.leads = leads;
    run.isFresh = isFresh;
    run.isRestarted = isRestarted;
  }

  remaining(run: Run): number {
    if (this.node.remaining) return this.node.remaining(run);
    for (let i = 0; i < this.wires.length; i++) if (this.wires[i]!.leads(run)) return this.wires[i]!.remaining(run);
    return Infinity;
  }

  afterSolve(run: Run, skeleton: Skeleton, pose: Pose, weight: number): void {
    const { wires } = this;
    if (this.node.solveInputs) this.node.solveInputs(run, skeleton, pose, weight);
    else
      for (let i = 0; i < wires.length; i++) wires[i]!.afterSolve(run, skeleton, pose, weight * wires[i]!.share(run));
    this.node.afterSolve?.(run, skeleton, pose, weight);
  }
}

export class Wire implements Input {
  constructor(
    readonly name: string,
    readonly place: Place,
    private readonly at: number,
  ) {}

  get keepsakes(): ReadonlySet<number> {
    return this.place.keepsakes;
  }

  update(run: Run, share = 1, leads = true, motion = share): void {
    if (!(share > 0)) return;
    const { numbers } = run;
    numbers[this.at + PULLED] = run.step;
    numbers[this.at + SHARE] = share;
    numbers[this.at + IS_LEADING] = leads ? 1 : 0;
    this.place.ask(run, run.weight * share, run.motion * motion, run.leads && leads);
  }

  evaluate(run: Run, into: Pose): void {
    this.place.node.evaluate(run, into);
  }

  restart(run: Run): void {
    this.place.restart(run);
  }

  share({ numbers, step }: Run): number {
    return numbers[this.at + PULLED] === step ? numbers[this.at + SHARE]! : 0;
  }

  /** Transitions ask at the start of a step, when the last update was that of the step before. */
  leads({ numbers, step }: Run): boolean {
    return numbers[this.at + PULLED]! >= step - 1 && numbers[this.at + IS_LEADING] === 1;
  }

  remaining(run: Run): number {
    return this.place.remaining(run);
  }

  /** A shared node has its turn once, with all of its weight, rather than once for each use. */
  afterSolve(run: Run, skeleton: Skeleton, pose: Pose, weight: number): void {
    const { place } = this;
    if (weight > 0 && place.hasAfterSolve && !place.isShared) place.afterSolve(run, skeleton, pose, weight);
  }

  detail(run: Run): NodeDetail {
    return this.place.node.detail?.(run) ?? {};
  }
}
