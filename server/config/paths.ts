// Places in a JSON tree.
import { findNodeAtOffset, type JSONPath, type Node } from 'jsonc-parser';

/** Whether a path has this shape, where `*` is any one step. */
export function fits(path: JSONPath, shape: string): boolean {
  const steps = shape.split('/');
  return steps.length === path.length && steps.every((step, i) => step === '*' || step === path[i]);
}

export const isKey = (node: Node): boolean => node.parent?.type === 'property' && node.parent.children?.[0] === node;

/** The key or plain value under the pointer, or just before it. */
export function leafAt(root: Node, offset: number): Node | undefined {
  return [offset, offset - 1].map((at) => findNodeAtOffset(root, at)).find((node) => node && !node.children);
}

/** Every key and plain value, in the order of the text. */
export function* leavesOf(node: Node | undefined, path: JSONPath = []): Generator<readonly [Node, JSONPath]> {
  if (!node) return;
  if (!node.children) yield [node, path];
  else if (node.type === 'array') for (const [i, item] of node.children.entries()) yield* leavesOf(item, [...path, i]);
  else {
    const inner = node.type === 'property' ? [...path, String(node.children[0]?.value)] : path;
    for (const child of node.children) yield* leavesOf(child, inner);
  }
}
