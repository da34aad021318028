// Every kind of node. A new one is a file in nodes/ and a line here.
import * as z from 'zod/mini';
import { Format, type Field } from '../json/format.js';
import type { NodeType } from './node.js';
import { ADDITIVE } from './nodes/additive.js';
import { BLEND } from './nodes/blend.js';
import { CACHE } from './nodes/cache.js';
import { BLEND_1D } from './nodes/blend-1d.js';
import { BLEND_2D } from './nodes/blend-2d.js';
import { CLIP } from './nodes/clip.js';
import { FOOT_LOCK } from './nodes/foot-lock.js';
import { IK } from './nodes/ik.js';
import { LAYERED } from './nodes/layered.js';
import { LINK } from './nodes/link.js';
import { SLOT } from './nodes/slot.js';
import { STATES } from './nodes/states.js';
import { referencesIn, type Reference } from './references.js';

// prettier-ignore
export const NODE_TYPES: readonly NodeType[] = [
  CLIP,
  BLEND_1D,
  BLEND_2D,
  STATES,
  BLEND,
  ADDITIVE,
  LAYERED,
  SLOT,
  CACHE,
  LINK,
  IK,
  FOOT_LOCK,
];

export const nodeTypeOf = (name: unknown): NodeType | undefined => NODE_TYPES.find(({ type }) => type === name);

const formats = new Map<NodeType, Format>();
const fields = new Map<NodeType, Field>();

export function nodeFormatOf(name: unknown): Format | undefined {
  const type = nodeTypeOf(name);
  if (type && !formats.has(type)) formats.set(type, new Format(type.schema));
  return type && formats.get(type);
}

/** All that a node's JSON refers to, with paths from the node. It takes any JSON, however wrong. */
export function referencesOf(json: unknown): Reference[] {
  const type = nodeTypeOf((json as { type?: unknown } | null | undefined)?.type);
  // A `Format` would bring the dictionary of its spelling hints into the panel's bundle.
  if (type && !fields.has(type)) fields.set(type, z.toJSONSchema(type.schema, { io: 'input' }) as Field);
  return referencesIn(type && fields.get(type), json);
}
