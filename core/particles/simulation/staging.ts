// In stage space a particle moves in the actor's space as it was at its birth, and is carried from there to the stage.
import { atan2, cos, lengthOf, sin, TO_DEGREES, TO_RADIANS } from '../../math/portable.js';
import { invert, transformDirection, type Matrix } from '../../scene/matrix.js';
import type { Point } from '../data.js';
import type { SystemFrame } from '../frame.js';

/** Gravity keeps the stage's direction, so that smoke rises from a tilted torch. It grows with the actor's size. */
export function gravityWithin(origin: Matrix, gravity: Point): Point {
  const [x, y] = transformDirection(invert(origin), gravity);
  const scale = Math.sqrt(Math.abs(origin[0] * origin[3] - origin[1] * origin[2]));
  return [x * scale, y * scale];
}

type Placed = Readonly<Record<'x' | 'y' | 'rotation', Float64Array>>;

/** Carries a place and a turn, and the scales along and across that turn. A mirror makes the second negative. */
function carry(
  origin: Matrix,
  placed: Placed,
  at: number,
  along: Float64Array | undefined,
  across: Float64Array,
): void {
  const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f } = origin;
  const x = placed.x[at]!;
  const y = placed.y[at]!;
  placed.x[at] = a * x + c * y + e;
  placed.y[at] = b * x + d * y + f;
  let scale = a;
  if (b !== 0 || c !== 0 || a !== d || a < 0) {
    const cosine = cos(placed.rotation[at]! * TO_RADIANS);
    const sine = sin(placed.rotation[at]! * TO_RADIANS);
    scale = lengthOf(a * cosine + c * sine, b * cosine + d * sine);
    placed.rotation[at] = atan2(b * cosine + d * sine, a * cosine + c * sine) * TO_DEGREES;
  }
  if (along) along[at]! *= scale;
  across[at]! *= scale === 0 ? 0 : (a * d - b * c) / scale;
}

/** Carries one particle of a frame, and so many bones of its trail. */
export function carryToStage(origin: Matrix, frame: SystemFrame, at: number, bones: number): void {
  const { trails } = frame;
  carry(origin, frame, at, frame.scaleX, frame.scaleY);
  for (let bone = 0; bone < bones; bone++) carry(origin, trails, at * trails.stride + bone, undefined, trails.width);
}
