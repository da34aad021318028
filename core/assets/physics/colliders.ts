// The colliders of an actor.json, as convex shapes in their owners' coordinates.
import type { Node } from 'jsonc-parser';
import { crossedPolygon, flatCollider, idleColliderKey, shapelessCollider } from '../../diagnostics/physics.js';
import type { Problem } from '../../diagnostics/problem.js';
import { soundValuesOf } from '../../json/format.js';
import type { JsonFile } from '../../json/json-file.js';
import { addMember, itemsOf, type Member, membersOf, nodeAt, spanOf, spanWithComma } from '../../json/tree.js';
import { clamp, cos, sin, TO_RADIANS } from '../../math/portable.js';
import { convexPartsOf, crossingOf, isFlat } from '../../physics/convex.js';
import type { ColliderData, Point, Shape } from '../../physics/data.js';
import { replace } from '../../text/span.js';
import { type Parts, placingIn } from '../parts.js';
import { COLLIDER, SHAPE_KEYS } from '../schema/physics.js';

const USUAL_RISE = 40;
/** Undoing one crossing can make another, and the search is on the way to a diagnostic. */
const MOST_UNTANGLINGS = 8;

const isShapeKey = (name: string): name is (typeof SHAPE_KEYS)[number] => SHAPE_KEYS.some((key) => key === name);

const rectangle = (left: number, top: number, right: number, bottom: number): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** Slabs that lie on each other leave no seam in a tread for a foot to catch on. */
function stairsOf([width, height]: Point, steps = clamp(Math.round(height / USUAL_RISE), 1, 200)): Point[][] {
  return Array.from({ length: steps }, (_, i) =>
    rectangle((width * i) / steps, (-height * (i + 1)) / steps, width, (-height * i) / steps),
  );
}

/** The order of the corners with each crossed stretch turned round, if that leaves no crossing. */
function untangled(points: readonly Point[]): Point[] | undefined {
  const order = [...points];
  for (let tries = 0; tries < MOST_UNTANGLINGS; tries++) {
    const crossing = crossingOf(order);
    if (!crossing) return order;
    const [from, to] = [crossing[0] + 1, crossing[1] + 1];
    order.splice(from, to - from, ...order.slice(from, to).reverse());
  }
  return undefined;
}

function outlineAt(node: Node, name: string, points: readonly Point[], problems: Problem[]): Point[][] {
  if (isFlat(points)) {
    problems.push(flatCollider.at(spanOf(node), { name, cause: 'line' }));
    return [];
  }
  const sides = crossingOf(points);
  if (!sides) return [[...points]];
  const order = untangled(points)?.map(([x, y]) => `[${x}, ${y}]`);
  const edit = order && replace(spanOf(node), `[${order.join(', ')}]`);
  problems.push(
    crossedPolygon.at(spanOf(itemsOf(node)[sides[1]] ?? node), { sides, count: points.length, untangled: edit }),
  );
  return [];
}

function shapesOf({ name, value: node }: Member, shape: Member, problems: Problem[]): Shape[] {
  const { box, circle, capsule, polygon, stairs, steps } = soundValuesOf(node, COLLIDER);
  const { position: [x, y] = [0, 0], rotation = 0, scale: [across, down] = [1, 1] } = placingIn(node);
  const scaleNode = nodeAt(node, 'scale');
  if (scaleNode && Math.abs(across * down) < 1e-6) {
    problems.push(flatCollider.at(spanOf(scaleNode), { name, cause: 'scale' }));
    return [];
  }
  const [cosine, sine] = [cos(rotation * TO_RADIANS), sin(rotation * TO_RADIANS)];
  const placed = ([u, v]: Point): Point => [x + u * cosine - v * sine + 0, y + u * sine + v * cosine + 0];
  const solid = (outlines: readonly Point[][]): Shape[] =>
    outlines
      .flatMap((outline) => convexPartsOf(outline.map(([u, v]) => [u * across, v * down])))
      .map((part) => ({ is: 'polygon', points: part.map(placed) }));
  // A circle that is stretched becomes the capsule of the same width and height.
  const rounded = ([width, height]: Point): Shape[] => {
    const [u, v] = [Math.abs(width * across) / 2, Math.abs(height * down) / 2];
    const radius = Math.min(u, v);
    if (u === v) return [{ is: 'circle', centre: [x, y], radius }];
    return [{ is: 'capsule', from: placed([radius - u, radius - v]), to: placed([u - radius, v - radius]), radius }];
  };

  if (shape.name === 'circle' && circle) return rounded([2 * circle, 2 * circle]);
  if (shape.name === 'capsule' && capsule) return rounded(capsule as [number, number]);
  if (shape.name === 'stairs' && stairs) return solid(stairsOf(stairs as [number, number], steps));
  if (shape.name === 'polygon' && polygon && shape.value)
    return solid(outlineAt(shape.value, name, polygon as [number, number][], problems));
  const [width = 0, height = 0] = (shape.name === 'box' && box) || [];
  return solid([rectangle(-width / 2, -height / 2, width / 2, height / 2)]);
}

/** One that is wrong is left out. So is one whose parent is unknown, as it would stand in the wrong place. */
export function collidersIn(file: JsonFile, parts: Parts, problems: Problem[]): ColliderData[] {
  return [...membersOf(nodeAt(file.root, 'colliders')).values()].flatMap((member): ColliderData[] => {
    const { name, key, value: node } = member;
    if (node?.type !== 'object') return [];
    const members = [...membersOf(node).values()];
    const shape = members.find((one) => isShapeKey(one.name));
    if (!shape) {
      // A misspelt shape is told as that.
      if (file.brokenAt === undefined && members.every((one) => Object.hasOwn(COLLIDER.shape, one.name)))
        problems.push(shapelessCollider.at(spanOf(key), { name, edit: addMember(file.text, node, 'box', [200, 40]) }));
      return [];
    }
    for (const other of members) {
      if (other === shape || !(isShapeKey(other.name) || (other.name === 'steps' && shape.name !== 'stairs'))) continue;
      const whole = spanWithComma(file.text, other.key.parent ?? other.key);
      problems.push(idleColliderKey.at(spanOf(other.key), { key: other.name, shape: shape.name, member: whole }));
    }
    const { bounce, friction, parent } = soundValuesOf(node, COLLIDER);
    const parentNode = nodeAt(node, 'parent');
    const carrier = parentNode && parent !== undefined ? parts.childAt(parentNode) : undefined;
    const shapes = shapesOf(member, shape, problems);
    if (shapes.length === 0 || (parent !== undefined && !carrier)) return [];
    return [{ name, shapes, child: carrier && parts.children.indexOf(carrier), bounce, friction }];
  });
}
