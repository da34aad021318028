// What the diagrams of a character's graphs show, before anything has a place.
import type { JSONPath } from 'jsonc-parser';
import type { AnimationData, GraphData, NodeData } from '../../graph/data.js';
import { framesOf } from '../../graph/durations.js';
import { MACHINE_TYPE, machineFrom, type MachineJson } from '../../graph/machine.js';
import { graphNameOf } from '../../graph/references.js';
import { nodeTypeOf, referencesOf } from '../../graph/registry.js';

/** A node's JSON, or a part of it. */
export interface Target {
  readonly node: string;
  readonly within: JSONPath;
}

export interface Box {
  /** A `missing` input names neither a clip nor a node that can be used. `any` stands for every state. */
  readonly is: 'node' | 'clip' | 'missing' | 'output' | 'state' | 'any';
  readonly name: string;
  /** The title of a node's type. */
  readonly kind?: string;
  readonly line?: string;
  /** A blend space's clips. */
  readonly samples?: readonly string[];
  readonly isInitial?: boolean;
  /** The id of the sketch that shows what is inside it. */
  readonly opens?: string;
  readonly target?: Target;
}

export interface Arrow {
  /** Indexes of boxes. */
  readonly from: number;
  readonly to: number;
  readonly transition?: {
    readonly index: number;
    readonly when?: string;
    readonly frames?: number;
    readonly inertial: boolean;
    readonly target: Target;
  };
}

/** How poses flow to a graph's output, or with `machine` the states of that node. */
export interface Sketch {
  readonly id: string;
  readonly graph: string;
  readonly machine?: string;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** Set when it has more than can be laid out in a moment, and shows only the first of it. */
  readonly isCut: boolean;
}

export type Language = 'zh-CN' | 'en';

const MOST_BOXES = 80;
const MOST_ARROWS = 120;

const idOf = (graph: string, machine?: string): string => JSON.stringify([graph, machine]);
const isMachine = ({ json }: NodeData): boolean => json.type === MACHINE_TYPE;

function cut(graph: string, machine: string | undefined, boxes: Box[], all: Arrow[]): Sketch {
  const arrows = all.filter(({ from, to }) => Math.max(from, to) < MOST_BOXES).slice(0, MOST_ARROWS);
  const isCut = boxes.length > MOST_BOXES || arrows.length < all.length;
  return { id: idOf(graph, machine), graph, machine, boxes: boxes.slice(0, MOST_BOXES), arrows, isCut };
}

function boxOf(graph: GraphData, node: NodeData, language: Language): Box {
  const [type, references] = [nodeTypeOf(node.json.type), referencesOf(node.json)];
  const told = language === 'en' ? type?.english : type;
  const named = (wanted: string): string[] =>
    references.flatMap(({ kind, value }) => (kind === wanted ? [String(value)] : []));
  const [clips, [link]] = [[...new Set(named('clip'))], named('graph')];
  const linked = link === undefined ? undefined : idOf(graphNameOf(link));
  return {
    is: 'node',
    name: node.name,
    kind: told?.title,
    line: told?.describe(node.json),
    samples: clips.length > 1 ? clips : undefined,
    opens: isMachine(node) ? idOf(graph.name, node.name) : linked,
    target: { node: node.name, within: [] },
  };
}

/** Boxes are listed from the output on, so that a cut takes the farthest, and first of all those that nothing uses. */
function flowOf(graph: GraphData, clips: ReadonlySet<string>, language: Language): Sketch {
  const nodes = new Map(graph.nodes.map((node) => [node.name, node]));
  const [boxes, arrows, indexes] = [[{ is: 'output', name: '' }] as Box[], [] as Arrow[], new Map<string, number>()];
  const reach = (name: string, target?: Target): number => {
    const node = nodes.get(name);
    if (!indexes.has(name)) {
      indexes.set(name, boxes.length);
      boxes.push(node ? boxOf(graph, node, language) : { is: clips.has(name) ? 'clip' : 'missing', name, target });
    }
    return indexes.get(name) as number;
  };
  let next = 1;
  const follow = (): void => {
    for (; next < boxes.length; next++) {
      const node = nodes.get(boxes[next]?.name ?? '');
      if (!node) continue;
      const inputs = referencesOf(node.json).filter(({ kind }) => kind === 'input');
      const sources = inputs.map(({ value, path }) => reach(String(value), { node: node.name, within: path }));
      for (const from of new Set(sources)) arrows.push({ from, to: next });
    }
  };
  arrows.push({ from: reach(graph.output), to: 0 });
  for (const name of [graph.output, ...nodes.keys()]) {
    reach(name);
    follow();
  }
  return cut(graph.name, undefined, boxes, arrows);
}

function statesOf(graph: GraphData, { name: node, json }: NodeData): Sketch {
  const written = json as unknown as MachineJson;
  const { states, transitions = [] } = written;
  const { states: names, initial } = machineFrom(written);
  const boxes = Object.entries(states).map(([name, input]): Box => {
    const inner = graph.nodes.find((each) => each.name === input);
    const opens = inner && isMachine(inner) ? idOf(graph.name, input) : undefined;
    return {
      is: 'state',
      name,
      line: input,
      isInitial: name === initial,
      opens,
      target: { node, within: ['states', name] },
    };
  });
  const arrows = transitions.flatMap(({ from, to, when, duration, inertial = false }, index) => {
    const frames = duration === undefined ? undefined : framesOf(duration, graph.fps);
    const transition = { index, when, frames, inertial, target: { node, within: ['transitions', index] } };
    const sources = from === undefined ? [names.length] : [from].flat().map((name) => names.indexOf(name));
    return names.includes(to)
      ? [...new Set(sources)].flatMap((source) =>
          source < 0 ? [] : [{ from: source, to: names.indexOf(to), transition }],
        )
      : [];
  });
  if (arrows.some(({ from }) => from === names.length)) boxes.push({ is: 'any', name: '' });
  return cut(graph.name, node, boxes, arrows);
}

/** Each graph is followed by its state machines. */
export function sketchesOf({ graphs, clipNames }: AnimationData, language: Language = 'zh-CN'): Sketch[] {
  const clips = new Set(clipNames.map(([name]) => name));
  return graphs.flatMap((graph) => [
    flowOf(graph, clips, language),
    ...graph.nodes.filter(isMachine).map((node) => statesOf(graph, node)),
  ]);
}
