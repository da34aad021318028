// Bones and bodies on the stage, each as a rigid frame. What a bone has beyond that (scale, shear, a mirror) is its form.
import { mix } from '../../math/numbers.js';
import { atan2, cos, shortRadians, sin } from '../../math/portable.js';
import type { Point } from '../interfaces.js';

/** In a canvas's order: x' = a·x + c·y + e, y' = b·x + d·y + f. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface Bone extends Frame {
  /** The bone's own axes within its frame. */
  readonly form: readonly [a: number, b: number, c: number, d: number];
}

export function pointIn({ x, y, angle }: Frame, [alongX, alongY]: Point): Point {
  const [cosine, sine] = [cos(angle), sin(angle)];
  return [x + cosine * alongX - sine * alongY, y + sine * alongX + cosine * alongY];
}

export function pointFrom({ x, y, angle }: Frame, [stageX, stageY]: Point): Point {
  return pointIn({ x: 0, y: 0, angle: -angle }, [stageX - x, stageY - y]);
}

/** Where a frame that is given within another one lies. */
export function frameIn(outer: Frame, inner: Frame): Frame {
  const [x, y] = pointIn(outer, [inner.x, inner.y]);
  return { x, y, angle: outer.angle + inner.angle };
}

export function frameFrom(outer: Frame, frame: Frame): Frame {
  const [x, y] = pointFrom(outer, [frame.x, frame.y]);
  return { x, y, angle: frame.angle - outer.angle };
}

/** Turns the short way round. */
export function mixFrames(from: Frame, to: Frame, share: number): Frame {
  const angle = from.angle + shortRadians(to.angle - from.angle) * share;
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), angle };
}

/** A point in a bone's own axes, on the stage. */
export function pointOn(bone: Bone, [x, y]: Point): Point {
  const [a, b, c, d] = bone.form;
  return pointIn(bone, [a * x + c * y, b * x + d * y]);
}

/** Negative if the bone's angles run against the stage's. */
export const areaOf = ({ form: [a, b, c, d] }: Bone): number => a * d - b * c;

/** A skeleton's world matrices, whose y points up, under the matrix of its actor. */
export function bonesOn([a, b, c, d, e, f]: Affine, matrices: Float64Array): Bone[] {
  const bones: Bone[] = [];
  const across = (x: number, y: number): Point => [a * x - c * y, b * x - d * y];
  for (let at = 0; at < matrices.length; at += 6) {
    const [xx, xy] = across(matrices[at]!, matrices[at + 2]!);
    const [yx, yy] = across(matrices[at + 1]!, matrices[at + 3]!);
    const [x, y] = across(matrices[at + 4]!, matrices[at + 5]!);
    const angle = atan2(xy, xx);
    const [cosine, sine] = [cos(angle), sin(angle)];
    const form = [cosine * xx + sine * xy, 0, cosine * yx + sine * yy, cosine * yy - sine * yx] as const;
    bones.push({ x: x + e, y: y + f, angle, form });
  }
  return bones;
}

/** The world matrix that shows a bone so, in a skeleton's order. `back` leads from the stage to the actor. */
export function matrixFor([a, b, c, d, e, f]: Affine, bone: Bone): Affine {
  const axes = { x: 0, y: 0, angle: bone.angle };
  const across = ([x, y]: Point): Point => [a * x + c * y, -(b * x + d * y)];
  const [xx, xy] = across(pointIn(axes, [bone.form[0], bone.form[1]]));
  const [yx, yy] = across(pointIn(axes, [bone.form[2], bone.form[3]]));
  const [x, y] = across([bone.x, bone.y]);
  return [xx, yx, xy, yy, x + e, y - f];
}
