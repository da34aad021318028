// Where actors are on the stage, through all their parents.
import type { ActorId } from '../film/film.js';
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

/** Of no actor, it is the stage's own. */
export function placementOf(world: World, id: ActorId | undefined, atMs: number): Placement {
  let placement = STAGE;
  for (const actor of id === undefined ? [] : lineageOf(world, id).reverse()) {
    const stored = (property: string): readonly number[] => storedValue(world, actor, property, atMs);
    const [rotation = 0] = stored('相对旋转角度');
    const [skew = 0] = stored('相对倾斜角度');
    const scale = vectorOf(stored('相对缩放比例'));
    placement = {
      matrix: multiply(placement.matrix, compose(vectorOf(stored('相对位置')), rotation, scale, skew)),
      rotation: placement.rotation + handOf(placement) * rotation,
      scale: [placement.scale[0] * scale[0], placement.scale[1] * scale[1]],
      skew: placement.skew + handOf(placement) * skew,
    };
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
