// What the controller and the feet publish of a step, in an actor's `Live`.
import type { ActorId } from '../../film/film.js';
import type { Placing } from '../../physics/grounding.js';
import type { Point } from '../../physics/interfaces.js';
import type { Lag } from '../../physics/walking-lag.js';
import type { Walker } from '../../physics/walking.js';
import type { Stride } from '../steps.js';

/** A point that stays on the ground however that moves. Without an actor it is the stage's. */
export interface Anchor {
  readonly on?: ActorId;
  readonly point: Point;
}

export interface Walk {
  readonly toMs: number;
  readonly walker: Walker;
  /** Where it stands on what carries it. */
  readonly anchor?: Anchor;
  /** Its position on the stage at the step's end, and how far the script wanted it to go. */
  readonly end: Point;
  readonly length: number;
  /** What the controller added to the script's movement, in its parent's axes. */
  readonly correction: Point;
  /** The way along its parent's x in which it is held up, or 0, and the share of its wish that it got the step before. */
  readonly way: number;
  readonly formerFreedom: number;
}

/** One foot, in the rig's axes. */
export interface Foothold {
  readonly before: Placing;
  readonly after: Placing;
  /** What was found under the ankle at the step's end. */
  readonly ground?: {
    readonly anchor: Anchor;
    readonly slope: number;
    /** Where the anchor was expected to be at the step's start and end. */
    readonly from: Point;
    readonly to: Point;
    /** Whether the actor rides this ground, and does not only have a foot on it. */
    readonly carries: boolean;
  };
  /** How far the ground drops just ahead, as 0 or less. */
  readonly drop: number;
  readonly footLag: Lag;
  readonly hipsLag: Lag;
}

export interface Footing extends Stride {
  readonly feet: readonly Foothold[];
}
