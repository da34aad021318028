// Adding, copying, removing and reordering the items of a list. An item's comments go with it.
import type { JSONPath } from 'jsonc-parser';
import { itemsOf, nodeAt } from '../../json/tree.js';
import { type Change, deciding, inTurn, onSource, sourceOf } from './change.js';
import { type Cutting, cuttingOf, insertEntry, removeEntry } from './entries.js';
import { layoutOf, printed } from './printing.js';
import { setValue } from './values.js';

const indexOf = (item: JSONPath): number => Number(item.at(-1));

export function cutItem(text: string, item: JSONPath): Cutting | undefined {
  const source = sourceOf(text);
  const list = nodeAt(source?.root, ...item.slice(0, -1));
  return source && list?.type === 'array' ? cuttingOf(source.text, list, indexOf(item)) : undefined;
}

export const pasteItem = (list: JSONPath, cutting: Cutting, index = Infinity): Change =>
  inTurn(
    deciding((root) => (nodeAt(root, ...list)?.type === 'array' ? [] : [setValue(list, [])])),
    onSource(({ text, root }) => insertEntry(text, nodeAt(root, ...list)!, index, cutting)),
  );

/** Before the item at `index`, or at the end. The list is made if it is missing. */
export const insertItem =
  (list: JSONPath, value: unknown, index?: number): Change =>
  (text) =>
    pasteItem(list, { body: printed(value, layoutOf(text).unit) }, index)(text);

export const removeItem = (item: JSONPath): Change =>
  onSource(({ text, root }) => {
    const list = nodeAt(root, ...item.slice(0, -1));
    return list?.type === 'array' ? removeEntry(text, list, indexOf(item), 'remove') : [];
  });

/** The copy follows the item. */
export const copyItem =
  (item: JSONPath): Change =>
  (text) => {
    const cutting = cutItem(text, item);
    return cutting ? pasteItem(item.slice(0, -1), cutting, indexOf(item) + 1)(text) : [];
  };

/** `to` is the index that the item has afterwards. Nothing moves beyond an end. */
export const moveItem =
  (item: JSONPath, to: number): Change =>
  (text) => {
    const list = item.slice(0, -1);
    const cutting = cutItem(text, item);
    if (!cutting || to === indexOf(item) || !itemsOf(nodeAt(sourceOf(text)?.root, ...list))[to]) return [];
    return inTurn(removeItem(item), pasteItem(list, cutting, to))(text);
  };
