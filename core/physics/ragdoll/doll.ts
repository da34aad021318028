// Bodies and joints for some rows of a table, made where the bones stand and moving as they move.
import { shortRadians, TO_RADIANS } from '../../math/portable.js';
import type { Binding, Shape } from '../data.js';
import type { BodyMotion, BodyPose, BodySpec, BodyState, Point, Space } from '../interfaces.js';
import { areaOf, pointFrom, pointIn, pointOn, type Bone, type Frame } from './frames.js';
import type { Table } from './table.js';

/** A character, as far as its bodies need to know it. */
export interface Owner {
  readonly id: number;
  readonly table: Table;
  readonly mass: number;
  readonly bounce: number;
  readonly friction: number;
}

/** The bones at both ends of a step. */
export interface Move {
  readonly from: readonly Bone[];
  readonly to: readonly Bone[];
  readonly seconds: number;
}

export interface Member {
  readonly row: number;
  readonly binding: Binding;
  readonly body: string;
  /** The member that it is joined to, or -1. */
  readonly parent: number;
  /** A kinematic body that it hangs from instead: it goes with the joint, at an angle from the animated bone above. */
  readonly pin?: { readonly body: string; readonly base: number; readonly angle: number };
  /** The bone's angle less the body's. It puts each joint's range around 0, far from where angles wrap. */
  readonly offset: number;
  /** How far its joint turns either way, if it has limits. */
  readonly reach?: number;
  readonly centre: Point;
}

export type Doll = readonly Member[];

/** Joints stretch between bodies of very different masses, so none is lighter than this share of the heaviest. */
const LIGHTEST = 0.12;
const THINNEST = 1;
const WIDEST_RANGE = 0.97 * Math.PI;

export const poseOf = ({ x, y, angle }: Frame): BodyPose => ({ position: [x, y], angle });

export const frameOf = ({ position: [x, y], angle }: BodyPose): Frame => ({ x, y, angle });

export const stateOf = (space: Space, { body }: Member): BodyState => space.published.stateOf(body)!;

/** Where a member's body is when its bone stands as given. */
export function placeOf({ binding, offset }: Pick<Member, 'binding' | 'offset'>, bones: readonly Bone[]): Frame {
  const { x, y, angle } = bones[binding.bone]!;
  return { x, y, angle: angle - offset };
}

export function motionBetween({ centre }: Member, from: Frame, to: Frame, seconds: number): BodyMotion {
  const [[x, y], [toX, toY]] = [pointIn(from, centre), pointIn(to, centre)];
  return { velocity: [(toX - x) / seconds, (toY - y) / seconds], spin: shortRadians(to.angle - from.angle) / seconds };
}

export function capsuleOf(binding: Binding, bone: Bone, body: Frame): Extract<Shape, { is: 'capsule' }> {
  const radius = Math.max(THINNEST, binding.radius * Math.sqrt(Math.abs(areaOf(bone))));
  const end = (point: Point): Point => pointFrom(body, pointOn(bone, point));
  return { is: 'capsule', from: end(binding.from), to: end(binding.to), radius };
}

export function specOf({ id, mass, bounce, friction }: Owner, shape?: Shape): BodySpec {
  // A limb that is not to bounce or rub at all does not, whatever it meets.
  const leans = { bounce: bounce === 0 ? -1 : 0, friction: friction === 0 ? -1 : 0 } as const;
  const fixtures = shape ? [{ shape, bounce, friction, leans }] : [];
  return { kind: 'kinematic', owner: id, family: id, fixtures, mass, isLimb: true };
}

/** `rows` are in the table's order. */
export function buildDoll(
  space: Space,
  owner: Owner,
  rows: readonly number[],
  { from, to, seconds }: Move,
  extraOf: (row: number) => Partial<BodySpec>,
): Doll {
  const { table } = owner;
  const heaviest = Math.max(...table.rows.map(({ binding }) => binding.share));
  const shareOf = ({ share }: Binding): number => Math.max(share, LIGHTEST * heaviest) || 1;
  const total = table.rows.reduce((sum, { binding }) => sum + shareOf(binding), 0);
  const doll: Member[] = [];
  for (const row of rows) {
    const { binding, base } = table.rows[row]!;
    const body = `limb ${owner.id} ${row}`;
    const over = table.over(row);
    const parent = doll.findLastIndex((above) => over.includes(above.row));
    const above = doll[parent];
    const range = base < 0 ? undefined : rangeOf(table, row, from, above?.binding.bone ?? base);
    const offset = above && range ? above.offset + range.middle : 0;
    const pin = !above && range ? { body: `pin ${owner.id} ${row}`, base, angle: range.middle } : undefined;
    const frame = placeOf({ binding, offset }, from);
    const shape = capsuleOf(binding, from[binding.bone]!, frame);
    const centre: Point = [(shape.from[0] + shape.to[0]) / 2, (shape.from[1] + shape.to[1]) / 2];
    const member = { row, binding, body, parent, pin, offset, reach: range?.limits?.[1], centre };
    const mass = (owner.mass * shareOf(binding)) / total;
    space.control.put(body, { ...specOf(owner, shape), kind: 'dynamic', mass, ...extraOf(row) }, poseOf(frame));
    space.control.setMotion(body, motionBetween(member, frame, placeOf(member, to), seconds));
    if (pin) space.control.put(pin.body, specOf(owner), pinPose(member, pin, from));
    const holder = above?.body ?? pin?.body;
    const anchor: Point = above ? pointFrom(placeOf(above, from), [frame.x, frame.y]) : [0, 0];
    if (holder) space.control.join(body, { bodies: [holder, body], anchors: [anchor, [0, 0]], limits: range?.limits });
    doll.push(member);
  }
  return doll;
}

/** A joint's range on the stage. It takes in the angle that the joint has now, which it would otherwise snap out of. */
function rangeOf(
  table: Table,
  row: number,
  bones: readonly Bone[],
  holder: number,
): { middle: number; limits?: readonly [number, number] } {
  const { binding, base, setupAngle } = table.rows[row]!;
  const hand = areaOf(bones[base]!) < 0 ? -1 : 1;
  const between = bones[base]!.angle - bones[holder]!.angle;
  const middle = between + hand * (setupAngle + ((binding.least + binding.most) / 2) * TO_RADIANS);
  const half = (Math.abs(binding.most - binding.least) / 2) * TO_RADIANS;
  const now = shortRadians(bones[binding.bone]!.angle - bones[holder]!.angle - middle);
  const [least, most] = [Math.min(-half, now), Math.max(half, now)];
  const reach = (most - least) / 2;
  // Counting back from the bone's own angle leaves no whole turn between two bodies.
  const centred = bones[binding.bone]!.angle - bones[holder]!.angle - now + (least + most) / 2;
  return { middle: centred, limits: reach < WIDEST_RANGE ? [-reach, reach] : undefined };
}

function pinPose({ binding }: Member, { base, angle }: NonNullable<Member['pin']>, bones: readonly Bone[]): BodyPose {
  return poseOf({ ...bones[binding.bone]!, angle: bones[base]!.angle + angle });
}

export function submitPins({ poses }: Space, doll: Doll, bones: readonly Bone[]): void {
  for (const member of doll) if (member.pin) poses.submit(member.pin.body, pinPose(member, member.pin, bones));
}

/** Adds a velocity to a member's. */
export function kick(space: Space, member: Member, [x, y]: Point, share: number): void {
  const { mass } = stateOf(space, member).spec;
  space.control.push(member.body, [x * share * mass, y * share * mass]);
}

export function removeDoll({ control }: Space, doll: Doll): void {
  for (const { body, pin } of doll) {
    control.remove(body);
    if (pin) control.remove(pin.body);
  }
}
