// A physique for any rig, from its bones, its pictures and its clips.
import { clamp, pow } from '../../math/portable.js';
import { A, B, C, D, MATRIX_SIZE, TINY } from '../../rig/bones.js';
import { isWithin, legOf, restOf, spanOf } from '../../rig/legs.js';
import type { Rig } from '../../rig/rig.js';
import type { Binding, Physique, Point } from '../data.js';
import { Anatomy, hipsOf } from './anatomy.js';
import { type Capsule, capsuleAround, distanceOf, fleshOf, gapTo, inWorld, originOf, type Picture } from './flesh.js';
import { limitsOf } from './limits.js';

export const USUAL = { blendMs: 100, stiffness: 0.5, damping: 8, steepestDegrees: 50 } as const;

/** As a share of the figure's size. A thinner limb slips into cracks. */
const THINNEST = 0.018;
/** Masses lie closer together than areas do, as a solver cannot hold a heavy body by a very light one. */
const [EVENNESS, LIGHTEST] = [0.6, 0.15];

/** A tail is mostly fur: this much as heavy as it looks, and at most this much as thick as a joint of it is long. */
const [TAIL_WEIGHT, TAIL_GIRTH] = [0.4, 0.6];

/** What a writer has decided. */
export interface Wishes {
  /** The bones that get a body, or get none, whatever they look like. */
  readonly bound?: ReadonlyMap<number, boolean>;
  readonly feet?: readonly number[];
  readonly hips?: number;
}

const tenths = (value: number): number => Math.round(value * 10) / 10 + 0;

const nextOf = (rig: Rig, bones: readonly number[], bone: number): number | undefined =>
  bones.find((other) => other !== bone && isWithin(rig, other, bone));

function inBone(rest: Float64Array, bone: number, { from, to, radius }: Capsule): Capsule {
  const m = rest.subarray(bone * MATRIX_SIZE);
  const determinant = m[A]! * m[D]! - m[B]! * m[C]!;
  if (!(Math.abs(determinant) > TINY)) return { from: [0, 0], to: [0, 0], radius: Math.max(1, tenths(radius)) };
  const [x, y] = originOf(rest, bone);
  const local = (point: Point): Point => [
    tenths((m[D]! * (point[0] - x) - m[B]! * (point[1] - y)) / determinant),
    tenths((m[A]! * (point[1] - y) - m[C]! * (point[0] - x)) / determinant),
  ];
  return { from: local(from), to: local(to), radius: Math.max(1, tenths(radius / Math.sqrt(Math.abs(determinant)))) };
}

/** In the rig's axes, with `from` the end that is nearer to the joint. */
function capsulesOf(anatomy: Anatomy, bones: readonly number[]): Capsule[] {
  const { rig, size, kinds } = anatomy;
  const rest = restOf(rig);
  const fitted = bones.map((bone) => capsuleAround(anatomy.specksOf(bone, bones)));
  return bones.map((bone, row) => {
    const origin = originOf(rest, bone);
    // A pelvis often has no picture, and is as wide as what starts from it.
    const around = fitted.filter(
      (other, i) => other && isWithin(rig, bones[i]!, bone) && gapTo(other, origin) < size / 10,
    );
    const { from, to, radius } = fitted[row] ?? {
      from: origin,
      to: row > 0 && rig.data.skins.length > 0 ? inWorld(rest, bone, [rig.data.bones[bone]!.length, 0]) : origin,
      radius: row > 0 ? 0 : 0.8 * Math.max(size / 20, ...around.map((other) => other!.radius)),
    };
    const isReversed = distanceOf(origin, to) < distanceOf(origin, from);
    const next = nextOf(rig, bones, bone);
    const length = Math.max(rig.data.bones[bone]!.length, next === undefined ? 0 : spanOf(rest, bone, next));
    const girth = kinds[bone] === 'tail' && length > 0 ? Math.min(radius, length * TAIL_GIRTH) : radius;
    return { from: isReversed ? to : from, to: isReversed ? from : to, radius: Math.max(girth, size * THINNEST) };
  });
}

/** Each bone comes after those above it, and the hub's tree comes first. */
function inOrder({ rig, hub }: Anatomy, bones: readonly number[]): number[] {
  const sorted = bones.toSorted((a, b) => a - b);
  const top = sorted.find((bone) => isWithin(rig, hub, bone)) ?? hub;
  return [...sorted.filter((bone) => isWithin(rig, bone, top)), ...sorted.filter((bone) => !isWithin(rig, bone, top))];
}

function bindingsOf(anatomy: Anatomy, bones: readonly number[], capsules: readonly Capsule[]): Binding[] {
  const { rig } = anatomy;
  const rest = restOf(rig);
  const bulks = capsules.map(({ from, to, radius }, row) => {
    const area = radius * (2 * distanceOf(from, to) + Math.PI * radius);
    return pow(area, EVENNESS) * (anatomy.kinds[bones[row]!] === 'tail' ? TAIL_WEIGHT : 1);
  });
  const masses = bulks.map((bulk) => Math.max(bulk, LIGHTEST * Math.max(...bulks)));
  const total = masses.reduce((sum, mass) => sum + mass, 0);
  return bones.map((bone, row): Binding => {
    const [earlier, capsule] = [bones.slice(0, row), capsules[row]!];
    const above = earlier.findLast((other) => isWithin(rig, bone, other));
    const gaps = earlier.map((_, i) => gapTo(capsules[i]!, originOf(rest, bone)));
    const joinedTo = above === undefined ? earlier[gaps.indexOf(Math.min(...gaps))] : undefined;
    const next = nextOf(rig, bones, bone);
    const partner = above ?? joinedTo;
    const end = next === undefined ? capsule.to : originOf(rest, next);
    return {
      bone,
      ...(joinedTo !== undefined && { joinedTo }),
      drive: 'both',
      ...inBone(rest, bone, capsule),
      share: masses[row]! / total || 1 / bones.length,
      ...(partner === undefined ? { least: -180, most: 180 } : limitsOf(anatomy, bone, partner, end)),
      stiffness: USUAL.stiffness,
      damping: USUAL.damping,
    };
  });
}

function controllerOf(
  { rig, size }: Anatomy,
  capsules: readonly Capsule[],
  feet: readonly number[],
): Physique['capsule'] {
  const top = Math.max(0, ...capsules.map(({ from, to, radius }) => Math.max(from[1], to[1]) + radius));
  const height = Math.max(top, size / 2, 8);
  const leg = Math.max(0, ...feet.map((foot) => legOf(rig, foot)?.length ?? 0));
  return {
    radius: Math.round(clamp(Math.max(0, ...capsules.map(({ radius }) => radius)), height * 0.12, height * 0.25)),
    height: Math.round(height),
    stepHeight: Math.round(clamp(leg / 2, height * 0.18, height * 0.3)),
    steepestDegrees: USUAL.steepestDegrees,
  };
}

export function derivePhysique(rig: Rig, pictures: readonly Picture[] = [], wishes: Wishes = {}): Physique {
  const anatomy = new Anatomy(rig, fleshOf(rig, pictures));
  const main = anatomy.mainBones();
  const wanted = new Set([...main, ...(wishes.bound?.keys() ?? [])]);
  const bones = inOrder(
    anatomy,
    [...wanted].filter((bone) => wishes.bound?.get(bone) !== false),
  );
  const feet = wishes.feet ?? anatomy.feet;
  const capsules = capsulesOf(anatomy, bones);
  return {
    bindings: bindingsOf(anatomy, bones, capsules),
    blendMs: USUAL.blendMs,
    feet,
    hips: wishes.hips ?? hipsOf(rig, feet) ?? anatomy.hub,
    capsule: controllerOf(
      anatomy,
      wishes.bound?.size ? capsulesOf(anatomy, main) : capsules,
      feet.length > 0 ? feet : anatomy.feet,
    ),
  };
}
