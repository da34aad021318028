// How nodes lead to each other, within a graph and through its links.
import { graphCycle, graphTooLarge, unusedNode } from '../../diagnostics/graphs.js';
import { rewrite } from '../../diagnostics/guesses.js';
import { DEEPEST, MOST_PLACES } from '../../graph/data.js';
import { nodeTypeOf } from '../../graph/registry.js';
import { nodeAt, spanOf } from '../../json/tree.js';
import { replace } from '../../text/span.js';
import { possibleFix } from '../../diagnostics/problem.js';
import type { GraphFile, Mention, WrittenNode } from './graph-file.js';
import type { RigNames } from './rig-names.js';

interface Stop {
  readonly graph: GraphFile;
  readonly node: WrittenNode;
}

const typeOf = ({ value }: WrittenNode): ReturnType<typeof nodeTypeOf> => nodeTypeOf(nodeAt(value, 'type')?.value);

/** A node that is named after a clip, and takes that name as its input, gets the clip. */
export function inputOf(
  graph: GraphFile,
  owner: WrittenNode | undefined,
  name: string,
  names: RigNames,
): WrittenNode | undefined {
  return name === owner?.name && names.clip.has(name) ? undefined : graph.nodes.get(name);
}

class Wiring {
  private readonly trail: Stop[] = [];
  /** How many nodes are built for each use of one, and how deep they go. */
  private readonly sizes = new Map<WrittenNode, { count: number; depth: number }>();

  constructor(
    private readonly graphs: readonly GraphFile[],
    private readonly names: RigNames,
    private readonly idle: string | undefined,
  ) {}

  check(graph: GraphFile): void {
    const { output, sheet, nodes } = graph;
    const first = output && nodes.get(output.name);
    const { count = 0, depth = 0 } = first ? this.visit({ graph, node: first }) : {};
    if (output && (count > MOST_PLACES || depth > DEEPEST))
      sheet.problems.push(graphTooLarge.at(spanOf(output.node), { most: MOST_PLACES, deepest: DEEPEST }));
    for (const node of nodes.values()) this.visit({ graph, node });
  }

  private behind({ graph, node: owner }: Stop, mention: Mention): Stop | undefined {
    const linked = graph.linkAt(mention, this.graphs);
    const node =
      mention.kind === 'input'
        ? inputOf(graph, owner, mention.name, this.names)
        : linked?.nodes.get(linked.output?.name ?? '');
    return node && { graph: linked ?? graph, node };
  }

  private visit(stop: Stop): { count: number; depth: number } {
    const { trail, sizes } = this;
    const known = sizes.get(stop.node);
    if (known) return typeOf(stop.node)?.isShared ? { count: 0, depth: 0 } : known;
    const size = { count: 1, depth: 1 };
    if (trail.length > DEEPEST) return size;
    trail.push(stop);
    for (const mention of stop.node.mentions) {
      const next = this.behind(stop, mention);
      const back = trail.findIndex(({ node }) => node === next?.node);
      if (back >= 0) this.report(stop, mention, trail.slice(back));
      const below = next && back < 0 ? this.visit(next) : { count: Number(mention.kind === 'input'), depth: 0 };
      size.count += below.count;
      size.depth = Math.max(size.depth, below.depth + 1);
    }
    trail.pop();
    sizes.set(stop.node, size);
    return size;
  }

  private report({ graph, node: owner }: Stop, { kind, node }: Mention, stops: readonly Stop[]): void {
    const labelOf = (stop: Stop): string =>
      stop.graph === graph ? stop.node.name : `${stop.graph.sheet.name} 的 ${stop.node.name}`;
    const ring = [...stops, ...stops.slice(0, 1)].map(labelOf);
    const { idle } = this;
    const asClip = `{ "type": "clip", "clip": ${JSON.stringify(idle)} }`;
    const cut =
      kind === 'input' || !owner.value
        ? rewrite(spanOf(node), idle ?? '')
        : possibleFix(`改为播放 ${idle}`, replace(spanOf(owner.value), asClip));
    const fixes = idle === undefined || (kind === 'input' && graph.nodes.has(idle)) ? [] : [cut];
    graph.sheet.problems.push(graphCycle.at(spanOf(node), { ring, fixes }));
  }
}

/** While a name leads nowhere or a node cannot be read, a node that seems unused may be what was meant. */
function lintUnused(graph: GraphFile): void {
  const { output, nodes, sheet } = graph;
  if (!output || sheet.problems.some(({ severity }) => severity === 'error')) return;
  if (![...nodes.values()].every(typeOf)) return;
  const reached = new Set([output.name]);
  for (const name of reached)
    for (const mention of nodes.get(name)?.mentions ?? []) if (mention.kind === 'input') reached.add(mention.name);
  for (const { name, key } of nodes.values())
    if (!reached.has(name)) sheet.problems.push(unusedNode.at(spanOf(key), { name, member: sheet.wholeOf(key) }));
}

/** `idle` is a clip that can take the place of whatever closes a cycle. */
export function lintWiring(graphs: readonly GraphFile[], names: RigNames, idle: string | undefined): void {
  const wiring = new Wiring(graphs, names, idle);
  for (const graph of graphs) wiring.check(graph);
  for (const graph of graphs) if (graph.sheet.file.brokenAt === undefined) lintUnused(graph);
}
