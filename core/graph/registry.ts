// Every kind of node. A new one is a file in nodes/ and a line here.
import { Format } from '../json/format.js';
import type { NodeType } from './node.js';
import { ADDITIVE } from './nodes/additive.js';
import { BLEND } from './nodes/blend.js';
import { CACHE } from './nodes/cache.js';
import { CLIP } from './nodes/clip.js';
import { LAYERED } from './nodes/layered.js';
import { LINK } from './nodes/link.js';
import { STATES } from './nodes/states.js';
import { referencesIn, type Reference } from './references.js';

// prettier-ignore
export const NODE_TYPES: readonly NodeType[] = [
  CLIP,
  STATES,
  BLEND,
  ADDITIVE,
  LAYERED,
  CACHE,
  LINK,
];

const formats = new Map(NODE_TYPES.map(({ type, schema }) => [type as unknown, new Format(schema)]));

export const nodeTypeOf = (name: unknown): NodeType | undefined => NODE_TYPES.find(({ type }) => type === name);

export const nodeFormatOf = (name: unknown): Format | undefined => formats.get(name);

/** All that a node's JSON refers to, with paths from the node. It takes any JSON, however wrong. */
export const referencesOf = (json: unknown): Reference[] =>
  referencesIn(nodeFormatOf((json as { type?: unknown } | null | undefined)?.type)?.jsonSchema, json);
