import { eased } from '../../math/numbers.js';
import { blend } from '../../rig/blending.js';
import type { Pose, Rig } from '../../rig/rig.js';
import type { Skeleton } from '../../rig/skeleton.js';
import { testOf, type Facts } from '../conditions.js';
import { SUPPLIED } from '../data.js';
import { progressOf, SLACK } from '../durations.js';
import { Inertia, type Changer } from '../inertia.js';
import { MACHINE_KEYS, MACHINE_TYPE, machineFrom, type Edge, type MachineJson } from '../machine.js';
import { nodeType, type Builder, type GraphNode, type Input, type Run } from '../node.js';
import type { NodeDetail } from '../status.js';

/** `WAY` is the one taken last, or -1. `PLAYS_OUT` is the state that it left at its clip's end, or -1. */
const [CURRENT, WAY, STAYED, PLAYS_OUT, INERTIA_AGE, INERTIA_SECONDS, INERTIA_DEPTH, SIZE] = [0, 1, 2, 3, 4, 5, 6, 7];
/** Each inertial transition holds on to the one that it interrupts, so after this many the next has to wait. */
const DEEPEST_INERTIA = 8;
/** Enough weight to be updated, and too little to matter. */
const TRACE = 1e-12;

interface Way {
  readonly edge: Edge;
  readonly from: number;
  readonly to: number;
  readonly seconds: number;
  readonly holds: (facts: Facts) => boolean;
}

const facts: Facts = { values: [], ended: false, stayed: 0 };

class StateMachine implements GraphNode, Changer {
  readonly keepsakes: ReadonlySet<number>;
  private readonly rig: Rig;
  private readonly name: string;
  private readonly states: readonly string[];
  private readonly inputs: readonly Input[];
  private readonly initial: number;
  private readonly ways: readonly Way[];
  /** The states that are left when their clip ends. They have to start from the beginning. */
  private readonly playsOnce: readonly boolean[];
  private readonly isFinal: readonly boolean[];
  private readonly at: number;
  /** Each state's weight now, and when the last transition began. A fade starts from the latter, so it never pops. */
  private readonly weightsAt: number;
  private readonly formerAt: number;
  private readonly inertiaAt: number;

  constructor(json: MachineJson, build: Builder) {
    const { states, initial, edges } = machineFrom(json);
    const known = [...SUPPLIED.map(([name]) => name), ...build.animation.parameters.map(({ name }) => name)];
    this.rig = build.rig;
    this.name = build.name;
    this.states = states;
    this.inputs = states.map((state) => build.input(json.states[state]));
    this.initial = states.indexOf(initial);
    this.ways = edges.map((edge) => ({
      edge,
      from: states.indexOf(edge.from),
      to: states.indexOf(edge.to),
      seconds: edge.duration === undefined ? build.options.fadeSeconds : build.seconds(edge.duration),
      holds: testOf(edge.when, known),
    }));
    this.playsOnce = states.map((state) => edges.some(({ from, endsClip }) => from === state && endsClip));
    this.isFinal = states.map((state) => !edges.some(({ from, isFromAny }) => from === state && !isFromAny));
    this.at = build.reserve(SIZE);
    this.weightsAt = build.reserve(states.length);
    this.formerAt = build.reserve(states.length);
    this.inertiaAt = build.reserveKeepsake();
    this.keepsakes = new Set([this.inertiaAt, ...this.inputs.flatMap(({ keepsakes }) => [...keepsakes])]);
  }

  /**
   * Nothing of it shows yet, so it goes straight to the state that the conditions lead to. If it was only hidden, as
   * by a montage, it sets out from the state that it was in, unless that would play a one-off clip again.
   */
  initialise(run: Run): void {
    const { numbers } = run;
    const { at } = this;
    const former = run.isRestarted ? -1 : numbers[at + CURRENT]!;
    numbers.fill(0, at, at + SIZE);
    numbers[at + CURRENT] = former < 0 || this.playsOnce[former] ? this.initial : former;
    numbers[at + WAY] = numbers[at + PLAYS_OUT] = -1;
    run.keepsakes[this.inertiaAt] = undefined;
    for (let hops = 1, way; hops < this.states.length && (way = this.ways[this.choose(run, Infinity)]); hops++)
      numbers[at + CURRENT] = way.to;
    if (numbers[at + CURRENT] !== former) run.cue('state', this.states[numbers[at + CURRENT]!]!, this.name, 0);
  }

  update(run: Run): void {
    const { numbers } = run;
    const { at, inputs } = this;
    if (!run.isFresh && !run.held.includes(this) && this.mayLeave(run)) {
      const remaining = inputs[numbers[at + CURRENT]!]!.remaining(run);
      const chosen = this.choose(run, remaining);
      if (chosen >= 0) this.take(run, chosen, remaining);
    }
    if (this.progress(run) === 1) numbers[at + PLAYS_OUT] = -1;
    numbers[at + STAYED]! += run.seconds;
    numbers[at + INERTIA_AGE]! += run.seconds;
    if (this.inertiaProgress(run) === 1) run.keepsakes[this.inertiaAt] = undefined;
    const current = numbers[at + CURRENT]!;
    const faded = numbers[this.formerAt + current] === 1 ? 1 : eased(this.progress(run));
    for (let i = 0; i < inputs.length; i++) {
      const weight = numbers[this.formerAt + i]! * (1 - faded) + (i === current ? faded : 0);
      numbers[this.weightsAt + i] = weight;
      // A clip that is left as it ends still has its last notifies to fire.
      if (i === numbers[at + PLAYS_OUT]) inputs[i]!.update(run, Math.max(weight, TRACE), true);
      else inputs[i]!.update(run, weight, i === current);
    }
  }

  evaluate(run: Run, into: Pose): void {
    this.evaluateBare(run, into);
    this.inertia(run)?.apply(into, this.inertiaProgress(run), run.numbers[this.at + INERTIA_SECONDS]!);
  }

  evaluateBare(run: Run, into: Pose): void {
    let total = 0;
    for (let i = 0; i < this.inputs.length; i++) {
      const weight = run.numbers[this.weightsAt + i]!;
      if (weight === 0) continue;
      if (total === 0) this.inputs[i]!.evaluate(run, into);
      else {
        const other = run.borrow();
        this.inputs[i]!.evaluate(run, other);
        blend(this.rig, into, other, weight / (total + weight), undefined, run.active);
        run.giveBack(other);
      }
      total += weight;
    }
  }

  /** What was left by inertia has no weight, but what its IK did to the skeleton has to die away as well. */
  solveInputs(run: Run, skeleton: Skeleton, pose: Pose, weight: number): void {
    const gap = this.inertia(run)?.gap;
    const own = gap ? weight * eased(this.inertiaProgress(run)) : weight;
    if (gap) this.solveInputs(gap.run, skeleton, gap.left, weight - own);
    for (let i = 0; i < this.inputs.length; i++)
      this.inputs[i]!.afterSolve(run, skeleton, pose, own * run.numbers[this.weightsAt + i]!);
  }

  /** A machine inside another has ended when a state with no way of its own out has. */
  remaining(run: Run): number {
    const current = run.numbers[this.at + CURRENT]!;
    return this.isFinal[current] ? this.inputs[current]!.remaining(run) : Infinity;
  }

  detail(run: Run): NodeDetail {
    const state = this.states[run.numbers[this.at + CURRENT]!];
    const edge = this.way(run)?.edge;
    const progress = this.progress(run);
    if (!edge || progress === 1) return { state };
    return { state, transition: { index: edge.index, from: edge.from, to: edge.to, progress } };
  }

  private way({ numbers }: Run): Way | undefined {
    const way = numbers[this.at + WAY]!;
    return way < 0 ? undefined : this.ways[way];
  }

  private progress(run: Run): number {
    return progressOf(run.numbers[this.at + STAYED]!, this.way(run)?.seconds ?? 0);
  }

  private inertia(run: Run): Inertia | undefined {
    return run.keepsakes[this.inertiaAt] as Inertia | undefined;
  }

  private inertiaProgress({ numbers }: Run): number {
    return progressOf(numbers[this.at + INERTIA_AGE]!, numbers[this.at + INERTIA_SECONDS]!);
  }

  private mayLeave(run: Run): boolean {
    if (run.numbers[this.at + INERTIA_DEPTH]! >= DEEPEST_INERTIA && this.inertiaProgress(run) < 1) return false;
    return this.way(run)?.edge.interruptible !== false || this.progress(run) === 1;
  }

  /** The first way out whose condition holds, or -1. */
  private choose(run: Run, remaining: number): number {
    const current = run.numbers[this.at + CURRENT]!;
    facts.values = run.values;
    facts.stayed = run.numbers[this.at + STAYED]!;
    let isClaimed = false;
    for (let i = 0; i < this.ways.length; i++) {
      const way = this.ways[i]!;
      const { isFromAny, endsClip } = way.edge;
      facts.ended = hasEnded(way, remaining);
      // Of two ways from any state that both hold, the earlier keeps the machine, or they would take turns.
      if (isFromAny && way.to === current && !endsClip) isClaimed ||= way.holds(facts);
      if (way.from !== current || (isFromAny && isClaimed)) continue;
      const isRestarting = way.to === current && this.way(run) === way && this.progress(run) < 1;
      if (!isRestarting && way.holds(facts)) return i;
    }
    return -1;
  }

  private take(run: Run, chosen: number, remaining: number): void {
    const { numbers } = run;
    const { at, formerAt, weightsAt } = this;
    const way = this.ways[chosen]!;
    const { to, from, seconds, edge } = way;
    // A state cannot be at two times, so one that starts again while it still shows leaves its past to inertia.
    const restarts = numbers[weightsAt + to]! > 0 && (to === from || this.playsOnce[to]!);
    const isCut = restarts || edge.inertial === true || seconds === 0;
    if (isCut) {
      numbers[at + INERTIA_DEPTH] = this.inertiaProgress(run) < 1 ? numbers[at + INERTIA_DEPTH]! + 1 : 1;
      numbers[at + INERTIA_AGE] = 0;
      numbers[at + INERTIA_SECONDS] = seconds;
      if (seconds > 0) run.keepsakes[this.inertiaAt] = new Inertia(this.rig, this, run.keepStart(this));
    }
    if (restarts || numbers[weightsAt + to] === 0) this.inputs[to]!.restart(run);
    for (let i = 0; i < this.inputs.length; i++)
      numbers[formerAt + i] = isCut ? Number(i === to) : numbers[weightsAt + i]!;
    numbers[at + PLAYS_OUT] = !isCut && edge.endsClip && hasEnded(way, remaining) ? from : -1;
    numbers[at + CURRENT] = to;
    numbers[at + WAY] = chosen;
    numbers[at + STAYED] = 0;
    run.cue('state', edge.to, this.name, 0);
  }
}

/** A cross-fade starts early enough to be over when the clip is. Inertia drops the clip, so it waits for the end. */
const hasEnded = ({ edge, seconds, from, to }: Way, remaining: number): boolean =>
  remaining <= (edge.inertial || from === to ? 0 : seconds) + SLACK;

export const STATES = nodeType({
  type: MACHINE_TYPE,
  title: '状态机',
  help: '在几个状态之间切换，如站、走、跳。每个状态播一段动画或一个节点，也可以是另一个状态机。',
  keys: MACHINE_KEYS,
  build: (json, build) => new StateMachine(json, build),
  describe: ({ states }) => Object.keys(states).join('、'),
  english: { title: 'State machine', describe: ({ states }) => Object.keys(states).join(', ') },
});
