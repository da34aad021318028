// A flat body on big feet can come to rest standing or crouching, where one with depth would keel over sideways.
import { clamp, lengthOf } from '../../math/portable.js';
import type { BodyState, Point, Space } from '../interfaces.js';
import { stateOf, type Doll } from './doll.js';
import type { Table } from './table.js';

/** The nudge starts once the knees have had time to give, grows, and is given up if a wall holds the body. */
const [STARTS, STRONGEST, ENDS] = [0.2, 0.8, 2.5];
/** Its torque, in the body's weight times its radius of gyration. */
const TORQUE = 0.9;
/** The cosine of the lean from which gravity does the rest. */
const UPRIGHT = 0.5;
/** Hips that move as fast as a fall of so many seconds are not stuck. */
const FALLING_SECONDS = 0.15;

function centreOf(states: readonly BodyState[]): { point: Point; mass: number } {
  const sum = (part: (state: BodyState) => number): number =>
    states.reduce((all, state) => all + state.spec.mass * part(state), 0);
  const mass = sum(() => 1);
  return { point: [sum(({ centre }) => centre[0]) / mass, sum(({ centre }) => centre[1]) / mass], mass };
}

/** Turns a ragdoll that is stuck upright further the way it leans. It adds no momentum, only spin. */
export function topple(
  space: Space,
  table: Table,
  doll: Doll,
  { ageSeconds, seconds, gravity: [, gravity] }: { ageSeconds: number; seconds: number; gravity: Point },
): void {
  if (ageSeconds <= STARTS || ageSeconds > ENDS || gravity <= 0 || doll.some(({ pin }) => pin)) return;
  const states = doll.map((member) => stateOf(space, member));
  const trunk = table.under(table.struckBy(undefined));
  const upper = states.filter((_, i) => trunk.includes(doll[i]!.row) && !table.rows[doll[i]!.row]!.isLeg);
  const [hips] = states;
  if (!hips || upper.length === 0 || lengthOf(...hips.velocity) > gravity * FALLING_SECONDS) return;
  const chest = centreOf(upper).point;
  const [leanX, leanY] = [chest[0] - hips.position[0], chest[1] - hips.position[1]];
  if (-leanY <= UPRIGHT * lengthOf(leanX, leanY)) return;
  const { point, mass } = centreOf(states);
  const arms = states.map(({ centre }): Point => [centre[0] - point[0], centre[1] - point[1]]);
  const spread = states.reduce(
    (sum, { spec }, i) => sum + spec.mass * lengthOf(...arms[i]!) * lengthOf(...arms[i]!),
    0,
  );
  const radius = Math.max(Math.sqrt(spread / mass), lengthOf(leanX, leanY) / 2);
  const strength = clamp((ageSeconds - STARTS) / (STRONGEST - STARTS), 0, 1);
  const added = ((leanX < 0 ? -1 : 1) * strength * TORQUE * gravity * seconds) / radius;
  states.forEach(({ velocity: [x, y], spin }, i) => {
    const [armX, armY] = arms[i]!;
    space.control.setMotion(doll[i]!.body, { velocity: [x - added * armY, y + added * armX], spin: spin + added });
  });
}
