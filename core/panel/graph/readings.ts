// What an animator's status means for each box and arrow of a sketch.
import type { AnimationData } from '../../graph/data.js';
import type { GraphStatus, NodeStatus } from '../../graph/status.js';
import type { Arrow, Box, Sketch } from './sketches.js';

export interface BoxReading {
  /** A node's share of the output, or a state's share of its machine. */
  readonly weight: number;
  readonly isCurrent?: boolean;
  /** Of the heaviest of its uses. */
  readonly status?: NodeStatus;
  /** One for each of the box's. */
  readonly samples?: readonly number[];
}

export interface ArrowReading {
  readonly weight: number;
  /** Set on the transition that is under way. */
  readonly progress?: number;
}

const sum = (weights: readonly number[]): number =>
  Math.min(
    1,
    weights.reduce((total, each) => total + each, 0),
  );

export class Readings {
  private readonly uses = new Map<string, NodeStatus[]>();

  constructor(
    private readonly sketch: Sketch,
    private readonly status: GraphStatus | undefined,
    private readonly clipNames: AnimationData['clipNames'],
  ) {
    for (const node of status?.nodes.toSorted((a, b) => b.weight - a.weight) ?? []) {
      if (node.graph === sketch.graph && !this.uses.get(node.name)?.push(node)) this.uses.set(node.name, [node]);
    }
  }

  box(box: Box): BoxReading {
    if (box.is === 'output') return { weight: this.status ? 1 : 0 };
    if (this.sketch.machine !== undefined) return this.state(box);
    const uses = this.uses.get(box.name) ?? [];
    const [status] = uses;
    const samples = box.samples?.map((name) =>
      sum((status?.samples ?? []).flatMap((each) => (this.isOneClip(each.name, name) ? [each.weight] : []))),
    );
    return { weight: sum(uses.map(({ weight }) => weight)), status, samples };
  }

  arrow({ from, to, transition }: Arrow): ArrowReading {
    const [source, user] = [this.sketch.boxes[from], this.sketch.boxes[to]] as [Box, Box];
    if (transition) {
      const going = this.machine?.transition;
      const isGoing = going?.index === transition.index && (source.is === 'any' || source.name === going.from);
      return isGoing ? { weight: 1, progress: going.progress } : { weight: 0 };
    }
    if (user.is === 'output') return { weight: this.box(source).weight };
    const taken = (this.uses.get(user.name) ?? []).flatMap(({ weight, inputs }) =>
      inputs.flatMap(({ name, share }) => (name === source.name ? [weight * share] : [])),
    );
    return { weight: sum(taken) };
  }

  private get machine(): NodeStatus | undefined {
    return this.uses.get(this.sketch.machine ?? '')?.[0];
  }

  /** Two states may play one input, so only those of the transition can tell their weights by it. */
  private state({ is, name, line }: Box): BoxReading {
    const { machine } = this;
    if (!machine || is === 'any') return { weight: 0 };
    const isCurrent = machine.state === name;
    const sharers = this.sketch.boxes.filter((box) => box.line === line).length;
    if (sharers === 1)
      return { isCurrent, weight: sum(machine.inputs.flatMap((input) => (input.name === line ? [input.share] : []))) };
    const progress = machine.transition?.progress ?? 1;
    return { isCurrent, weight: isCurrent ? progress : machine.transition?.from === name ? 1 - progress : 0 };
  }

  private isOneClip(one: string, other: string): boolean {
    const clipOf = (wanted: string): number | string => this.clipNames.find(([name]) => name === wanted)?.[1] ?? wanted;
    return clipOf(one) === clipOf(other);
  }
}
