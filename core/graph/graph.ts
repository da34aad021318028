// A character's graphs, built into nodes for one rig.
import type { Pose, Rig } from '../rig/rig.js';
import type { Skeleton } from '../rig/skeleton.js';
import { cleanName } from '../text/spelling.js';
import { DEEPEST, MOST_PLACES, SUPPLIED, type AnimationData, type GraphData } from './data.js';
import { framesOf } from './durations.js';
import type { Builder, GraphNode, GraphOptions, Input } from './node.js';
import { ClipPlayer } from './nodes/clip.js';
import { graphNameOf } from './references.js';
import { nodeTypeOf } from './registry.js';
import type { Course, Run } from './run.js';
import type { Service } from './service.js';
import { SERVICES } from './services.js';
import { VALUES, type State } from './state.js';
import type { NodeStatus } from './status.js';
import { Place, PLACE_SIZE, Wire, WIRE_SIZE, type Label } from './wiring.js';

const NO_GRAPH: GraphData = { name: '', fps: 30, output: '', nodes: [] };

/** What a node has asked for while it was built. */
interface Site {
  readonly graph: GraphData;
  readonly name: string;
  readonly wires: Wire[];
  readonly keepsakes: Set<number>;
}

export class Graph implements Course {
  readonly valueNames: readonly string[];
  readonly valueCount: number;
  readonly services: Service[] = [];
  readonly spares: Pose[] = [];
  readonly output: Input;
  /** Each comes after all those below it. */
  private readonly places: Place[] = [];
  private readonly sharedPlaces: readonly Place[];
  private readonly shared = new Map<object, Place>();
  private readonly underWay = new Set<object>();
  private readonly serviceOf = new Map<object, Service>();
  /** The services' own, which any branch may need. */
  private readonly commonKeepsakes = new Set<number>();
  private size: number;
  private keepsakeCount = 0;

  constructor(
    readonly rig: Rig,
    private readonly animation: AnimationData,
    private readonly options: GraphOptions,
  ) {
    this.valueNames = [...SUPPLIED.map(([name]) => name), ...animation.parameters.map(({ name }) => name)];
    this.valueCount = this.valueNames.length;
    this.size = VALUES + this.valueCount;
    for (const type of SERVICES) this.service(type);
    const graph = animation.graphs[0] ?? NO_GRAPH;
    let output: Input = this.wire(graph.output, this.named(graph, graph.output));
    for (const service of this.services) output = service.over?.(output) ?? output;
    this.output = output;
    this.sharedPlaces = this.places.filter(({ isShared }) => isShared);
    for (const { node } of this.places) node.cacheBones?.(rig);
  }

  newState(): State {
    const numbers = new Float64Array(this.size);
    this.animation.parameters.forEach(({ initial }, i) => (numbers[VALUES + SUPPLIED.length + i] = initial));
    return { numbers, keepsakes: Array.from({ length: this.keepsakeCount }) };
  }

  update(run: Run): void {
    const { services, sharedPlaces } = this;
    for (let i = 0; i < services.length; i++) services[i]!.beforeUpdate?.(run);
    this.output.update(run);
    for (let i = sharedPlaces.length - 1; i >= 0; i--) sharedPlaces[i]!.update(run);
    for (let i = 0; i < services.length; i++) services[i]!.afterUpdate?.(run);
  }

  afterSolve(run: Run, skeleton: Skeleton, pose: Pose): void {
    for (let i = 0; i < this.sharedPlaces.length; i++) {
      const place = this.sharedPlaces[i]!;
      if (place.hasAfterSolve && place.weight(run) > 0) place.afterSolve(run, skeleton, pose, place.weight(run));
    }
    this.output.afterSolve(run, skeleton, pose, 1);
  }

  statusOf(run: Run): NodeStatus[] {
    return this.places.flatMap((place) => {
      const weight = place.weight(run);
      if (!place.label || weight === 0) return [];
      const inputs = place.wires.map((wire) => ({ name: wire.name, share: wire.share(run) }));
      return [{ ...place.label, weight, inputs: inputs.filter(({ share }) => share > 0), ...place.node.detail?.(run) }];
    });
  }

  private named(graph: GraphData, name: string | undefined): Place {
    const clean = name && cleanName(name);
    const data = graph.nodes.find((node) => node.name === clean);
    const type = data && nodeTypeOf(data.json.type);
    const hasRoom = this.places.length < MOST_PLACES && this.underWay.size < DEEPEST;
    if (!data || !type || !hasRoom || this.underWay.has(data)) {
      const clip = name === undefined ? -1 : indexIn(this.animation.clipNames, name);
      const label = name === undefined || clip < 0 ? undefined : { graph: graph.name, name, isClip: true };
      return this.place(graph, label, (build) => new ClipPlayer(build, clip < 0 ? this.options.idle : clip));
    }
    let place = this.shared.get(data);
    if (place) return place;
    this.underWay.add(data);
    const label = { graph: graph.name, name: data.name };
    place = this.place(graph, label, (build) => type.build(data.json, build), type.isShared);
    this.underWay.delete(data);
    if (type.isShared) this.shared.set(data, place);
    return place;
  }

  private place(
    graph: GraphData,
    label: Label | undefined,
    make: (build: Builder) => GraphNode,
    isShared = false,
    wires: Wire[] = [],
  ): Place {
    const site: Site = { graph, name: label?.name ?? '', wires, keepsakes: new Set(this.commonKeepsakes) };
    const node = make(this.builderAt(site));
    for (const wire of site.wires) for (const keepsake of wire.keepsakes) site.keepsakes.add(keepsake);
    const place = new Place(node, site.wires, site.keepsakes, isShared, label, this.reserve(PLACE_SIZE));
    this.places.push(place);
    return place;
  }

  private wire(name: string, place: Place, site?: Site): Wire {
    const wire = new Wire(name, place, this.reserve(WIRE_SIZE));
    site?.wires.push(wire);
    return wire;
  }

  private reserve(count: number): number {
    return (this.size += count) - count;
  }

  private service<Made extends Service>(type: new (build: Builder) => Made): Made {
    let service = this.serviceOf.get(type);
    if (!service) {
      const graph = this.animation.graphs[0] ?? NO_GRAPH;
      service = new type(this.builderAt({ graph, name: '', wires: [], keepsakes: this.commonKeepsakes }));
      this.serviceOf.set(type, service);
      this.services.push(service);
    }
    return service as Made;
  }

  private builderAt(site: Site): Builder {
    const { rig, animation, options, valueNames } = this;
    const { graph } = site;
    return {
      rig,
      animation,
      options,
      name: site.name,
      reserve: (count): number => this.reserve(count),
      reserveKeepsake: (): number => {
        site.keepsakes.add(this.keepsakeCount);
        return this.keepsakeCount++;
      },
      input: (name): Input => this.wire(name ?? '', this.named(graph, name), site),
      linked: (name): Input => {
        const other = animation.graphs.find((each) => each.name === graphNameOf(name));
        return this.wire(name, this.named(other ?? NO_GRAPH, other?.output), site);
      },
      adopt: (make, ...below): Input => {
        const wires = below.filter((input) => input instanceof Wire);
        return this.wire('', this.place(graph, undefined, make, false, wires), site);
      },
      clip: (name): number => indexIn(animation.clipNames, name),
      bone: (name): number => indexIn(animation.boneNames, name),
      curve: (name): number => rig.data.curves.findIndex((curve) => isSame(curve, name)),
      parameter: (name): number => valueNames.indexOf(cleanName(name)),
      amount: (written, otherwise): ((run: Run) => number) => {
        const index = typeof written === 'string' ? valueNames.indexOf(cleanName(written)) : -1;
        const fixed = typeof written === 'number' ? written : otherwise;
        return index < 0 ? (): number => fixed : (run): number => run.values[index]!;
      },
      seconds: (written): number => framesOf(written, graph.fps) / graph.fps,
      service: <Made extends Service>(type: new (build: Builder) => Made): Made => this.service(type),
    };
  }
}

const isSame = (name: string, written: string): boolean => name === written || name === cleanName(written);

const indexIn = (names: AnimationData['clipNames'], wanted: string): number =>
  names.find(([name]) => isSame(name, wanted))?.[1] ?? -1;

const built = new WeakMap<AnimationData, WeakMap<Rig, Map<string, Graph>>>();

/** Nodes hold no state, so a crowd needs only one graph. */
export function graphOf(rig: Rig, animation: AnimationData, options: GraphOptions): Graph {
  const byRig = built.get(animation) ?? new WeakMap<Rig, Map<string, Graph>>();
  const byOptions = byRig.get(rig) ?? new Map<string, Graph>();
  const key = `${options.idle} ${options.fadeSeconds}`;
  const graph = byOptions.get(key) ?? new Graph(rig, animation, options);
  built.set(animation, byRig.set(rig, byOptions.set(key, graph)));
  return graph;
}
