// The ways through a state machine, and how long they take.
import type { Node } from 'jsonc-parser';
import { inescapableState, transitionTooLong, unreachableState } from '../../diagnostics/graphs.js';
import { type Fix, possibleFix } from '../../diagnostics/problem.js';
import { ENDED } from '../../graph/condition-tokens.js';
import { framesOf } from '../../graph/durations.js';
import { type Edge, type Machine, MACHINE_TYPE, machineOf } from '../../graph/machine.js';
import { addItem, addMember, itemsOf, membersOf, nodeAt, spanOf } from '../../json/tree.js';
import type { AssetAction } from '../../project/catalogue.js';
import type { Edit } from '../../text/span.js';
import { cleanName } from '../../text/spelling.js';
import type { GraphFile, WrittenNode } from './graph-file.js';
import { inputOf } from './lint-wiring.js';
import type { RigNames } from './rig-names.js';
import { nameAt, wholeFrames } from './sheet.js';

/** The one clip that a state plays. */
interface Played {
  readonly name: string;
  readonly seconds: number;
  readonly holds: boolean;
}

export interface Clips {
  readonly names: RigNames;
  readonly durations: readonly number[];
  readonly actions: readonly AssetAction[];
}

/** It looks through nodes that have a single input. A blend of several has no one length. */
function playedBy(graph: GraphFile, input: string, { names, durations, actions }: Clips): Played | undefined {
  const seen = new Set<WrittenNode>();
  let [name, rate] = [input, 1];
  for (let node = graph.nodes.get(name); node;) {
    const [only, ...others] = node.mentions.filter(({ kind }) => ['input', 'clip', 'graph'].includes(kind));
    const written: unknown = nodeAt(node.value, 'rate')?.value ?? 1;
    if (!only || others.length > 0 || only.kind === 'graph' || seen.has(node) || typeof written !== 'number')
      return undefined;
    seen.add(node);
    [name, rate] = [only.name, rate * Math.abs(written)];
    node = only.kind === 'clip' ? undefined : inputOf(graph, node, name, names);
  }
  const clip = names.clip.get(name);
  if (clip === undefined) return undefined;
  const holds = actions.some((action) => action.clip === clip && action.holds);
  return { name, seconds: rate === 0 ? 0 : (durations[clip] ?? 0) / rate, holds };
}

class MachineLint {
  constructor(
    private readonly graph: GraphFile,
    private readonly node: WrittenNode,
    private readonly value: Node,
    private readonly machine: Machine,
    private readonly clips: Clips,
  ) {}

  checkStates(): void {
    const { states, initial, edges, final } = this.machine;
    const { problems } = this.graph.sheet;
    const reached = new Set([initial]);
    for (const state of reached) for (const { from, to } of edges) if (from === state) reached.add(to);

    for (const { name, key } of states.length > 1 ? membersOf(nodeAt(this.value, 'states')).values() : []) {
      const isLeft = edges.some(({ from, to }) => from === name && to !== name);
      if (!states.includes(name) || name === initial) continue;
      if (!reached.has(name)) {
        const add = this.adding('transitions', { from: initial, to: name, when: ENDED });
        problems.push(unreachableState.at(spanOf(key), { name, from: initial, add }));
      } else if (!isLeft && !final.includes(name) && !this.playedIn(name)?.holds && !this.isNested())
        problems.push(inescapableState.at(spanOf(key), { name, fixes: this.waysOutOf(name) }));
    }
  }

  checkLengths(): void {
    const { sheet } = this.graph;
    const byIndex = new Map<number, Edge[]>();
    for (const edge of this.machine.edges) byIndex.set(edge.index, [...(byIndex.get(edge.index) ?? []), edge]);
    for (const [index, edges] of byIndex) {
      const [node, written] = [nodeAt(this.value, 'transitions', index, 'duration'), edges[0]?.duration];
      if (!node || written === undefined) continue;
      // What an inertial transition leaves stops at once, and one from any state cannot suit them all.
      const states = edges.flatMap(({ from, to, inertial = false, isFromAny }) =>
        inertial || isFromAny ? [to] : [to, from],
      );
      // A clip that is a single pose can be faded to for as long as one likes.
      const lengths = states
        .flatMap((state) => this.playedIn(state) ?? [])
        .filter(({ seconds }) => wholeFrames(seconds, sheet.fps) > 1);
      const [shortest] = lengths.sort((a, b) => a.seconds - b.seconds);
      const [frames, most] = [
        framesOf(written, sheet.fps),
        shortest ? wholeFrames(shortest.seconds, sheet.fps) : Infinity,
      ];
      if (shortest && frames > most)
        sheet.problems.push(
          transitionTooLong.at(spanOf(node), { subject: '这条过渡', frames, clip: shortest.name, most }),
        );
    }
  }

  private playedIn(state: string): Played | undefined {
    return playedBy(this.graph, nameAt(nodeAt(this.value, 'states', state)) ?? '', this.clips);
  }

  /** A machine inside another is left when that one moves on, whatever its own state. */
  private isNested(): boolean {
    const { nodes } = this.graph;
    const above = new Set([this.node]);
    for (const { name } of above)
      for (const other of nodes.values())
        if (other.mentions.some((mention) => mention.kind === 'input' && mention.name === name)) above.add(other);
    return [...above].some((other) => other !== this.node && nodeAt(other.value, 'type')?.value === MACHINE_TYPE);
  }

  private waysOutOf(name: string): Fix[] {
    const { initial } = this.machine;
    const [back, final] = [
      this.adding('transitions', { from: name, to: initial, when: ENDED }),
      this.adding('final', name),
    ];
    return [
      ...(back ? [possibleFix(`播完以后回到「${initial}」`, back)] : []),
      ...(final ? [possibleFix('它本来就是最后的状态', final)] : []),
    ];
  }

  private adding(key: string, item: unknown): Edit | undefined {
    const [list, { text }] = [nodeAt(this.value, key), this.graph.sheet.file];
    if (!list) return addMember(text, this.value, key, [item]);
    return list.type === 'array' ? addItem(text, list, item) : undefined;
  }
}

export function lintMachines(graph: GraphFile, clips: Clips): void {
  for (const node of graph.nodes.values()) {
    const { value, sound, mentions } = node;
    const machine = sound && machineOf(sound);
    if (!value || !machine) continue;
    // With a transition or a state lost to a mistake, the ways through the rest say nothing.
    const { transitions = [] } = sound as { transitions?: unknown[] };
    if (transitions.length !== itemsOf(nodeAt(value, 'transitions')).length) continue;
    const lint = new MachineLint(graph, node, value, machine, clips);
    lint.checkLengths();
    const isWhole = mentions.every((one) => one.kind !== 'state' || machine.states.map(cleanName).includes(one.name));
    if (isWhole && JSON.stringify(sound) === JSON.stringify(node.json)) lint.checkStates();
  }
}
