// Where actors are on the stage, through all their parents.
import type { ActorId } from '../film/film.js';
import { atan2, lengthOf, shortDegrees, TO_DEGREES } from '../math/portable.js';
import type { Vector } from '../project/catalogue.js';
import { compose, IDENTITY, invert, multiply, transformDirection, transformPoint, type Matrix } from './matrix.js';
import { storedValue } from './stored.js';
import type { World } from './world.js';

export interface Placement {
  readonly matrix: Matrix;
  readonly rotation: number;
  readonly scale: Vector;
  readonly skew: number;
}

const STAGE: Placement = { matrix: IDENTITY, rotation: 0, scale: [1, 1], skew: 0 };

export const vectorOf = ([x = 0, y = 0]: readonly number[]): Vector => [x, y];

/** Under a mirrored parent, a clockwise turn shows as an anticlockwise one. */
const handOf = ({ scale }: Placement): number => (scale[0] * scale[1] < 0 ? -1 : 1);

/** The actor, its parent, and so on up. */
export function lineageOf(world: World, id: ActorId): ActorId[] {
  const lineage = [];
  for (let next: ActorId | undefined = id; next !== undefined; next = world.live(next).parent) lineage.push(next);
  return lineage;
}

/** A relative transform property as it shows. On a bone that is the script's value with the animation on top. */
export function shownValue(world: World, id: ActorId, property: string, atMs: number): readonly number[] {
  const bone = (TRANSFORMS as readonly string[]).includes(property) ? world.childOf(id)?.bone : undefined;
  return bone === undefined
    ? storedValue(world, id, property, atMs)
    : world.posing.valueOf(world.rootOf(id), bone, property, atMs);
}

/** The value to store so that a relative transform property shows as `wanted` now. */
export function storedFor(
  world: World,
  id: ActorId,
  property: string,
  wanted: readonly number[],
  atMs: number,
): readonly number[] {
  if (world.childOf(id)?.bone === undefined) return wanted;
  const [stored, shown] = [storedValue(world, id, property, atMs), shownValue(world, id, property, atMs)];
  return wanted.map((part, i) => {
    const [own = 0, seen = 0] = [stored[i], shown[i]];
    if (Math.abs(own - seen) < 1e-9) return part;
    return property === '相对缩放比例' && seen !== 0 ? (part * own) / seen : part + own - seen;
  });
}

/** A bone that does not inherit all of its parent's transform has only its matrix to go by. */
function readOff(root: Placement, inner: Matrix): Placement {
  const [a, b, c, d] = inner;
  const hand = a * d < b * c ? -1 : 1;
  const rotation = atan2(b, a) * TO_DEGREES;
  return {
    matrix: multiply(root.matrix, inner),
    rotation: root.rotation + handOf(root) * rotation,
    scale: [root.scale[0] * lengthOf(a, b), root.scale[1] * hand * lengthOf(c, d)],
    skew: root.skew + handOf(root) * shortDegrees(atan2(-hand * c, hand * d) * TO_DEGREES - rotation),
  };
}

/** Of no actor, it is the stage's own. */
export function placementOf(world: World, id: ActorId | undefined, atMs: number): Placement {
  let [placement, root] = [STAGE, STAGE];
  for (const actor of id === undefined ? [] : lineageOf(world, id).reverse()) {
    const bone = world.childOf(actor)?.bone;
    const posed = bone === undefined ? undefined : world.posing.matrixOf(world.rootOf(actor), bone, atMs);
    if (posed && world.assetOf(actor)?.rigging?.rig.bones[bone ?? 0]?.inherit) {
      placement = readOff(root, posed);
      continue;
    }
    const shown = (property: string): readonly number[] => shownValue(world, actor, property, atMs);
    const [rotation = 0] = shown('相对旋转角度');
    const [skew = 0] = shown('相对倾斜角度');
    const scale = vectorOf(shown('相对缩放比例'));
    placement = {
      matrix: posed
        ? multiply(root.matrix, posed)
        : multiply(placement.matrix, compose(vectorOf(shown('相对位置')), rotation, scale, skew)),
      rotation: placement.rotation + handOf(placement) * rotation,
      scale: [placement.scale[0] * scale[0], placement.scale[1] * scale[1]],
      skew: placement.skew + handOf(placement) * skew,
    };
    if (!world.actor(actor).part) root = placement;
  }
  return placement;
}

/** Turns one transform property's values, and changes of them, between a parent's terms and the stage's. */
export interface Conversion {
  toStage(value: readonly number[]): readonly number[];
  fromStage(value: readonly number[]): readonly number[];
}

export const TRANSFORMS = ['相对位置', '相对旋转角度', '相对缩放比例', '相对倾斜角度'] as const;

/** With `change` it converts differences, which the parent's own position or angle does not move. */
export function conversionUnder(parent: Placement, stored: string, change = false): Conversion {
  if (stored === '相对位置') {
    const apply = change ? transformDirection : transformPoint;
    return {
      toStage: (value) => apply(parent.matrix, vectorOf(value)),
      fromStage: (value) => apply(invert(parent.matrix), vectorOf(value)),
    };
  }
  const factors = stored === '相对缩放比例' ? parent.scale : [handOf(parent)];
  const origin = change || stored === '相对缩放比例' ? 0 : stored === '相对旋转角度' ? parent.rotation : parent.skew;
  const divisor = (i: number): number => (factors[i] === 0 ? 1 : (factors[i] ?? 1));
  return {
    toStage: (value) => value.map((part, i) => origin + part * (factors[i] ?? 1)),
    fromStage: (value) => value.map((part, i) => (part - origin) / divisor(i)),
  };
}

export function conversionOf(world: World, id: ActorId, stored: string, atMs: number, change = false): Conversion {
  return conversionUnder(placementOf(world, world.live(id).parent, atMs), stored, change);
}
