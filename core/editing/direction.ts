// What a writer can ask for by pointing at the picture, and what comes of it. All of it survives JSON.
import type { ActorId } from '../film/film.js';
import type { Vector } from '../project/catalogue.js';
import type { Edit } from '../text/span.js';

/** The language server's request for the edits that carry out a move or a retiming. It takes a `DirectionRequest`. */
export const DIRECTION_REQUEST = 'juben/direction';

/** The language server's request for the edits that place an anchor. It takes an `AnchorRequest`. */
export const ANCHOR_REQUEST = 'juben/anchor';

/** `by` is in stage coordinates. */
export interface Move {
  readonly do: 'move';
  readonly actor: ActorId;
  readonly atMs: number;
  readonly by: Vector;
}

/** `clip` is an index into the film's clips. */
export interface Retiming {
  readonly do: 'retime';
  readonly clip: number;
  readonly frames: number;
}

/** `at` is in the actor's own coordinates. */
export interface Anchoring {
  readonly do: 'anchor';
  readonly actor: ActorId;
  readonly atMs: number;
  readonly at: Vector;
}

export type Direction = Move | Retiming | Anchoring;

/** Actors and clips are numbered by one build, so a direction names the version that it was made against. */
export interface DirectionRequest<Kind = Move | Retiming> {
  readonly uri: string;
  readonly version: number;
  readonly direction: Kind;
}

/** Without `file` the answer only says which actor.json it would go in, or why there is none. */
export interface AnchorRequest extends DirectionRequest<Anchoring> {
  readonly file?: { readonly text: string; readonly anchor: string };
}

export type Refusal =
  | 'stale'
  | 'noEditor'
  | 'readOnly'
  | 'faultyLine'
  | 'sharedPlace'
  | 'unmovable'
  | 'simulatedPlace'
  | 'stillSimulating'
  | 'speechLength'
  | 'callLength'
  | 'blockLength'
  | 'noLength'
  | 'badLength'
  | 'anchorOnStandIn'
  | 'anchorOnBuiltIn'
  | 'anchorNameTaken'
  | 'brokenActorFile';

export type Remark =
  | 'moved'
  | 'movedEveryRun'
  | 'movedUnderWay'
  | 'placed'
  | 'placedWithOthers'
  | 'retimed'
  | 'retimedOthers'
  | 'anchored';

/** What the writer is told, in the panel's language. `line` counts from 0. */
export interface Verdict {
  readonly says: Refusal | Remark;
  readonly line?: number;
  readonly name?: string;
}

/** A refusal has no edits. `uri` names the file to edit, where that is not the script. */
export interface Outcome<Change = Edit> extends Verdict {
  readonly edits?: readonly Change[];
  readonly uri?: string;
}
