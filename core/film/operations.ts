import type { Sound } from '../project/catalogue.js';
import type { TweenName } from '../vocabulary/tweens.js';

/** A number, a vector, a cut and a colour (red, green, blue and alpha, to 255) are all lists of numbers; so is a list of actors. */
export type Value = readonly number[] | readonly (readonly number[])[] | boolean | string;

/** A property of one actor, or a part of it. */
export interface Place {
  readonly actor: number;
  readonly property: string;
  /** An item of a list, from 0. */
  readonly item?: number;
  /** A component of a vector or a cut, from 0. */
  readonly component?: number;
}

export type Expression =
  | { readonly is: 'literal'; readonly value: Value }
  | { readonly is: 'read'; readonly place: Place }
  | { readonly is: 'pair'; readonly x: Expression; readonly y: Expression }
  | { readonly is: 'offset'; readonly from: Expression; readonly angle: number; readonly distance: number };

export interface Pace {
  readonly durationMs: number;
  readonly tween: TweenName;
}

/** An async loop, stored once. */
export interface Loop {
  /** How long after its operation the first round starts. This is 0 unless 秒前 takes the body back before that. */
  readonly leadMs: number;
  readonly periodMs: number;
  /** Timed from the start of a round. */
  readonly operations: readonly Operation[];
  /** When the script stops it. */
  readonly stopMs?: number;
  /** For a loop inside another: how long it runs each time that it is started. */
  readonly lastsMs?: number;
}

export type Action =
  | { readonly do: 'set'; readonly place: Place; readonly value: Expression; readonly pace: Pace }
  | {
      readonly do: 'add';
      readonly place: Place;
      readonly value: Expression;
      readonly sign: 1 | -1;
      readonly pace: Pace;
    }
  | {
      readonly do: 'orbit';
      readonly actor: number;
      readonly around: number;
      readonly degrees: Expression;
      readonly sign: 1 | -1;
      readonly pace: Pace;
    }
  | { readonly do: 'remove'; readonly place: Place; readonly member?: number }
  | { readonly do: 'renew'; readonly actor: number }
  | { readonly do: 'enter'; readonly actor: number; readonly stage: number }
  | { readonly do: 'exit'; readonly actor: number }
  | {
      readonly do: 'clear';
      readonly stage: number;
      readonly keep: readonly number[];
      readonly camera: number;
      readonly subtitle: number;
    }
  | { readonly do: 'reorder'; readonly actor: number; readonly beside: number; readonly inFront: boolean }
  | { readonly do: 'attach'; readonly actor: number; readonly parent: number }
  | { readonly do: 'detach'; readonly actor: number }
  | { readonly do: 'morph'; readonly actor: number; readonly form: string }
  | { readonly do: 'play' | 'pause' | 'reset'; readonly actor: number }
  | { readonly do: 'show'; readonly actor: number; readonly inset: number }
  | {
      readonly do: 'say';
      readonly actors: readonly number[];
      readonly stage: number;
      readonly text: string;
      /** The recordings or generated speech of those speakers that have one. */
      readonly voices: readonly { readonly actor: number; readonly sound: Sound }[];
      readonly durationMs: number;
    }
  | { readonly do: 'perform'; readonly actor: number; readonly action: string; readonly durationMs: number }
  | { readonly do: 'code'; readonly actors: readonly number[]; readonly code: number; readonly durationMs: number }
  | {
      readonly do: 'cut';
      readonly cutter: number;
      readonly stage: number;
      readonly sources: readonly number[];
      readonly pieces: readonly number[];
    }
  | { readonly do: 'camera'; readonly stage: number; readonly camera: number; readonly pace: Pace }
  | { readonly do: 'stage'; readonly stage: number }
  | { readonly do: 'loop'; readonly loop: Loop };

export interface Operation {
  readonly atMs: number;
  /** Its place in reading order, which settles ties. */
  readonly order: number;
  readonly action: Action;
}
