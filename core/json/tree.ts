// Reading a JSON tree the way JSON.parse would: of two members with one key, the later counts.
import type { JSONPath, Node } from 'jsonc-parser';
import { type Edit, insert, type Span } from '../text/span.js';

export interface Member {
  readonly name: string;
  readonly key: Node;
  /** Left out while it is being typed. */
  readonly value?: Node;
}

export const spanOf = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });

/** An object's members as written, repeated keys too. */
export function writtenMembers(node: Node | undefined): Member[] {
  if (node?.type !== 'object') return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key ? [{ name: key.value as string, key, value }] : [],
  );
}

export const membersOf = (node: Node | undefined): Map<string, Member> =>
  new Map(writtenMembers(node).map((member) => [member.name, member]));

export const itemsOf = (node: Node | undefined): readonly Node[] => (node?.type === 'array' && node.children) || [];

export function nodeAt(root: Node | undefined, ...path: JSONPath): Node | undefined {
  return path.reduce(
    (node, step) => (typeof step === 'number' ? itemsOf(node)[step] : membersOf(node).get(step)?.value),
    root,
  );
}

/** A value as a message quotes it: on one line, and short. */
export function excerpt(text: string, node: Node): string {
  const characters = [...text.slice(node.offset, node.offset + Math.min(node.length, 200)).replace(/\s+/g, ' ')];
  return characters.length > 30 ? `${characters.slice(0, 30).join('')}…` : characters.join('');
}

/** A member with the comma after it, or before it if it is the last. Removing this leaves sound JSON. */
export function spanWithComma(text: string, member: Node): Span {
  const { start, end } = spanOf(member);
  const after = /^\s*,\s*/.exec(text.slice(end))?.[0];
  return after ? { start, end: end + after.length } : { start: text.slice(0, start).replace(/,\s*$/, '').length, end };
}

function append(text: string, container: Node, written: string): Edit {
  const last = container.children?.at(-1);
  if (!last) return insert(container.offset + 1, container.type === 'array' ? written : ` ${written} `);
  const lineStart = /\r?\n[ \t]*$/.exec(text.slice(Math.max(container.offset, last.offset - 200), last.offset));
  return insert(spanOf(last).end, `,${lineStart?.[0] ?? ' '}${written}`);
}

/** Adds a member at an object's end, on a line of its own if the last member has one. */
export const addMember = (text: string, object: Node, key: string, value: unknown): Edit =>
  append(text, object, `${JSON.stringify(key)}: ${JSON.stringify(value)}`);

/** The same for an item of an array. */
export const addItem = (text: string, array: Node, value: unknown): Edit => append(text, array, JSON.stringify(value));
