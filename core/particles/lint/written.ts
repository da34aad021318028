// The values of a particle file as they are written, each with what is known of its key.
import type { JSONPath, Node } from 'jsonc-parser';
import { itemsOf, membersOf } from '../../json/tree.js';
import type { ParticleField } from '../schema/field.js';
import { PARTICLE_FIELDS } from '../schema/file.js';

export interface Written {
  readonly node: Node;
  readonly path: JSONPath;
  readonly field: ParticleField;
}

/** In the order of the text, with an object before its members. */
export function* writtenIn(node: Node | undefined, field = PARTICLE_FIELDS, path: JSONPath = []): Generator<Written> {
  if (!node) return;
  yield { node, path, field };
  const { item, properties = {}, most } = field;
  if (item) for (const [i, each] of itemsOf(node).slice(0, most).entries()) yield* writtenIn(each, item, [...path, i]);
  for (const { name, value } of membersOf(node).values())
    if (Object.hasOwn(properties, name)) yield* writtenIn(value, properties[name], [...path, name]);
}

export const textOf = (node: Node | undefined): string => (node?.type === 'string' ? (node.value as string) : '');

export const numberOf = (node: Node | undefined): number | undefined =>
  node?.type === 'number' ? (node.value as number) : undefined;

/** The strings that are, or are meant to be, colours. */
export function coloursIn({ node, field }: Written): Node[] {
  if (field.control !== 'colour' && field.control !== 'gradient') return [];
  const stops = itemsOf(node).map((stop) => membersOf(stop).get('color')?.value ?? stop);
  return [node, ...stops].filter(({ type }) => type === 'string');
}
