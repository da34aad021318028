// The second stage of a frame: poses mixed, added, or either through a mask. Bones that are 0 in `active` are skipped.
import { clamp, shortDegrees } from '../math/portable.js';
import { FIELDS } from './data.js';
import type { Mask } from './masks.js';
import { BONE_SIZE, CONSTRAINT_SIZE, ROTATION, SCALE_X, SCALE_Y, perRig, type Pose, type Rig } from './rig.js';

/** The weight from which the other pose's choices are taken. */
const SWITCH = 0.5;

/** Where the mixes lie that mean nothing outside 0 to 1. */
const sharesOf = perRig(({ data, constraintsAt }) =>
  Int32Array.from(
    data.constraints.flatMap(({ is }, i) =>
      is === 'ik' || is === 'physics' ? [constraintsAt + i * CONSTRAINT_SIZE + FIELDS[is].indexOf('mix')] : [],
    ),
  ),
);

/**
 * A draw order has to list every slot once, so it cannot switch place by place. The slots that switch take their
 * depths in `other`, and the rest keep their own order in the gaps.
 */
function switchOrder(rig: Rig, into: Int32Array, other: Int32Array, weight: number, mask: Mask | undefined): void {
  const { orderAt, switchesAt } = rig;
  let kept = orderAt;
  for (let at = orderAt; at < switchesAt; at++) {
    if (weight * (mask ? mask.choices[orderAt + into[at]!]! : 1) < SWITCH) into[kept++] = into[at]!;
  }
  if (kept === switchesAt) return;
  for (let at = switchesAt - 1; at >= orderAt; at--) {
    const stays = weight * (mask ? mask.choices[orderAt + other[at]!]! : 1) < SWITCH;
    into[at] = stays ? into[--kept]! : other[at]!;
  }
}

/** With a reference, only the choices that differ from it are taken. */
function switchChoices(
  rig: Rig,
  into: Int32Array,
  other: Int32Array,
  reference: Int32Array | undefined,
  weight: number,
  mask: Mask | undefined,
): void {
  let reorders = false;
  for (let at = 0; at < into.length; at++) {
    if (reference !== undefined && reference[at] === other[at]) continue;
    if (at >= rig.orderAt && at < rig.switchesAt) reorders = true;
    else if (weight * (mask ? mask.choices[at]! : 1) >= SWITCH) into[at] = other[at]!;
  }
  if (reorders) switchOrder(rig, into, other, weight, mask);
}

/**
 * In degrees, for a blend that lasts. The short way flips whenever two clips pass half a turn apart, which would show
 * in every cycle, so up to this gap a bone goes the way that its keys count.
 */
export const LASTING_TURN = 270;

/**
 * Moves `into` towards `other`, by a weight from 0 to 1. Choices switch at one half.
 * A bone whose angles are more than `longestTurn` apart turns the short way.
 */
export function blend(
  rig: Rig,
  into: Pose,
  other: Pose,
  weight: number,
  mask?: Mask,
  active?: Uint8Array,
  longestTurn = 180,
): void {
  if (!(weight > 0) || into === other) return;
  const own = into.numbers;
  const theirs = other.numbers;
  for (let at = 0; at < own.length; at++) {
    const isBone = at < rig.slotsAt;
    if (isBone && active !== undefined && active[(at / BONE_SIZE) | 0] === 0) continue;
    const share = weight * (mask ? mask.numbers[at]! : 1);
    const gap = theirs[at]! - own[at]!;
    if (share >= 1) own[at] = theirs[at]!;
    else
      own[at]! +=
        share * (isBone && at % BONE_SIZE === ROTATION && Math.abs(gap) >= longestTurn ? shortDegrees(gap) : gap);
  }
  switchChoices(rig, into.choices, other.choices, undefined, weight, mask);
}

/**
 * Adds to `into` how `other` differs from `reference`. Scales multiply, so that a mirrored bone grows as any other.
 * A choice is taken where it differs from the reference's, from a weight of one half.
 */
export function addPose(
  rig: Rig,
  into: Pose,
  other: Pose,
  reference: Pose,
  weight: number,
  mask?: Mask,
  active?: Uint8Array,
): void {
  const own = into.numbers;
  for (let at = 0; at < own.length; at++) {
    const field = at < rig.slotsAt ? at % BONE_SIZE : -1;
    if (field >= 0 && active !== undefined && active[(at / BONE_SIZE) | 0] === 0) continue;
    const base = reference.numbers[at]!;
    let gap = other.numbers[at]! - base;
    if (field === ROTATION) gap = shortDegrees(gap);
    else if ((field === SCALE_X || field === SCALE_Y) && base !== 0) gap *= own[at]! / base;
    own[at]! += gap * (weight * (mask ? mask.numbers[at]! : 1));
  }
  const shares = sharesOf(rig);
  for (let i = 0; i < shares.length; i++) own[shares[i]!] = clamp(own[shares[i]!]!, 0, 1);
  switchChoices(rig, into.choices, other.choices, reference.choices, weight, mask);
}
