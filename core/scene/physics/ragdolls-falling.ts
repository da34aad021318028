// 布娃娃: hands a character over to physics and back, and keeps its position under its body.
import { mix } from '../../math/numbers.js';
import { lengthOf } from '../../math/portable.js';
import type { Point, Space } from '../../physics/interfaces.js';
import {
  driveCollapse,
  footingOf,
  publishCollapse,
  startCollapse,
  type Collapse,
} from '../../physics/ragdoll/collapse.js';
import { removeDoll, stateOf, type Move } from '../../physics/ragdoll/doll.js';
import type { Bone } from '../../physics/ragdoll/frames.js';
import type { Matrix } from '../matrix.js';
import { conversionOf } from '../placement.js';
import { STEP_SECONDS, type Stride } from '../steps.js';
import { putTrack, storedValue } from '../stored.js';
import { setTrack, still } from '../track.js';
import type { Subject } from './ragdolls-subject.js';

export interface Fall extends Collapse {
  /** The actor's matrix as the last step left it. Any other is the script's doing. */
  readonly matrix: Matrix;
  /** Whether the actor's position has yet to come to rest under the body. */
  readonly isSettling: boolean;
}

/** How much of its way to the footing the position goes in a step. The ground under the hips jumps on stairs. */
const CATCH_UP = 0.2;
const SETTLED = 0.05;

/** `arrival` is the character's velocity at the moment when the script let it fall, which may lie between two steps. */
export function beforeFall(
  subject: Subject,
  space: Space,
  former: Fall | undefined,
  stride: Stride,
  arrival?: Point,
): Fall {
  const owner = subject.ownerAt(stride.fromMs);
  const [matrix, rising] = [subject.matrixAt(stride.fromMs), !subject.wantsLimp];
  const isMoved = former?.matrix.some((part, i) => Math.abs(part - (matrix[i] ?? 0)) > (i < 4 ? 1e-6 : 0.01));
  let collapse: Collapse | undefined = former;
  if (!collapse) collapse = startCollapse(space, owner, withMomentum(subject, stride, arrival), false);
  else if (!rising && (collapse.rising || isMoved)) {
    const move = subject.shown(stride, { former: collapse.rising ? undefined : former?.matrix });
    removeDoll(space, collapse.doll);
    collapse = startCollapse(space, owner, move, true);
  }
  const gravity = subject.gravityAt(stride.fromMs);
  const step = { rising, gravity, seconds: STEP_SECONDS, animated: (): Bone[] => subject.animatedAt(stride.toMs) };
  return { ...driveCollapse(space, owner, collapse, step), matrix, isSettling: false };
}

/** A run that ends just as the character falls still throws it forward, as does one that physics wrote. */
function withMomentum(subject: Subject, stride: Stride, arrival: Point | undefined): Move {
  const move = subject.shown(stride);
  if (!arrival) return move;
  const [now, later] = [subject.matrixAt(stride.fromMs), subject.matrixAt(stride.toMs)];
  const [x, y] = [arrival[0] * STEP_SECONDS - (later[4] - now[4]), arrival[1] * STEP_SECONDS - (later[5] - now[5])];
  return { ...move, to: move.to.map((bone) => ({ ...bone, x: bone.x + x, y: bone.y + y })) };
}

/** Gives nothing once the character is back in its animation. */
export function afterFall(subject: Subject, space: Space, fall: Fall, { fromMs, toMs }: Stride): Fall | undefined {
  const { world, id } = subject;
  if (fall.rising && fall.progress[0] === 0) {
    removeDoll(space, fall.doll);
    world.change(id, { limp: undefined, flinch: undefined });
    return undefined;
  }
  // A limb's deflection stays as it was until the ragdoll has taken over from it.
  const flinch = fall.progress[0] === 1 ? undefined : world.live(id).flinch;
  world.change(id, { limp: { ...publishCollapse(space, fall), fromMs, toMs }, flinch });
  const [hips] = fall.doll;
  if (fall.rising || !hips || hips.pin) return { ...fall, matrix: subject.matrixAt(toMs) };
  const { position, before } = stateOf(space, hips);
  const footing = footingOf(space, subject.ownerAt(fromMs), fall);
  const [x, y] = [fall.matrix[4] + position[0] - before.position[0], fall.matrix[5] + position[1] - before.position[1]];
  // Hips that sink to the floor do not take the position through it.
  const start = Math.min(y, Math.max(footing[1], fall.matrix[5]));
  moveTo(subject, [mix(x, footing[0], CATCH_UP), mix(start, footing[1], CATCH_UP)], { fromMs, toMs });
  const isSettling = lengthOf(footing[0] - x, footing[1] - start) > SETTLED;
  return { ...fall, matrix: subject.matrixAt(toMs), isSettling };
}

function moveTo({ world, id }: Subject, point: Point, { fromMs, toMs }: Stride): void {
  const from = storedValue(world, id, '相对位置', fromMs);
  const to = conversionOf(world, id, '相对位置', toMs).fromStage(point);
  const timing = { startMs: fromMs, durationMs: toMs - fromMs, cutMs: toMs, tween: '线性' } as const;
  putTrack(world, id, '相对位置', setTrack(still(from), from, to, timing));
}
