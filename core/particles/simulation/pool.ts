// The state of a system's particles: one array for each quantity, indexed by slot.
// What runs for every particle is handed a slot and reads its numbers here, as V8 allocates for a fraction that is passed.
import type { Matrix } from '../../scene/matrix.js';
import type { History } from './history.js';

/** The place and velocity of every particle at one moment of its latest step. */
export class Moment {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;

  constructor(slots: number) {
    this.x = new Float64Array(slots);
    this.y = new Float64Array(slots);
    this.vx = new Float64Array(slots);
    this.vy = new Float64Array(slots);
  }

  set(slot: number, x: number, y: number, vx: number, vy: number): void {
    this.x[slot] = x;
    this.y[slot] = y;
    this.vx[slot] = vx;
    this.vy[slot] = vy;
  }
}

const QUANTITIES = [
  // Its birth number, and in ticks when it was born and for how long.
  'birth',
  'born',
  'life',
  // The age in ticks that it is asked to show.
  'ticks',
  // In seconds: how long it lives, and when it was born in the first cycle, which is all that moving things go by.
  'lifetime',
  'clock',
  'steps',
  // How many points of its history are final.
  'recorded',
  // What is left of the velocity that it was launched with, which the speed curve multiplies.
  'launchX',
  'launchY',
  // The velocity that forces and colliders have added.
  'gainedX',
  'gainedY',
  'gravityX',
  'gravityY',
  // The acceleration from noise and attraction in its latest step.
  'pushX',
  'pushY',
  // The noise that it feels, and how much that changes in a step.
  'noiseX',
  'noiseY',
  'noiseChangeX',
  'noiseChangeY',
  // Its last velocity that was not zero.
  'headingX',
  'headingY',
  // How far it can go before it could touch a collider.
  'clearance',
  // The share of the latest step at which it first touched a collider, or -1.
  'contactShare',
  // The ages at which it stuck to a collider and at which one ended it, or Infinity.
  'stuckAge',
  'killedAge',
  // The collider that it is stuck to, and where on it.
  'holder',
  'heldX',
  'heldY',
  // What it drew at birth.
  'rotation',
  'spin',
  'size',
  'stretch',
  'red',
  'green',
  'blue',
  'opacity',
  'image',
  'firstPicture',
  'trail',
] as const;

export type Pool = Readonly<Record<(typeof QUANTITIES)[number], Float64Array>> & {
  readonly from: Moment;
  readonly contact: Moment;
  readonly to: Moment;
  /** Kept for particles with a trail. */
  readonly histories: (History | undefined)[];
  /** In stage space, where the actor was at each birth. */
  readonly origins: (Matrix | undefined)[];
};

export function poolOf(slots: number): Pool {
  const pool = Object.fromEntries([
    ...QUANTITIES.map((name) => [name, new Float64Array(slots)]),
    ...['from', 'contact', 'to'].map((name) => [name, new Moment(slots)]),
    ...['histories', 'origins'].map((name) => [name, new Array<undefined>(slots).fill(undefined)]),
  ] as [string, unknown][]) as Pool;
  pool.birth.fill(-1);
  return pool;
}
