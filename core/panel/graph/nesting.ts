import type { GraphData } from '../../graph/data.js';
import { MACHINE_TYPE, type MachineJson } from '../../graph/machine.js';
import { graphNameOf } from '../../graph/references.js';
import { referencesOf } from '../../graph/registry.js';

/** Which nodes lie inside which states. A machine inside a state stops, without a word, when that state is left. */
export class Nesting {
  private readonly known = new Map<string, ReadonlySet<string>>();

  constructor(private readonly graphs: readonly GraphData[]) {}

  leftBehind(machine: string, from: string, to: string): string[] {
    const kept = this.inside(machine, to);
    return [...this.inside(machine, from)].filter((name) => !kept.has(name));
  }

  private inside(machine: string, state: string): ReadonlySet<string> {
    const key = JSON.stringify([machine, state]);
    const names = this.known.get(key) ?? this.search(machine, state);
    this.known.set(key, names);
    return names;
  }

  private search(machine: string, state: string): Set<string> {
    const [seen, names] = [new Set<object>(), new Set<string>()];
    const queue = this.graphs.flatMap((graph) => {
      const node = graph.nodes.find(({ name, json }) => name === machine && json.type === MACHINE_TYPE);
      return node ? [{ graph, input: (node.json as unknown as MachineJson).states[state] }] : [];
    });
    for (const { graph, input } of queue) {
      const node = graph.nodes.find(({ name }) => name === input);
      if (!node || seen.has(node)) continue;
      seen.add(node);
      names.add(node.name);
      for (const { kind, value } of referencesOf(node.json)) {
        const linked = kind === 'graph' && this.graphs.find(({ name }) => name === graphNameOf(String(value)));
        if (linked) queue.push({ graph: linked, input: linked.output });
        else if (kind === 'input') queue.push({ graph, input: String(value) });
      }
    }
    return names;
  }
}
