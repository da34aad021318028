// 碎片 that still lie together. Clipped one by one, their soft edges would let the background through along each cut.
import type { Vector } from '../project/catalogue.js';
import { invert, multiply, transformPoint, type Matrix } from '../scene/matrix.js';
import type { PieceNode, SceneNode } from '../scene/scene.js';
import type { DrawContext } from './context.js';
import { matrixOf } from './placing.js';

/** How many pixels a piece reaches under its neighbours. */
const OVERLAP = 0.5;

/** Pieces that are drawn as one, with their outlines in the first one's coordinates. */
export interface Patch {
  readonly outlines: (readonly Vector[])[];
  /** Whether any piece has kept its place beside another. */
  readonly abuts: boolean;
}

/** Equal for pieces that show the same picture at the same place. */
function keyOf({ matrix, opacity, content }: PieceNode): string {
  const rounded = (values: Matrix): number[] => values.map((value, i) => Math.round(value * (i < 4 ? 1e4 : 50)));
  return [opacity, content.map((node) => [node.actor, rounded(multiply(matrix, node.matrix))])].join();
}

/** Each patch under its first piece. Only pieces that follow each other are joined, which keeps the drawing order. */
export function patchesOf(nodes: readonly SceneNode[]): Map<SceneNode, Patch> {
  const keys = nodes.map((node) => (node.type === 'piece' ? keyOf(node) : undefined));
  const counts = new Map<string | undefined, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const patches = new Map<SceneNode, Patch>();
  let first: PieceNode | undefined;
  nodes.forEach((node, index) => {
    if (node.type !== 'piece') return;
    if (first && keys[index - 1] === keys[index]) {
      const toFirst = multiply(invert(first.matrix), node.matrix);
      patches.get(first)?.outlines.push(node.outline.map((point) => transformPoint(toFirst, point)));
    } else {
      first = node;
      patches.set(node, { outlines: [node.outline], abuts: counts.get(keys[index]) !== 1 });
    }
  });
  return patches;
}

/** Moves each side of a convex outline outwards. */
function widened(outline: readonly Vector[], margin: number): Vector[] {
  const sides = outline.map((from, i) => [from, outline[(i + 1) % outline.length] ?? from] as const);
  const turn = Math.sign(sides.reduce((sum, [[x0, y0], [x1, y1]]) => sum + x0 * y1 - x1 * y0, 0));
  return sides.flatMap(([[x0, y0], [x1, y1]]): Vector[] => {
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (length < 1e-6) return [];
    const [x, y] = [(turn * margin * (y1 - y0)) / length, (turn * margin * (x0 - x1)) / length];
    return [
      [x0 + x, y0 + y],
      [x1 + x, y1 + y],
    ];
  });
}

export function clipToPatch(context: DrawContext, { outlines, abuts }: Patch): void {
  const toPixels = matrixOf(context);
  const back = invert(toPixels);
  context.beginPath();
  for (const outline of outlines) {
    const pixels = outline.map((point) => transformPoint(toPixels, point));
    widened(pixels, abuts ? OVERLAP : 0).forEach((point, index) =>
      context[index === 0 ? 'moveTo' : 'lineTo'](...transformPoint(back, point)),
    );
    context.closePath();
  }
  context.clip();
}
