// Setting and clearing the value at a path. Only what differs is rewritten, so comments within a value survive.
import { type Edit, getNodeValue, type JSONPath, type Node } from 'jsonc-parser';
import { itemsOf, membersOf, nodeAt, writtenMembers } from '../../json/tree.js';
import { particleFieldAt } from '../schema/file.js';
import { type Change, deciding, inTurn, onSource } from './change.js';
import { insertEntry, removeEntry } from './entries.js';
import { indentAt, indented, isRecord, layoutOf, printed } from './printing.js';

export { inTurn };

const isSame = (node: Node | undefined, value: unknown): boolean =>
  node !== undefined && printed(getNodeValue(node), '') === printed(value, '');

/** An item before the one that is set takes every default, or in a list of plain values is the same. */
const fillerFor = (item: unknown): unknown => (isRecord(item) ? {} : item);

function nested(path: JSONPath, value: unknown): unknown {
  return path.reduceRight(
    (inner, step) =>
      typeof step === 'string' ? { [step]: inner } : [...Array<unknown>(step).fill(fillerFor(inner)), inner],
    value,
  );
}

function overwrite(text: string, node: Node, value: unknown): Edit[] {
  const layout = layoutOf(text);
  const content = indented(printed(value, layout.unit), indentAt(text, node.offset), layout);
  return [{ offset: node.offset, length: node.length, content }];
}

function write(path: JSONPath, value: unknown): Change {
  return onSource(({ text, root }) => {
    const { unit } = layoutOf(text);
    let node = root;
    for (const [depth, step] of path.entries()) {
      if (node.type !== (typeof step === 'string' ? 'object' : 'array'))
        return overwrite(text, node, nested(path.slice(depth), value));
      const child = nodeAt(node, step);
      if (!child) {
        const inner = nested(path.slice(depth + 1), value);
        if (typeof step === 'string')
          return insertEntry(text, node, Infinity, { body: `${JSON.stringify(step)}: ${printed(inner, unit)}` });
        const items = [...Array<unknown>(step - itemsOf(node).length).fill(fillerFor(inner)), inner];
        return insertEntry(text, node, Infinity, { body: items.map((item) => printed(item, unit)).join(', ') });
      }
      node = child;
    }
    return overwrite(text, node, value);
  });
}

function itemChanges(path: JSONPath, items: readonly Node[], values: readonly unknown[]): Change[] {
  const shared = Math.min(items.length, values.length);
  // Items that are the same at the end keep their text, so a point added in the middle is one insertion.
  let tail = 0;
  while (tail < shared && isSame(items.at(-1 - tail), values.at(-1 - tail))) tail++;
  const head = shared - tail;
  const inList = (work: (text: string, list: Node) => Edit[]): Change =>
    onSource(({ text, root }) => work(text, nodeAt(root, ...path)!));
  return [
    ...values.slice(0, head).flatMap((value, i) => changesFor([...path, i], items[i], value)),
    ...items.slice(shared).map(() => inList((text, list) => removeEntry(text, list, head, 'keep'))),
    ...values
      .slice(head, values.length - tail)
      .map((value, i) =>
        inList((text, list) => insertEntry(text, list, head + i, { body: printed(value, layoutOf(text).unit) })),
      ),
  ];
}

function changesFor(path: JSONPath, node: Node | undefined, value: unknown): Change[] {
  if (value === undefined) return node ? [clearValue(path)] : [];
  if (isSame(node, value)) return [];
  if (node?.type === 'array' && Array.isArray(value)) return itemChanges(path, itemsOf(node), value);
  if (node?.type !== 'object' || !isRecord(value)) return [write(path, value)];
  const wanted = new Map(Object.entries(value));
  return [...new Set([...wanted.keys(), ...membersOf(node).keys()])].flatMap((key) =>
    changesFor([...path, key], nodeAt(node, key), wanted.get(key)),
  );
}

/** Writes out the list that a default or a lone number stands for, so that changing one item keeps the others. */
export const spellOut = (path: JSONPath): Change =>
  deciding((root) => {
    const node = nodeAt(root, ...path);
    if (node?.type === 'array') return [];
    const field = particleFieldAt(path);
    const implied: unknown = node ? node.value : field?.default;
    if (field?.control === 'range' && typeof implied === 'number') return [write(path, [implied, implied])];
    return [write(path, Array.isArray(field?.default) ? field.default : [])];
  });

/** Makes the parents that are missing. `undefined` clears the value. */
export function setValue(path: JSONPath, value: unknown): Change {
  if (value === undefined) return clearValue(path);
  const lists = path.flatMap((step, depth) => (typeof step === 'number' ? [path.slice(0, depth)] : []));
  return deciding((root) =>
    lists.every((list) => nodeAt(root, ...list)?.type === 'array')
      ? changesFor(path, nodeAt(root, ...path), value)
      : [...lists.map(spellOut), deciding((spelt) => changesFor(path, nodeAt(spelt, ...path), value))],
  );
}

export const setValues = (values: readonly (readonly [path: JSONPath, value: unknown])[]): Change =>
  inTurn(...values.map(([path, value]) => setValue(path, value)));

/** Leaves the comments around it. A repeated key goes every time, or the earlier value would come back. */
export function clearValue(path: JSONPath): Change {
  const [parentPath, step] = [path.slice(0, -1), path.at(-1)];
  const removal = (index: number): Change =>
    onSource(({ text, root }) => removeEntry(text, nodeAt(root, ...parentPath)!, index, 'keep'));
  return deciding((root) => {
    const parent = nodeAt(root, ...parentPath);
    if (typeof step === 'number') return itemsOf(parent)[step] ? [removal(step)] : [];
    return writtenMembers(parent)
      .flatMap(({ name }, index) => (name === step ? [removal(index)] : []))
      .reverse();
  });
}
