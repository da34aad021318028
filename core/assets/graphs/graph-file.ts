// A graph's nodes as they are written, with what each refers to.
import { getNodeValue, type Node } from 'jsonc-parser';
import { possibleFix } from '../../diagnostics/problem.js';
import type { GraphData, NodeData } from '../../graph/data.js';
import { graphNameOf, type Reference } from '../../graph/references.js';
import { NODE_TYPES, nodeFormatOf, nodeTypeOf, referencesOf } from '../../graph/registry.js';
import { salvaged } from '../../json/salvage.js';
import { membersOf, nodeAt, spanOf } from '../../json/tree.js';
import { replace } from '../../text/span.js';
import { cleanName } from '../../text/spelling.js';
import { comparable } from '../spine/export-files.js';
import { nameAt, type Sheet } from './sheet.js';

/** A reference with its place. */
export interface Mention extends Reference {
  readonly node: Node;
  /** Its value as a name. */
  readonly name: string;
}

export interface WrittenNode {
  readonly name: string;
  readonly key: Node;
  readonly value?: Node;
  /** As it is written, however wrong. */
  readonly json: unknown;
  /** What its type's schema accepts of it, so that one wrong key does not cost the character its whole gait. */
  readonly sound?: NodeData['json'];
  readonly mentions: readonly Mention[];
}

/** The graph that a path names, from the folder of `from` or else from the actor's. Its ending may be left out. */
export function graphNamed<Graph extends { readonly sheet: { readonly name: string } }>(
  graphs: readonly Graph[],
  written: string,
  from = '',
): Graph | undefined {
  const plain = (path: string): string => comparable(cleanName(path)).replace(/(\.graph)?(\.json)?$/, '');
  const steps: string[] = from.split('/').slice(0, -1);
  for (const step of graphNameOf(written).split('/')) {
    if (step === '..' && steps.length > 0) steps.pop();
    else steps.push(step);
  }
  const paths = [steps.join('/'), graphNameOf(written)].map(plain);
  return paths.map((path) => graphs.find(({ sheet }) => plain(sheet.name) === path)).find(Boolean);
}

function mentionsIn(value: Node | undefined, json: unknown): Mention[] {
  return referencesOf(json).flatMap((reference) => {
    const { path, isKey } = reference;
    const node = isKey
      ? membersOf(nodeAt(value, ...path.slice(0, -1))).get(String(path.at(-1)))?.key
      : nodeAt(value, ...path);
    return node ? [{ ...reference, node, name: cleanName(String(reference.value)) }] : [];
  });
}

/** A copy of a node with its names as the animator looks them up. A state's name only has to match its own key. */
function respelt(json: NodeData['json'], spelt: (reference: Reference) => string): NodeData['json'] {
  const copy = JSON.parse(JSON.stringify(json)) as NodeData['json'];
  const names = referencesOf(json).filter(({ kind }) => !['state', 'condition', 'duration'].includes(kind));
  // A key is renamed after what lies below it.
  for (const reference of names.toReversed()) {
    const { path, value, isKey } = reference;
    const [name, last = ''] = [spelt(reference), path.at(-1)];
    if (name === value) continue;
    const parent = path.slice(0, -1).reduce((part: object, step) => Reflect.get(part, step) as object, copy);
    if (!isKey) Reflect.set(parent, last, name);
    else if (Reflect.set(parent, name, Reflect.get(parent, last))) Reflect.deleteProperty(parent, last);
  }
  return copy;
}

export class GraphFile {
  readonly nodes = new Map<string, WrittenNode>();
  readonly output?: Mention;

  constructor(readonly sheet: Sheet) {
    for (const { name: typed, key, value } of membersOf(sheet.at('nodes')).values()) {
      const [name, json] = [cleanName(typed), value && (getNodeValue(value) as unknown)];
      const type = nodeTypeOf(nodeAt(value, 'type')?.value);
      const sound = type && (salvaged(json, type.schema) as WrittenNode['sound']);
      this.nodes.set(name, { name, key, value, json, sound, mentions: mentionsIn(value, json) });
      if (value) this.checkKeys(value);
    }
    const [node, name] = [sheet.at('output'), nameAt(sheet.at('output'))];
    if (node && name !== undefined) this.output = { kind: 'input', path: ['output'], value: name, node, name };
  }

  get mentions(): Mention[] {
    return [...(this.output ? [this.output] : []), ...[...this.nodes.values()].flatMap(({ mentions }) => mentions)];
  }

  linkAt({ kind, name }: Mention, graphs: readonly GraphFile[]): GraphFile | undefined {
    return kind === 'graph' ? graphNamed(graphs, name, this.sheet.name) : undefined;
  }

  /** Itself, and every graph that its links lead to. */
  withLinked(graphs: readonly GraphFile[]): GraphFile[] {
    const found = new Set<GraphFile>([this]);
    for (const graph of found) for (const mention of graph.mentions) found.add(graph.linkAt(mention, graphs) ?? graph);
    return [...found];
  }

  dataAmong(graphs: readonly GraphFile[]): GraphData {
    const { sheet } = this;
    const spelt = ({ kind, value }: Reference): string =>
      (kind === 'graph' ? graphNamed(graphs, String(value), sheet.name)?.sheet.name : undefined) ??
      cleanName(String(value));
    const nodes = [...this.nodes.values()].flatMap(({ name, key, sound }): NodeData[] =>
      sound ? [{ name, json: respelt(sound, spelt), origin: sheet.originOf(key) }] : [],
    );
    return { name: sheet.name, fps: sheet.fps, output: this.output?.name ?? '', nodes };
  }

  private checkKeys(value: Node): void {
    const { sheet } = this;
    const node = nodeAt(value, 'type');
    const format = nodeFormatOf(node?.value);
    if (format) sheet.problems.push(...format.check({ ...sheet.file, root: value }));
    else if (node?.type === 'string') {
      // The manual and the diagram call a node by its title, so that is what a writer may type.
      const titled = NODE_TYPES.filter(({ title }) => title === nameAt(node));
      const fixes = titled.map(({ type }) => possibleFix(`改为 ${type}`, replace(spanOf(node), `"${type}"`)));
      sheet.unknown(
        'type',
        node,
        NODE_TYPES.map(({ type }) => type),
        fixes,
      );
    }
  }
}
