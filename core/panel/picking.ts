// What lies under a point of the picture. Points are in the frame's coordinates, whose origin is its centre.
import type { ActorId, Film } from '../film/film.js';
import type { Box, Vector } from '../project/catalogue.js';
import type { Patch } from '../rig/patch.js';
import { cornersOf } from '../scene/bounds.js';
import { invert, multiply, transformPoint, type Matrix } from '../scene/matrix.js';
import type { ArtLayer, Scene, SceneNode } from '../scene/scene.js';

/** The nodes of single actors, from back to front. An actor whose layers lie apart has several. */
export const actorNodes = (nodes: readonly SceneNode[]): SceneNode[] =>
  nodes.flatMap((node) => (node.type === 'group' ? actorNodes(node.content) : [node]));

export const nodesOfActor = ({ nodes }: Scene, actor: ActorId): SceneNode[] =>
  actorNodes(nodes).filter((node) => node.actor === actor);

/** From a node's own coordinates to the frame's. */
export const toFrame = ({ view }: Scene, { matrix }: SceneNode): Matrix => multiply(view, matrix);

export function outlineOf(scene: Scene, node: SceneNode): Vector[] {
  const corners = node.type === 'piece' ? node.outline : cornersOf(node.box);
  return corners.map((corner) => transformPoint(toFrame(scene, node), corner));
}

const inBox = ({ x, y, width, height }: Box, [across, down]: Vector): boolean =>
  across >= x && across <= x + width && down >= y && down <= y + height;

const pointAt = (points: ArrayLike<number>, at: number): Vector => [points[at] ?? NaN, points[at + 1] ?? NaN];

function inConvex(outline: readonly Vector[], [x, y]: Vector): boolean {
  const sides = outline.map(([fromX, fromY], i) => {
    const [toX, toY] = outline[(i + 1) % outline.length] as Vector;
    return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
  });
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/** Whether a polygon, convex or not, holds a point. */
function inPolygon(corners: ArrayLike<number>, [x, y]: Vector): boolean {
  let inside = false;
  for (let from = corners.length - 2, to = 0; to + 1 < corners.length; from = to, to += 2) {
    const [[fromX, fromY], [toX, toY]] = [pointAt(corners, from), pointAt(corners, to)];
    if (fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)) inside = !inside;
  }
  return inside;
}

function inPatch({ points, triangles, clip, light }: Patch, point: Vector): boolean {
  if (!(light[3] > 0) || (clip && !inPolygon(clip, point))) return false;
  for (let first = 0; first + 2 < triangles.length; first += 3) {
    const corners = [0, 1, 2].flatMap((corner) => pointAt(points, 2 * (triangles[first + corner] ?? 0)));
    if (inPolygon(corners, point)) return true;
  }
  return false;
}

function inLayer(layer: ArtLayer, point: Vector): boolean {
  const own = transformPoint(invert(layer.matrix), point);
  return layer.type === 'skin' ? layer.patches.some((patch) => inPatch(patch, own)) : inBox(layer.box, own);
}

function covers(node: SceneNode, matrix: Matrix, point: Vector): boolean {
  if (matrix[0] * matrix[3] === matrix[1] * matrix[2]) return false;
  const own = transformPoint(invert(matrix), point);
  // A limb may reach out of the node's box.
  if (node.type === 'art') return node.layers.some((layer) => inLayer(layer, own));
  const { x, y, width, height } = node.box;
  if (!inBox(node.box, own)) return false;
  if (node.type === 'piece') return inConvex(node.outline, own);
  if (node.type !== 'shape' || node.form === '矩形') return true;
  if (node.form === '圆形') return Math.hypot(...own) <= width / 2;
  return Math.abs(own[0] - x - width / 2) / (width / 2) <= (own[1] - y) / height;
}

/** Such an actor is mostly clear or far away, so what stands in it is picked first, even behind a foreground. */
export function isBackdrop({ actors, size }: Film, { actor, box, matrix }: SceneNode): boolean {
  const { kind, standIn } = actors[actor] ?? {};
  const area = box.width * box.height * Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]);
  return kind === '场景' || standIn?.look === 'scene' || area >= 0.8 * size[0] * size[1];
}

/** One node for each actor under a point, the likeliest to be meant first. */
export function nodesAt(film: Film, scene: Scene, point: Vector): SceneNode[] {
  const [width, height] = scene.size;
  if (Math.abs(point[0]) > width / 2 || Math.abs(point[1]) > height / 2) return [];
  const hits = actorNodes(scene.nodes).filter((node) => covers(node, toFrame(scene, node), point));
  const rank = (node: SceneNode): number => Number(isBackdrop(film, node));
  const ranked = hits.reverse().sort((a, b) => rank(a) - rank(b));
  return ranked.filter(({ actor }, i) => ranked.findIndex((node) => node.actor === actor) === i);
}
