// A physics constraint: a bone lags behind its pose in place, angle and length, and a damped spring pulls each lag back.
import { atan2, clamp, cos, pow, shortRadians, sin } from '../../math/portable.js';
import { A, C, WORLD_X, WORLD_Y, type Bones } from '../bones.js';
import { CONSTRAINT_SIZE, type Pose } from '../rig.js';
import {
  AWAKE,
  LAG_SCALE,
  LAG_TURN,
  LAG_X,
  LAG_Y,
  POSED,
  SHOWN,
  SPARE_SECONDS,
  SPEED,
  TIP,
  springAt,
  type Springs,
} from '../springs.js';
import { PHYSICS, type Constraint } from './fields.js';
import { readBack } from './readback.js';

/** Damping is the share of a speed that is left after one tick at this rate, whatever the constraint's own. */
const DAMPING_FPS = 60;
/** A tick that is due but for rounding is taken, or the motion would stall for a frame and then jump. */
const ROUNDING = 1e-12;
/** No rate in a file can make a step take long. */
const MOST_TICKS = 1000;
/** A spring too stiff for its mass and rate runs away. Past this it starts again, so that no bone becomes NaN. */
const RUNAWAY = 1e9;

export class Swing {
  /** Where the constraint's values start in a pose, and where its state starts in `Springs`. */
  private readonly at: number;
  private readonly spring: number;

  constructor(
    private readonly bones: Bones,
    private readonly physics: Constraint<'physics'>,
    index: number,
  ) {
    this.at = bones.rig.constraintsAt + index * CONSTRAINT_SIZE;
    this.spring = springAt(bones.rig, index);
  }

  apply(pose: Pose, springs: Springs, seconds: number): void {
    const { bones, physics, at, spring } = this;
    const { numbers } = pose;
    const mix = numbers[at + PHYSICS.mix]!;
    const stepping = seconds > 0;
    if (stepping) springs[spring + SPARE_SECONDS]! += seconds;
    if (mix === 0) return;
    const { world } = bones;
    const { affects } = physics;
    const bone = physics.bones[0]!;
    const own = bones.at(bone);
    const awake = springs[spring + AWAKE] === 1;
    const ticks = stepping && awake ? this.takeTicks(springs) : 0;

    if (stepping) {
      if (awake) this.stepPlace(numbers, springs, seconds, ticks);
      springs[spring + POSED] = world[own + WORLD_X]!;
      springs[spring + POSED + 1] = world[own + WORLD_Y]!;
    }
    if (affects.x > 0) world[own + WORLD_X]! += springs[spring + LAG_X]! * affects.x * mix;
    if (affects.y > 0) world[own + WORLD_Y]! += springs[spring + LAG_Y]! * affects.y * mix;

    if (stepping && awake) this.stepTip(numbers, springs, seconds, ticks);
    const turn = springs[spring + LAG_TURN]! * mix;
    if (affects.rotate > 0) bones.turn(own, turn * affects.rotate);
    if (affects.shearX > 0) bones.turnAxis(own + A, cos(turn * affects.shearX), sin(turn * affects.shearX));
    if (affects.scaleX > 0) bones.scaleAxis(own + A, 1 + springs[spring + LAG_SCALE]! * affects.scaleX * mix);

    if (stepping) {
      const { length } = bones.rig.data.bones[bone]!;
      springs[spring + SHOWN] = world[own + WORLD_X]!;
      springs[spring + SHOWN + 1] = world[own + WORLD_Y]!;
      springs[spring + TIP] = world[own + A]! * length;
      springs[spring + TIP + 1] = world[own + C]! * length;
      springs[spring + AWAKE] = 1;
    }
    readBack(bones, bone, pose);
  }

  /** How many of the constraint's own ticks are due. The rest of the time is kept for the next step. */
  private takeTicks(springs: Springs): number {
    const { spring } = this;
    const tick = 1 / this.physics.fps;
    const ticks = Math.floor((springs[spring + SPARE_SECONDS]! + ROUNDING) / tick);
    if (!(ticks > 0)) return 0;
    springs[spring + SPARE_SECONDS]! -= ticks * tick;
    return Math.min(ticks, MOST_TICKS);
  }

  /** One tick of semi-implicit Euler for the lag at `lag`. */
  private pull(numbers: Float64Array, springs: Springs, lag: number, force: number): void {
    const { at } = this;
    const tick = 1 / this.physics.fps;
    const net = force - springs[lag]! * numbers[at + PHYSICS.strength]!;
    const speed = springs[lag + SPEED]! + (net / numbers[at + PHYSICS.mass]!) * tick;
    springs[lag]! += speed * tick;
    springs[lag + SPEED] = speed * pow(numbers[at + PHYSICS.damping]!, DAMPING_FPS * tick);
    if (!(Math.abs(springs[lag]!) + Math.abs(springs[lag + SPEED]!) < RUNAWAY)) springs.fill(0, lag, lag + SPEED + 1);
  }

  private stepPlace(numbers: Float64Array, springs: Springs, seconds: number, ticks: number): void {
    const { bones, physics, at, spring } = this;
    const own = bones.at(physics.bones[0]!);
    const most = physics.limit * seconds;
    for (let axis = 0; axis < 2; axis++) {
      if ((axis === 0 ? physics.affects.x : physics.affects.y) <= 0) continue;
      const lag = spring + (axis === 0 ? LAG_X : LAG_Y);
      const left = springs[spring + POSED + axis]! - bones.world[own + WORLD_X + axis]!;
      springs[lag]! += clamp(left * numbers[at + PHYSICS.inertia]!, -most, most);
      const force = axis === 0 ? numbers[at + PHYSICS.wind]! : -numbers[at + PHYSICS.gravity]!;
      for (let i = 0; i < ticks; i++) this.pull(numbers, springs, lag, force * bones.rig.data.referenceScale);
    }
  }

  /** The tip tries to stay where it was. Its lag across the bone turns it, and its lag along the bone stretches it. */
  private stepTip(numbers: Float64Array, springs: Springs, seconds: number, ticks: number): void {
    const { bones, physics, at, spring } = this;
    const { affects } = physics;
    const turns = affects.rotate > 0 || affects.shearX > 0;
    const stretches = affects.scaleX > 0;
    if (!turns && !stretches) return;
    const { data } = bones.rig;
    const own = bones.at(physics.bones[0]!);
    const { length } = data.bones[physics.bones[0]!]!;
    const inertia = numbers[at + PHYSICS.inertia]!;
    const most = physics.limit * seconds;
    const leftX = clamp(springs[spring + SHOWN]! - bones.world[own + WORLD_X]!, -most, most);
    const leftY = clamp(springs[spring + SHOWN + 1]! - bones.world[own + WORLD_Y]!, -most, most);
    const posed = bones.axisAngle(own + A);
    const share = turns ? (affects.rotate + affects.shearX) * numbers[at + PHYSICS.mix]! : 0;
    const turn = spring + LAG_TURN;

    if (turns) {
      const toTip = atan2(springs[spring + TIP + 1]! + leftY, springs[spring + TIP]! + leftX);
      springs[turn]! += shortRadians(toTip - posed - springs[turn]! * share) * inertia;
    }
    let heading = posed + springs[turn]! * share;
    const worldLength = length * bones.axisLength(own + A);
    if (stretches && worldLength > 0)
      springs[spring + LAG_SCALE]! += ((leftX * cos(heading) + leftY * sin(heading)) * inertia) / worldLength;

    const wind = numbers[at + PHYSICS.wind]!;
    const gravity = numbers[at + PHYSICS.gravity]!;
    const lever = length / data.referenceScale;
    for (let i = 0; i < ticks; i++) {
      const x = cos(heading);
      const y = sin(heading);
      if (stretches) this.pull(numbers, springs, spring + LAG_SCALE, wind * x - gravity * y);
      if (turns) this.pull(numbers, springs, turn, -(wind * y + gravity * x) * lever);
      heading = posed + springs[turn]! * share;
    }
  }
}
