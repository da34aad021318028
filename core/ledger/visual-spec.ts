// The visual spec belongs to the artists' own tools. A ledger only looks up its tokens, and never judges it.
import { getNodeValue, type Node } from 'jsonc-parser';
import { readJson } from '../json/json-file.js';
import { itemsOf, membersOf, nodeAt } from '../json/tree.js';
import { LineIndex } from '../text/line-index.js';

export interface VisualSpec {
  readonly project: unknown;
  readonly specVersion: unknown;
  /** Each token's value. Left out if the file has no `tokens`. */
  readonly tokens?: ReadonlyMap<string, unknown>;
  /** The line, from 1, of a syntax error that may hide some tokens. */
  readonly brokenLine?: number;
}

const valueOrNull = (node: Node | undefined): unknown => (node ? getNodeValue(node) : null);

function tokensIn(node: Node | undefined): Map<string, unknown> | undefined {
  if (node?.type === 'array') return new Map(itemsOf(node).map((item) => [String(item.value), null]));
  if (node?.type !== 'object') return undefined;
  return new Map([...membersOf(node)].map(([name, { value }]) => [name, valueOrNull(value)]));
}

export function readVisualSpec(text: string): VisualSpec {
  const { root, brokenAt } = readJson(text);
  return {
    project: valueOrNull(nodeAt(root, 'project')),
    specVersion: valueOrNull(nodeAt(root, 'specVersion')),
    tokens: tokensIn(nodeAt(root, 'tokens')),
    brokenLine: brokenAt === undefined ? undefined : new LineIndex(text).positionAt(brokenAt).line + 1,
  };
}
