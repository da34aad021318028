// Every actor's values at one time, as `juben state`, hover and the panel show them.
import type { ActorId } from '../film/film.js';
import type { KindName } from '../vocabulary/kinds.js';

/** A vector is `[x, y]`, a colour `#RRGGBBAA`, an actor its name (null if there is none), and a list an array. */
export type ShownValue = number | boolean | string | null | readonly ShownValue[];

export interface ActorState {
  readonly id: ActorId;
  readonly name: string;
  readonly kind: KindName;
  readonly onStage: boolean;
  readonly form: string | null;
  readonly parent: string | null;
  /** Every property of its kind. */
  readonly properties: Readonly<Record<string, ShownValue>>;
}

export interface FilmState {
  readonly atMs: number;
  readonly stage: string;
  readonly camera: string;
  /** What is on the current stage, from back to front. */
  readonly order: readonly string[];
  /** The actors that hold a name at this time. */
  readonly actors: Readonly<Record<string, ActorState>>;
}
