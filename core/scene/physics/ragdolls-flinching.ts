// 物理权重 and 冲量 on a character that goes on animating, and the bones that its table gives to one side for good.
import { clamp, lengthOf } from '../../math/portable.js';
import type { Space } from '../../physics/interfaces.js';
import type { Blow } from '../../physics/ragdoll/collapse.js';
import { removeDoll, type Move } from '../../physics/ragdoll/doll.js';
import { AT_REST } from '../../physics/ragdoll/flinch.js';
import { drivePushers, removePushers } from '../../physics/ragdoll/pushers.js';
import {
  deflectionsOf,
  driveReaction,
  startReaction,
  strikeReaction,
  type Reaction,
} from '../../physics/ragdoll/reaction.js';
import { invert, type Matrix } from '../matrix.js';
import { STEP_SECONDS, type Stride } from '../steps.js';
import type { Subject } from './ragdolls-subject.js';

export interface Flinch extends Reaction {
  /** For each row, how much of its body's pose shows, and until when a blow lends it a weight. */
  readonly weights: readonly number[];
  readonly struckUntil: readonly number[];
  /** The actor's matrix when the bodies were made, and at the end of the last step. */
  readonly made: Matrix;
  readonly matrix: Matrix;
  readonly mass: number;
}

/** A blow to a bone with no 物理权重 gives its limb to physics for so long, the last of which is a fade. */
const STRUCK_MS = 2000;
const FADE_MS = 600;
/** An actor that is this far from where it was expected has been put there, which swings nothing. */
const JUMP = 48;

export function beforeFlinch(
  subject: Subject,
  space: () => Space,
  blows: readonly Blow[],
  former: Flinch | undefined,
  stride: Stride,
): Flinch | undefined {
  const { fromMs, toMs } = stride;
  const slack = subject.weightsAt(fromMs);
  if (!former && blows.length === 0 && !subject.hasPushers && slack.every((weight) => weight === 0)) return undefined;
  const owner = subject.ownerAt(fromMs);
  const { table } = owner;
  const struckUntil = table.rows.map((_, row) => former?.struckUntil[row] ?? 0);
  for (const { row } of blows)
    for (const each of slack[row] === 0 ? table.under(table.limbOf(row)) : [])
      if (table.rows[each]?.binding.drive === 'both' && slack[each] === 0) struckUntil[each] = fromMs + STRUCK_MS;
  const pace = (toMs - fromMs) / Math.max(1, table.physique.blendMs);
  const weights = slack.map((own, row) => {
    const [wanted, was = 0] = [
      Math.max(own, clamp(((struckUntil[row] ?? 0) - toMs) / FADE_MS, 0, 1)),
      former?.weights[row],
    ];
    // A new body starts where its bone is, so it can show at once.
    return was === 0 ? wanted : clamp(wanted, was - pace, was + pace);
  });
  const rows = weights.flatMap((weight, row) => (weight > 0 || (former?.weights[row] ?? 0) > 0 ? [row] : []));
  const matrix = subject.matrixAt(fromMs);
  const fits = former?.mass === owner.mass && stillFits(former, matrix);
  const isKept = fits && former.doll.map(({ row }) => row).join() === rows.join();
  const move = isKept && !subject.hasPushers ? undefined : subject.animated(stride);
  if (!fits) removePushers(space(), owner);
  if (former && !isKept) removeDoll(space(), former.doll);
  if (move) drivePushers(space(), owner, move);
  const started = isKept
    ? former
    : startReaction(space(), owner, rows, subject.shown(stride, { isWhole: true }), move as Move);
  const gravity = subject.gravityAt(fromMs);
  const step = { to: move?.to ?? subject.animatedAt(toMs), seconds: STEP_SECONDS };
  const reaction = driveReaction(space(), started, step, (row) => slack[row] ?? 0, gravity);
  for (const blow of blows) strikeReaction(space(), owner, reaction, blow);
  const made = fits ? former.made : matrix;
  return { ...reaction, weights, struckUntil, made, matrix: subject.matrixAt(toMs), mass: owner.mass };
}

/** Whether bodies that were made for the actor as it was will do for it now. */
function stillFits({ made, matrix }: Flinch, now: Matrix): boolean {
  const sizeOf = ([a, b, c, d]: Matrix): number[] => [lengthOf(a, b), lengthOf(c, d), a * d - b * c];
  const [was, is] = [sizeOf(made), sizeOf(now)];
  const turned = lengthOf(now[0] - matrix[0], now[1] - matrix[1]);
  return (
    was.every((size, i) => Math.abs(size - (is[i] ?? 0)) <= 0.02 * Math.abs(size)) &&
    turned <= 0.5 * (is[0] ?? 0) &&
    lengthOf(now[4] - matrix[4], now[5] - matrix[5]) < JUMP
  );
}

/** Gives nothing once no body is left. */
export function afterFlinch(subject: Subject, space: Space, flinch: Flinch, stride: Stride): Flinch | undefined {
  const { world, id } = subject;
  const former = world.live(id).flinch;
  const deflections = deflectionsOf(space, subject.table, flinch, invert(flinch.matrix));
  const bones = flinch.doll.map(({ binding: { bone }, row }, i) => {
    const after = { ...AT_REST, ...deflections[i], weight: flinch.weights[row] ?? 0 };
    const before = former?.bones.find((each) => each.bone === bone)?.after ?? { ...AT_REST, weight: after.weight };
    return { bone, before, after };
  });
  const { fromMs, toMs } = stride;
  if (former ?? bones.length > 0) world.change(id, { flinch: bones.length > 0 ? { fromMs, toMs, bones } : undefined });
  return bones.length > 0 || subject.hasPushers ? flinch : undefined;
}

export function endFlinch(subject: Subject, space: Space, { doll }: Flinch): void {
  removeDoll(space, doll);
  removePushers(space, subject);
}
