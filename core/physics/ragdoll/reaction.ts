// Limbs under physics while the rest animates. Springs draw each body to where the animation has it.
import { exp, shortRadians } from '../../math/portable.js';
import type { BodyMotion, Point, Space } from '../interfaces.js';
import type { Blow } from './collapse.js';
import {
  buildDoll,
  frameOf,
  kick,
  motionBetween,
  placeOf,
  stateOf,
  submitPins,
  type Doll,
  type Move,
  type Owner,
} from './doll.js';
import type { Deflection } from './flinch.js';
import { pointIn, type Affine, type Frame } from './frames.js';
import type { Table } from './table.js';

export interface Reaction {
  readonly doll: Doll;
  /** For each member, where the animation had it at the end of the last step, and how it came there. */
  readonly targets: readonly { readonly frame: Frame; readonly motion: BodyMotion }[];
}

/** The spring of a stiffness of 1, per second squared. With a damping of 8 it swings back once or twice. */
const FIRMEST = 180;
/** A limb is lighter than its character, so a blow moves it faster, but by no more than this. */
const LIVELIEST = 2.5;

/** `bodies` is how the bodies stand and move, and `animated` how the animation does. */
export function startReaction(
  space: Space,
  owner: Owner,
  rows: readonly number[],
  bodies: Move,
  animated: Move,
): Reaction {
  // An animated foot stands a little in the floor, which would squeeze it out, and what rubs on the floor would stick.
  const doll = buildDoll(space, { ...owner, friction: 0 }, rows, bodies, (row) => ({
    gravityScale: 0,
    passesGround: owner.table.rows[row]!.isLeg || owner.table.rows[row]!.base < 0,
  }));
  const targets = doll.map((member) => {
    const frame = placeOf(member, animated.from);
    return { frame, motion: motionBetween(member, frame, placeOf(member, animated.to), animated.seconds) };
  });
  return { doll, targets };
}

/**
 * Readies the next step. A row's slack, from 0 to 1, is how much of its weight and inertia it is left with. With none,
 * it keeps exactly to the animation until something strikes it.
 */
export function driveReaction(
  space: Space,
  { doll, targets }: Reaction,
  { to, seconds }: Omit<Move, 'from'>,
  slackOf: (row: number) => number,
  gravity: Point,
): Reaction {
  submitPins(space, doll, to);
  const next = doll.map((member, i) => {
    const [former, frame, state] = [targets[i]!, placeOf(member, to), stateOf(space, member)];
    const motion = motionBetween(member, former.frame, frame, seconds);
    const [slack, spring] = [slackOf(member.row), FIRMEST * member.binding.stiffness];
    const kept = exp(-member.binding.damping * seconds);
    const drawn = (own: number, was: number, wanted: number, gap: number, fall: number): number =>
      wanted + kept * (own + (1 - slack) * (wanted - was) - wanted) + seconds * (spring * gap + slack * fall);
    const centre = pointIn(former.frame, member.centre);
    const along = (axis: 0 | 1): number =>
      drawn(
        state.velocity[axis],
        former.motion.velocity[axis],
        motion.velocity[axis],
        centre[axis] - state.centre[axis],
        gravity[axis],
      );
    const spin = drawn(state.spin, former.motion.spin, motion.spin, shortRadians(former.frame.angle - state.angle), 0);
    space.control.setMotion(member.body, { velocity: [along(0), along(1)], spin });
    return { frame, motion };
  });
  return { doll, targets: next };
}

/** What lies below the struck body is carried along. */
export function strikeReaction(space: Space, { table }: Owner, { doll }: Reaction, { row, velocity }: Blow): void {
  if (doll[0]?.row === row && !doll[0].pin) {
    rock(space, doll, velocity);
    return;
  }
  const carried = table.under(row);
  const share = carried.reduce((sum, each) => sum + table.rows[each]!.binding.share, 0);
  const gain = Math.min(LIVELIEST, 1 / share);
  for (const member of doll) if (carried.includes(member.row)) kick(space, member, velocity, gain);
}

/** A body that hangs from nothing is rocked about its feet, which would otherwise skate. */
function rock(space: Space, doll: Doll, [x, y]: Point): void {
  const states = doll.map((member) => stateOf(space, member));
  const heights = states.map(({ centre }) => centre[1]);
  const [top, foot, middle] = [Math.min(...heights), Math.max(...heights), states[0]!.centre[0]];
  const added = foot - top > 1 ? x / (foot - top) : 0;
  states.forEach(({ velocity, spin, centre }, i) =>
    space.control.setMotion(doll[i]!.body, {
      velocity: [
        velocity[0] + (added ? added * (foot - centre[1]) : x),
        velocity[1] + y + added * (centre[0] - middle),
      ],
      spin: spin + added,
    }),
  );
}

/** For each member, after a step. `back` leads from the stage to the actor. */
export function deflectionsOf(
  space: Space,
  table: Table,
  { doll, targets }: Reaction,
  [a, b, c, d]: Affine,
): Omit<Deflection, 'weight'>[] {
  const frames = doll.map((member) => frameOf(stateOf(space, member)));
  const turns = frames.map(({ angle }, i) => angle - targets[i]!.frame.angle);
  // The rig's y points up, so its angles run against the stage's unless the actor is mirrored.
  const hand = a * d < b * c ? 1 : -1;
  return doll.map(({ binding, pin }, i) => {
    // A body can be joined to one whose bone is not above its own, and which therefore does not turn it.
    const parent = doll.findLastIndex((above, k) => k < i && table.holds(above.binding.bone, binding.bone));
    const [x, y] = [frames[i]!.x - targets[i]!.frame.x, frames[i]!.y - targets[i]!.frame.y];
    const shift: Point = parent < 0 && !pin ? [a * x + c * y, -(b * x + d * y)] : [0, 0];
    return { turn: hand * shortRadians(turns[i]! - (turns[parent] ?? 0)), shift };
  });
}
