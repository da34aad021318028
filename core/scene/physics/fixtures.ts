// What an actor collides with: its colliders, or else the shape that it shows.
import type { ActorId } from '../../film/film.js';
import { halfOf } from '../../math/polygon.js';
import { atan2, cos, lengthOf, sin } from '../../math/portable.js';
import type { ColliderData, Shape } from '../../physics/data.js';
import { areaOf, mapShape } from '../../physics/geometry.js';
import type { BodyPose, Fixture, Point } from '../../physics/interfaces.js';
import { propertyNamed } from '../../vocabulary/properties.js';
import { boxOf, cornersOf } from '../bounds.js';
import { compose, multiply, transformPoint, type Matrix } from '../matrix.js';
import { placementOf } from '../placement.js';
import { readNumber } from '../reading.js';
import type { World } from '../world.js';

type Surface = Pick<ColliderData, 'shapes' | 'bounce' | 'friction'>;

/** How many corners stand for half of a stretched circle. */
const HALF_ROUND = 16;
const FLOOR_DEPTH = 200;
/** Turning a shape and turning it back leaves it different by far less than this. */
const NOISE = 1e-4;

export function collidersOf(world: World, id: ActorId): ColliderData[] {
  const { part, child } = world.actor(id);
  if (part && child === undefined) return [];
  return world.assetOf(id)?.colliders?.filter((collider) => collider.child === child) ?? [];
}

function outlineOf(world: World, id: ActorId, atMs: number): Shape {
  const [{ kind, standIn }, { form, piece }] = [world.actor(id), world.live(id)];
  if (piece) return { is: 'polygon', points: piece.outline };
  const box = boxOf(world, id, atMs);
  const { x, y, width, height } = box;
  // Everything else stands within a scene's box, so it is solid only under its lower edge.
  if (kind === '场景' || standIn?.look === 'scene')
    return { is: 'polygon', points: cornersOf({ x, y: y + height, width, height: FLOOR_DEPTH }) };
  if (kind === '形状' && form === '圆形') return { is: 'circle', centre: [0, 0], radius: width / 2 };
  const corners = cornersOf(box);
  const isTriangle = kind === '形状' && form === '三角形';
  return { is: 'polygon', points: isTriangle ? [[x + width / 2, y], ...corners.slice(2)] : corners };
}

function surfacesOf(world: World, id: ActorId, atMs: number): Surface[] {
  const solid = world.live(id).piece?.solid;
  if (solid?.length) return [{ shapes: solid }];
  const own = collidersOf(world, id);
  const hasColliders = own.length > 0 || (!world.actor(id).part && world.assetOf(id)?.colliders?.length);
  return hasColliders ? own : [{ shapes: [outlineOf(world, id, atMs)] }];
}

function cornersAround(shape: Shape): readonly Point[] {
  if (shape.is === 'polygon') return shape.points;
  const [from, to] = shape.is === 'circle' ? [shape.centre, shape.centre] : [shape.from, shape.to];
  const start = atan2(to[1] - from[1], to[0] - from[0]) - Math.PI / 2;
  return [to, from].flatMap(([x, y], end) =>
    Array.from({ length: HALF_ROUND + (shape.is === 'capsule' ? 1 : 0) }, (_, i): Point => {
      const angle = start + Math.PI * (end + i / HALF_ROUND);
      return [x + shape.radius * cos(angle), y + shape.radius * sin(angle)];
    }),
  );
}

function transformed(shape: Shape, matrix: Matrix): Shape {
  const [a, b, c, d] = matrix;
  const scale = lengthOf(a, b);
  const staysRound = Math.abs(scale - lengthOf(c, d)) + Math.abs(a * c + b * d) < NOISE;
  const own: Shape = staysRound ? shape : { is: 'polygon', points: cornersAround(shape) };
  return mapShape(own, (point) => transformPoint(matrix, point), scale);
}

/** What is solid of some actors that are being cut, on the stage. It is empty where only their boxes are known. */
export function solidOf(world: World, sources: readonly ActorId[], atMs: number): Shape[] {
  const isKnown = (id: ActorId): boolean =>
    world.actor(id).kind === '形状' ||
    !!world.live(id).piece ||
    (world.actor(id).kind !== '场景' && collidersOf(world, id).length > 0);
  if (!sources.every(isKnown)) return [];
  return fixturesOf(world, sources, { position: [0, 0], angle: 0 }, atMs).map(({ shape }) => shape);
}

/** The parts of some shapes that lie within a piece's outline, which is about its origin, as they then are too. */
export function solidWithin(shapes: readonly Shape[], outline: readonly Point[], origin: Point): Shape[] {
  return shapes.flatMap((shape) => {
    let points = cornersAround(shape).map(([x, y]): Point => [x - origin[0], y - origin[1]]);
    outline.forEach(([x, y], i) => {
      const [toX, toY] = outline[(i + 1) % outline.length] ?? [x, y];
      const side = (point: Point): number => (point[1] - y) * (toX - x) - (point[0] - x) * (toY - y);
      points = halfOf(points, (point) => side(point) * Math.sign(side([0, 0])));
    });
    const part: Shape = { is: 'polygon', points };
    return areaOf(part) > 1 ? [part] : [];
  });
}

/** The script's word comes first, on the actor or on its root, and then actor.json's. */
function materialOf(world: World, id: ActorId, name: string, own: number | undefined, atMs: number): number {
  const written = [id, world.rootOf(id)].find((actor) => world.live(actor).tracks[name]);
  return written === undefined && own !== undefined ? own : readNumber(world, written ?? id, name, atMs);
}

const leaning = (name: string, value: number): number => Math.sign(value - Number(propertyNamed(name).initial));

/** Of an actor and the children that are one body with it, in that body's axes: scaled and mirrored, but not turned. */
export function fixturesOf(world: World, ids: readonly ActorId[], pose: BodyPose, atMs: number): Fixture[] {
  const [x, y] = pose.position;
  const toBody = multiply(compose([0, 0], (-pose.angle * 180) / Math.PI, [1, 1]), [1, 0, 0, 1, -x, -y]);
  return ids.flatMap((id) => {
    const matrix = multiply(toBody, placementOf(world, id, atMs).matrix);
    return surfacesOf(world, id, atMs).flatMap((surface) => {
      const bounce = materialOf(world, id, '弹性', surface.bounce, atMs);
      const friction = materialOf(world, id, '摩擦', surface.friction, atMs);
      // A value that somebody chose wins over the usual one, so one sentence makes a ball bouncy or a floor icy.
      const leans = { bounce: leaning('弹性', bounce), friction: Math.min(0, leaning('摩擦', friction)) };
      return surface.shapes.map((shape) => ({ shape: transformed(shape, matrix), bounce, friction, leans }));
    });
  });
}

function numbersOf({ shape, bounce, friction }: Fixture): number[] {
  if (shape.is === 'polygon') return [bounce, friction, ...shape.points.flat()];
  return [bounce, friction, shape.radius, ...(shape.is === 'circle' ? shape.centre : [...shape.from, ...shape.to])];
}

export function areAlike(first: readonly Fixture[], second: readonly Fixture[]): boolean {
  const [some, others] = [first.flatMap(numbersOf), second.flatMap(numbersOf)];
  return some.length === others.length && some.every((value, i) => Math.abs(value - (others[i] ?? 0)) < NOISE);
}
