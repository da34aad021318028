// What takes part in a step of physics: plain bodies, ragdolls, walkers and feet.
import type { ActorId } from '../../film/film.js';
import type { Drive } from '../../physics/data.js';
import type { Point, Space, SpaceDebug } from '../../physics/interfaces.js';
import type { Due } from '../schedule.js';
import type { Stride } from '../steps.js';

/** One write of 冲量. */
export interface Push {
  readonly actor: ActorId;
  readonly impulse: Point;
}

export interface PhysicsStride extends Stride {
  /** Those since the last step, in order. */
  readonly pushes: readonly Push[];
}

export interface Spaces {
  /** A stage's space, made when it is first asked for. Ask only within a step, and keep none across steps. */
  spaceOf(stage: ActorId): Space;
  /** Whether a participant drives this actor, which then has no plain body. */
  isClaimed(id: ActorId): boolean;
}

/** What the debug view draws, in the coordinates of the stage that shows. */
export interface PhysicsDebug extends SpaceDebug {
  readonly rays: readonly { readonly from: Point; readonly to: Point; readonly hit?: Point; readonly normal?: Point }[];
  /** `weight` is how much of the bone's pose comes from physics. */
  readonly bones: readonly {
    readonly actor: ActorId;
    readonly name: string;
    readonly from: Point;
    readonly to: Point;
    readonly drive: Drive;
    readonly weight: number;
  }[];
}

export interface Participant {
  /** Whether it needs steps though every body rests and the script has done nothing since the last one. */
  isBusy(): boolean;
  claims?(id: ActorId): boolean;
  /** Whether an operation is to be left out, as it asks for what only physics may do. */
  overrules?(due: Due): boolean;
  /** Called just before an operation is performed. */
  notice?(due: Due): void;
  /** Gives the spaces what the script and the animation want of this step. */
  before?(stride: PhysicsStride): void;
  /** Writes the step's results into the world. Bodies and queries are now as at its end. */
  after?(stride: PhysicsStride): void;
  /** For checkpoints: plain data that is never changed afterwards. */
  save?(): unknown;
  restore?(saved: unknown): void;
  debugAt?(stage: ActorId, atMs: number): Partial<Pick<PhysicsDebug, 'rays' | 'bones'>>;
}
