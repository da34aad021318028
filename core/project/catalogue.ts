// All that a build knows of a project. It is plain data, which the host fills without decoding a pixel.
import type { AssetKind, ChildKind } from '../vocabulary/kinds.js';

export type Vector = readonly [x: number, y: number];

export interface Catalogue {
  /** The frame's width and height. */
  readonly size: Vector;
  readonly fps: number;
  readonly strict: boolean;
  readonly assets: readonly Asset[];
}

/** Something that a script can name without creating it. */
export interface Asset {
  readonly name: string;
  /** Other names of the same actor: a ledger's character goes by its `cn` and its `id`. */
  readonly aliases: readonly string[];
  readonly kind: AssetKind;
  /** The first is the one that it starts in. With none there is no art: it is drawn as a stand-in, and any form or child is accepted. */
  readonly forms: readonly AssetForm[];
  /** Parents come before their children. */
  readonly children: readonly AssetChild[];
  readonly actions: readonly AssetAction[];
}

export interface AssetForm {
  readonly name: string;
  /** What it covers around the actor's position, at scale 1. */
  readonly box: Box;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface AssetChild {
  readonly name: string;
  readonly kind: ChildKind;
  /** Another child's name; left out for a child of the actor itself. */
  readonly parent?: string;
  /** Relative to its parent. */
  readonly position: Vector;
}

/** An action that an actor brings along: a state of a frame ledger. */
export interface AssetAction {
  readonly name: string;
  /** How long it blocks: a state's `alignedMs`. */
  readonly durationMs: number;
  /** The state's own duration and frame rate, and where the config declares it. */
  readonly state?: {
    readonly writtenMs: number;
    readonly fps: number;
    readonly uri: string;
    readonly start: number;
    readonly end: number;
  };
}

export const EMPTY_CATALOGUE: Catalogue = { size: [1920, 1080], fps: 30, strict: false, assets: [] };
