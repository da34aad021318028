// What a key or a value of a graph, a montage or an actor.json names.
import { getNodeValue, type JSONPath, type Node } from 'jsonc-parser';
import { parseCondition } from '../../../core/graph/conditions.js';
import type { Kind as NodeKind, Reference } from '../../../core/graph/references.js';
import { referencesOf } from '../../../core/graph/registry.js';
import { nodeAt, spanOf } from '../../../core/json/tree.js';
import type { Span } from '../../../core/text/span.js';
import { cleanName } from '../../../core/text/spelling.js';
import { fits, isKey, leavesOf } from '../paths.js';
import type { Source } from './setting.js';

export type Kind = NodeKind | 'node' | 'section' | 'sound' | 'effect' | 'notify' | 'response' | 'lender';

export interface Role {
  readonly kind: Kind;
  /** The node that the place is in, or the character that a borrowed clip or bone belongs to. */
  readonly within?: string;
  /** Whether the name is given here. */
  readonly declares?: boolean;
}

export interface Mention extends Role {
  readonly name: string;
  readonly span: Span;
  readonly node: Node;
  readonly path: JSONPath;
}

/** By the shape of a path: `:` after it means the key, and `!` that the name is given there. */
type Table = Readonly<Record<string, Kind | `${Kind}!`>>;

const NOTES: Table = {
  'clips/*:': 'clip',
  'clips/*/rootMotion/bone': 'bone',
  'clips/*/notifies/*/name': 'notify!',
  'clips/*/notifies/*/at': 'duration',
  'clips/*/notifies/*/until': 'duration',
  'clips/*/curves/*:': 'curve!',
  'clips/*/curves/*/*/at': 'duration',
  'notifies/*:': 'response!',
  'notifies/*/sound': 'sound',
  'notifies/*/effect': 'effect',
  'notifies/*/bone': 'bone',
};

const TABLES: Readonly<Record<Source['is'], Table>> = {
  graph: { ...NOTES, output: 'input', 'nodes/*:': 'node!', 'parameters/*:': 'parameter!' },
  montage: {
    ...NOTES,
    slot: 'slot',
    'segments/*': 'clip',
    'segments/*/clip': 'clip',
    'segments/*/from': 'duration',
    'segments/*/to': 'duration',
    'sections/*:': 'section!',
    'sections/*/at': 'duration',
    'sections/*/next': 'section',
    blendIn: 'duration',
    blendOut: 'duration',
    'marks/*/name': 'notify!',
    'marks/*/at': 'duration',
    'marks/*/until': 'duration',
  },
  actor: { graph: 'graph', 'borrow/*:': 'lender', 'borrow/*/bones/*': 'bone' },
};

const referenceLists = new WeakMap<Node, Reference[]>();

function roleInNode({ root }: Source, [, name = '', ...path]: JSONPath, atKey: boolean): Role | undefined {
  const node = nodeAt(root, 'nodes', name);
  if (!node) return undefined;
  const within = String(name);
  if (atKey && fits(path, 'states/*')) return { kind: 'state', within, declares: true };
  const references = referenceLists.get(node) ?? referencesOf(getNodeValue(node));
  referenceLists.set(node, references);
  const found = references.find(
    (each) =>
      !!each.isKey === atKey && each.path.length === path.length && each.path.every((step, i) => step === path[i]),
  );
  return found && { kind: found.kind, within, declares: found.kind === 'slot' };
}

export function roleAt(source: Source, path: JSONPath, atKey: boolean): Role | undefined {
  if (source.is === 'graph' && path[0] === 'nodes' && path.length > 2) return roleInNode(source, path, atKey);
  if (source.is === 'actor') {
    const within = cleanName(String(path[1]));
    // Clips are borrowed in a list, or in an object whose values are new names.
    if (fits(path, 'borrow/*/clips/*') && (atKey || typeof path[3] === 'number')) return { kind: 'clip', within };
    if (fits(path, 'borrow/*/bones/*') && atKey) return { kind: 'bone', within };
  }
  const [, told] =
    Object.entries(TABLES[source.is]).find(
      ([shape]) => shape.endsWith(':') === atKey && fits(path, shape.replace(':', '')),
    ) ?? [];
  return told && { kind: told.replace('!', '') as Kind, declares: told.endsWith('!') };
}

/** A condition's parameters are mentions of their own, before the condition itself. */
function parametersIn(mention: Mention, { text, known }: Source): Mention[] {
  const start = mention.span.start + 1;
  const written = text.slice(start, mention.span.end).replace(/"$/, '');
  return parseCondition(written, known.parameter).names.map((each) => ({
    ...mention,
    kind: 'parameter',
    name: each.name,
    span: { start: start + each.start, end: start + each.end },
  }));
}

const mentionLists = new WeakMap<Source, readonly Mention[]>();

export function mentionsIn(source: Source): readonly Mention[] {
  const mentions =
    mentionLists.get(source) ??
    [...leavesOf(source.root)].flatMap(([node, path]): Mention[] => {
      const role = node.type === 'string' || node.type === 'number' ? roleAt(source, path, isKey(node)) : undefined;
      if (!role || (node.type === 'number' && role.kind !== 'duration')) return [];
      const mention = { ...role, name: cleanName(String(node.value)), span: spanOf(node), node, path };
      return role.kind === 'condition' ? [...parametersIn(mention, source), mention] : [mention];
    });
  mentionLists.set(source, mentions);
  return mentions;
}

export const mentionAt = (source: Source, offset: number): Mention | undefined =>
  mentionsIn(source).find(({ span }) => span.start <= offset && offset <= span.end);
