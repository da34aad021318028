// Adding, copying, removing and reordering the items of a list. An item's comments go with it.
import type { Edit, JSONPath, Node } from 'jsonc-parser';
import { itemsOf, nodeAt } from '../../json/tree.js';
import { type Change, inTurn, onSource, sourceOf } from './change.js';
import { type Cutting, cuttingOf, insertEntry, removeEntry } from './entries.js';
import { layoutOf, printed } from './printing.js';
import { spellOut } from './values.js';

const indexOf = (item: JSONPath): number => Number(item.at(-1));

const onList = (list: JSONPath, work: (text: string, node: Node) => Edit[]): Change =>
  inTurn(
    spellOut(list),
    onSource(({ text, root }) => work(text, nodeAt(root, ...list)!)),
  );

export function cutItems(text: string, list: JSONPath): Cutting[] {
  const source = sourceOf(text);
  const node = nodeAt(source?.root, ...list);
  return source && node ? itemsOf(node).flatMap((_, index) => cuttingOf(source.text, node, index) ?? []) : [];
}

export const pasteItem = (list: JSONPath, cutting: Cutting, index = Infinity): Change =>
  onList(list, (text, node) => insertEntry(text, node, index, cutting));

/** Before the item at `index`, or at the end. A list that is not written starts from its default. */
export const insertItem = (list: JSONPath, value: unknown, index = Infinity): Change =>
  onList(list, (text, node) => insertEntry(text, node, index, { body: printed(value, layoutOf(text).unit) }));

export const removeItem = (item: JSONPath): Change =>
  onList(item.slice(0, -1), (text, node) => removeEntry(text, node, indexOf(item), 'remove'));

/** The copy follows the item. */
export const copyItem = (item: JSONPath): Change =>
  onList(item.slice(0, -1), (text, node) => {
    const cutting = cuttingOf(text, node, indexOf(item));
    return cutting ? insertEntry(text, node, indexOf(item) + 1, cutting) : [];
  });

/** `to` is the index that the item has afterwards. Nothing moves beyond an end. */
export function moveItem(item: JSONPath, to: number): Change {
  const list = item.slice(0, -1);
  return inTurn(spellOut(list), (text) => {
    const cuttings = cutItems(text, list);
    const cutting = cuttings[indexOf(item)];
    if (!cutting || !cuttings[to] || to === indexOf(item)) return [];
    return inTurn(removeItem(item), pasteItem(list, cutting, to))(text);
  });
}
