// A whole character under physics: the hand-over, blows, and the way back.
import { eased } from '../../math/numbers.js';
import { clamp, shortRadians } from '../../math/portable.js';
import type { Point, Space } from '../interfaces.js';
import { buildDoll, frameOf, kick, placeOf, stateOf, submitPins, type Doll, type Move, type Owner } from './doll.js';
import { pointIn, type Bone } from './frames.js';
import { gripsOf, type LimpPose } from './limp.js';
import { topple } from './toppling.js';

export interface Collapse extends Pick<LimpPose, 'grips' | 'progress' | 'rising' | 'roll'> {
  readonly doll: Doll;
  readonly ageSeconds: number;
}

/** A change of velocity, and the row that it lands on. */
export interface Blow {
  readonly row: number;
  readonly velocity: Point;
}

/** Getting up from the floor within the table's blend time would be a snap. */
const RISE_MS = 600;
/** How hard the joints hold on to the animation as the hand-over starts. */
const MUSCLE = 600;
/** A motor reckons with a limb's inertia about its centre, which is about a quarter of that about its joint. */
const LEVERAGE = 2;
const DRAG = { drag: 0.05, spinDrag: 0.6 };
/** The share of a blow that the whole body takes at once. The rest goes to the limb, up to twice the blow's speed. */
const SHARED = 0.7;

/** A character that physics already shows in part is taken over at once, as its bodies start from what shows. */
export function startCollapse(space: Space, owner: Owner, move: Move, isAtOnce: boolean): Collapse {
  const { rows } = owner.table;
  const isAlive = ({ form: [a, , , d] }: Bone): boolean => a * d !== 0;
  const moved = rows.flatMap(({ binding }, i) =>
    binding.drive !== 'animation' && isAlive(move.from[binding.bone]!) ? [i] : [],
  );
  const doll = buildDoll(space, owner, moved, move, () => DRAG);

  const start = isAtOnce ? 1 : 0;
  const collapse = { doll, grips: gripsOf(owner.table, doll, move.from), rising: false, roll: 0, ageSeconds: 0 };
  holdJoints(space, doll, move.to, 1 - start);
  return { ...collapse, progress: [start, start] };
}

interface CollapseStep {
  readonly rising: boolean;
  readonly seconds: number;
  readonly gravity: Point;
  /** The animation's bones at the step's end, which a body that just lies there does not need. */
  readonly animated: () => readonly Bone[];
}

/** Readies the next step. */
export function driveCollapse(
  space: Space,
  { table }: Owner,
  collapse: Collapse,
  { rising, seconds, gravity, animated }: CollapseStep,
): Collapse {
  const { doll, progress } = collapse;
  const pace = (1000 * seconds) / (rising ? -RISE_MS : Math.max(1, table.physique.blendMs));
  const next = clamp(progress[1] + pace, 0, 1);
  if (!rising && progress[1] < 1) holdJoints(space, doll, animated(), 1 - eased(next));
  if (doll.some(({ pin }) => pin)) submitPins(space, doll, animated());
  if (rising && !collapse.rising) letGo(space, doll);
  if (!rising) topple(space, table, doll, { ageSeconds: collapse.ageSeconds, seconds, gravity });
  const [hips] = doll;
  const former = rising === collapse.rising ? collapse.roll : 0;
  const gap = hips && rising ? stateOf(space, hips).angle - placeOf(hips, animated()).angle : 0;
  const roll = former + shortRadians(gap - former);
  return { ...collapse, rising, roll, progress: [progress[1], next], ageSeconds: collapse.ageSeconds + seconds };
}

/** The bodies stay down while the picture gets up, so nothing may go on leaning on them. */
function letGo(space: Space, doll: Doll): void {
  for (const member of doll) {
    const state = stateOf(space, member);
    // New fixtures wake what rests on the old ones.
    space.control.put(member.body, { ...state.spec, fixtures: [...state.spec.fixtures], passesBodies: true }, state);
  }
}

function holdJoints({ poses }: Space, doll: Doll, bones: readonly Bone[], tone: number): void {
  for (const member of doll) {
    const above = doll[member.parent];
    const angle = above ? shortRadians(placeOf(member, bones).angle - placeOf(above, bones).angle) : 0;
    const stiffness = above ? MUSCLE * tone : 0;
    poses.drive(member.body, { angle, spin: 0, stiffness, damping: LEVERAGE * member.binding.damping });
  }
}

/** Without a row, a blow throws the whole body. */
export function strikeCollapse(space: Space, { doll }: Collapse, velocity: Point, row?: number): void {
  const struck = doll.find((member) => member.row === row);
  for (const member of doll) kick(space, member, velocity, struck ? SHARED : 1);
  if (!struck) return;
  const whole = doll.reduce((sum, member) => sum + stateOf(space, member).spec.mass, 0);
  kick(space, struck, velocity, Math.min(2, ((1 - SHARED) * whole) / stateOf(space, struck).spec.mass));
}

export function publishCollapse(space: Space, { doll, grips, progress, rising, roll }: Collapse): LimpPose {
  const states = doll.map((member) => stateOf(space, member));
  const grounded = rising && !doll.some(({ pin }) => pin) ? doll.map(({ binding }) => binding) : [];
  return {
    grips,
    progress,
    rising,
    roll,
    grounded,
    before: states.map(({ before }) => frameOf(before)),
    after: states.map(frameOf),
  };
}

/** Where the character would stand if it got up now: under its hips, on what it lies on. */
export function footingOf(space: Space, { id }: Owner, { doll }: Collapse): Point {
  const lowest = doll.flatMap((member) => {
    const state = stateOf(space, member);
    return state.spec.fixtures.flatMap(({ shape }) =>
      shape.is === 'capsule' ? [shape.from, shape.to].map((end) => pointIn(frameOf(state), end)[1] + shape.radius) : [],
    );
  });
  const [x, y] = stateOf(space, doll[0]!).centre;
  const depth = Math.max(...lowest) - y;
  const ground = space.queries.castRay([x, y], [0, 2 * depth], { family: id });
  return [x, ground?.point[1] ?? y + depth];
}
