// Every kind of node. A new one is a file in nodes/ and a line here.
import { Format } from '../json/format.js';
import type { NodeType } from './node.js';
import { CLIP } from './nodes/clip.js';
import { referencesIn, type Reference } from './references.js';

// prettier-ignore
export const NODE_TYPES: readonly NodeType[] = [
  CLIP,
];

const formats = new Map(NODE_TYPES.map(({ type, schema }) => [type as unknown, new Format(schema)]));

export const nodeTypeOf = (name: unknown): NodeType | undefined => NODE_TYPES.find(({ type }) => type === name);

export const nodeFormatOf = (name: unknown): Format | undefined => formats.get(name);

/** All that a node's JSON refers to, with paths from the node. It takes any JSON, however wrong. */
export const referencesOf = (json: unknown): Reference[] =>
  referencesIn(nodeFormatOf((json as { type?: unknown } | null | undefined)?.type)?.jsonSchema, json);
