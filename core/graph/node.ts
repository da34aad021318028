// What a kind of node has to provide, and what it is given while a graph is built.
import * as z from 'zod/mini';
import { worded } from '../json/format.js';
import type { Pose, Rig } from '../rig/rig.js';
import type { Skeleton } from '../rig/skeleton.js';
import type { AnimationData } from './data.js';
import type { Input } from './input.js';
import type { Run } from './run.js';
import type { Service } from './service.js';
import type { NodeDetail } from './status.js';

export type { Input, Run };

/**
 * Characters of one kind share their nodes, and a step is tried out many times before it counts. So all that a node
 * remembers lies in the run, in what it has reserved there.
 */
export interface GraphNode {
  /** Starts afresh. It is called before the update in which the node gains weight, and its inputs follow suit. */
  initialise?(run: Run): void;
  /** Works out what depends only on the rig, such as masks. It is called once, when the whole graph is built. */
  cacheBones?(rig: Rig): void;
  /** Moves on by `run.seconds`, which may be 0, and updates the inputs that have weight. It looks at no pose. */
  update(run: Run): void;
  /** Writes the whole of a pose from what the last update left, and changes no state. */
  evaluate(run: Run, into: Pose): void;
  /** Changes the solved skeleton, after its inputs have. `weight` is its share of the output. */
  afterSolve?(run: Run, skeleton: Skeleton, pose: Pose, weight: number): void;
  /** Takes over calling `afterSolve` on its inputs, which otherwise each get their share of the weight. */
  solveInputs?(run: Run, skeleton: Skeleton, pose: Pose, weight: number): void;
  /** The seconds until its end. A loop gives 0 for one step after each round. Without this, its leading input's. */
  remaining?(run: Run): number;
  detail?(run: Run): NodeDetail;
}

export interface Builder {
  readonly rig: Rig;
  readonly animation: AnimationData;
  readonly options: GraphOptions;
  /** The name of the node that is being built. */
  readonly name: string;
  /** Where so many numbers of its own start in `run.numbers`. They start as 0. */
  reserve(count: number): number;
  /** A place of its own in `run.keepsakes`, for something that never changes once it is put there. */
  reserveKeepsake(): number;
  /** A node of its own, or else a looping clip, or else the idle. */
  input(name: string | undefined): Input;
  /** The output of another graph. */
  linked(graph: string): Input;
  /** Makes an input of a node that no file names. `below` lists those of its inputs that exist already. */
  adopt(make: (build: Builder) => GraphNode, ...below: Input[]): Input;
  /** These give -1 for a name that is unknown. A parameter's index is into `run.values`. */
  clip(name: string): number;
  bone(name: string): number;
  curve(name: string): number;
  parameter(name: string): number;
  /** Reads what `amount` accepts: a number, or a parameter's value. */
  amount(written: number | string | undefined, otherwise: number): (run: Run) => number;
  /** A duration cut down to the graph's whole frames, in seconds. */
  seconds(written: number | string): number;
  /** The graph's one instance of a service. */
  service<Made extends Service>(type: new (build: Builder) => Made): Made;
}

export interface GraphOptions {
  /** -1 is the set-up pose. */
  readonly idle: number;
  readonly fadeSeconds: number;
}

interface Told {
  readonly type: string;
  readonly title: string;
  readonly help: string;
  /** Whether all that name the node get the same one. It is then updated after them, with their weights summed. */
  readonly isShared?: boolean;
}

/** What the panel's diagram says of a node when it is in English. */
interface English<Json> {
  readonly title: string;
  describe(json: Json): string;
}

export interface NodeType extends Told {
  /** Of the whole node, with its `type`. */
  readonly schema: z.ZodMiniObject;
  /** These two take JSON that the schema has accepted. */
  build(json: unknown, build: Builder): GraphNode;
  describe(json: unknown): string;
  readonly english: English<unknown>;
}

export type JsonOf<Keys extends z.core.$ZodLooseShape> = z.output<z.ZodMiniObject<Keys, z.core.$strict>>;

export function nodeType<Keys extends z.core.$ZodLooseShape>(
  given: Told & {
    readonly keys: Keys;
    build(json: JsonOf<Keys>, build: Builder): GraphNode;
    /** One line for the diagram. */
    describe(json: JsonOf<Keys>): string;
    readonly english: English<JsonOf<Keys>>;
  },
): NodeType {
  const { keys, ...rest } = given;
  const { type, title, help } = given;
  const own = worded(z.literal(type), { title, description: help, wanted: `"${type}"`, examples: [type] });
  const schema = worded(z.strictObject({ type: own, ...keys }), { title, description: help, wanted: '一对花括号' });
  return { ...rest, schema };
}
