// The clips of 碎片. Clipped one by one, pieces that lie together would let the background through along each cut.
import type { Vector } from '../project/catalogue.js';
import { boxAround, cornersOf } from '../scene/bounds.js';
import { invert, multiply, transformPoint, type Matrix } from '../scene/matrix.js';
import type { PieceNode, SceneNode } from '../scene/scene.js';
import type { DrawContext } from './context.js';
import { matrixOf } from './placing.js';

/** How many pixels a piece reaches under its neighbours. */
const OVERLAP = 0.5;
/** How far a stand-in's hand or a letter's outline may stick out of its box, as a share of the box's shorter side. */
const OVERHANG = 0.5;

/** Pieces that are drawn as one, with their outlines in the first one's coordinates. */
export interface Cluster {
  readonly outlines: (readonly Vector[])[];
  /** Whether any piece has kept its place beside another. */
  readonly abuts: boolean;
}

interface Side {
  readonly from: Vector;
  readonly to: Vector;
  /** Of length 1. */
  readonly outwards: Vector;
}

function sidesOf(outline: readonly Vector[]): Side[] {
  const pairs = outline.map((from, i) => [from, outline[(i + 1) % outline.length] ?? from] as const);
  const turn = Math.sign(pairs.reduce((sum, [[x0, y0], [x1, y1]]) => sum + x0 * y1 - x1 * y0, 0));
  return pairs.flatMap(([from, to]): Side[] => {
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(x, y);
    return length < 1e-6 ? [] : [{ from, to, outwards: [(turn * y) / length, (-turn * x) / length] }];
  });
}

const movedOut = ({ from, to, outwards }: Side, margin: number): Vector[] =>
  [from, to].map(([x, y]) => [x + outwards[0] * margin, y + outwards[1] * margin]);

/** A piece's outline, with room beyond the sides that are no cuts for what sticks out of its source's box. */
export function outlineOf({ outline, content }: PieceNode): Vector[] {
  const corners = content.flatMap(({ box, matrix }) => cornersOf(box).map((corner) => transformPoint(matrix, corner)));
  const { width, height } = boxAround(corners);
  const margin = OVERHANG * Math.max(0, Math.min(width, height));
  return sidesOf(outline).flatMap((side) => {
    const { from, to, outwards } = side;
    const isCut = corners.some(([x, y]) => (x - from[0]) * outwards[0] + (y - from[1]) * outwards[1] > 0.01);
    return isCut ? [from] : [from, ...movedOut(side, margin), to];
  });
}

/** Equal for pieces that show the same picture at the same place. */
function keyOf({ matrix, opacity, content }: PieceNode): string {
  const rounded = (values: Matrix): number[] => values.map((value, i) => Math.round(value * (i < 4 ? 1e4 : 50)));
  return [opacity, content.map((node) => [node.actor, rounded(multiply(matrix, node.matrix))])].join();
}

/** Each cluster under its first piece. Only pieces that follow each other are joined, which keeps the drawing order. */
export function clustersOf(nodes: readonly SceneNode[]): Map<SceneNode, Cluster> {
  const keys = nodes.map((node) => (node.type === 'piece' ? keyOf(node) : undefined));
  const counts = new Map<string | undefined, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const clusters = new Map<SceneNode, Cluster>();
  let first: PieceNode | undefined;
  nodes.forEach((node, index) => {
    if (node.type !== 'piece') return;
    if (first && keys[index - 1] === keys[index]) {
      const toFirst = multiply(invert(first.matrix), node.matrix);
      clusters.get(first)?.outlines.push(outlineOf(node).map((point) => transformPoint(toFirst, point)));
    } else {
      first = node;
      clusters.set(node, { outlines: [outlineOf(node)], abuts: counts.get(keys[index]) !== 1 });
    }
  });
  return clusters;
}

export function clipToCluster(context: DrawContext, { outlines, abuts }: Cluster): void {
  const toPixels = matrixOf(context);
  const back = invert(toPixels);
  context.beginPath();
  for (const outline of outlines) {
    const pixels = outline.map((point) => transformPoint(toPixels, point));
    sidesOf(pixels)
      .flatMap((side) => movedOut(side, abuts ? OVERLAP : 0))
      .forEach((point, index) => context[index === 0 ? 'moveTo' : 'lineTo'](...transformPoint(back, point)));
    context.closePath();
  }
  context.clip();
}
