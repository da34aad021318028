// A Film is plain data that survives JSON: timed operations whose operands are evaluated only when they are played.
import type { Asset, Box, Vector } from '../project/catalogue.js';
import type { KindName } from '../vocabulary/kinds.js';
import type { Operation } from './operations.js';

/** An index into `Film.actors`. */
export type ActorId = number;

/** Every film starts on this stage. */
export const INITIAL_STAGE: ActorId = 0;

export interface Film {
  readonly fps: number;
  readonly size: Vector;
  readonly durationMs: number;
  readonly actors: readonly Actor[];
  /** The assets that its actors are made from. */
  readonly assets: readonly Asset[];
  /** In time order, ties in reading order. */
  readonly operations: readonly Operation[];
  /** In reading order. */
  readonly clips: readonly Clip[];
  /** The sources of the 动画代码 that it runs. A film with none needs no sandbox. */
  readonly codes: readonly string[];
  /** Whether it needs the physics engine. The outermost film does if an inset does. */
  readonly simulates: boolean;
  readonly solverIterations?: number;
  /** The films that 画中画 actors show. Only the outermost film lists them, nested ones too. */
  readonly insets: readonly Film[];
}

/** How an actor without art is drawn. */
export type Look = 'figure' | 'scene' | 'prop' | 'face' | 'sound';

export interface Actor {
  /** A child's name is 父/子. A name can pass from one actor to a later one. */
  readonly name: string;
  readonly kind: KindName;
  /** When it takes its name. */
  readonly bornMs: number;
  /** The form that it starts in. */
  readonly form?: string;
  /** An index into `Film.assets`. */
  readonly asset?: number;
  /** For a child: the actor that it is part of, its parent there, its own name, and whether the script names it. */
  readonly part?: { readonly root: ActorId; readonly parent: ActorId; readonly name: string; readonly named: boolean };
  /** Where a stand-in, or a child of one, stands at the start, relative to its parent. */
  readonly home?: Vector;
  /** Set when it has no art. Actors made from one template share its name. */
  readonly standIn?: { readonly look: Look; readonly template: string; readonly box: Box };
  /** Set on a child of an asset: its index among the asset's children. */
  readonly child?: number;
  /** Set on a stage: the camera and the subtitle that it starts with. */
  readonly furniture?: { readonly camera: ActorId; readonly subtitle: ActorId };
  /** Set on a stage's own 舞台摄像机 and 舞台字幕. */
  readonly defaultOf?: ActorId;
  /** Set on a 碎片: its outline and centre in the unit square of its source's box. */
  readonly piece?: { readonly cutter: ActorId; readonly outline: readonly Vector[]; readonly centre: Vector };
}

/** What the timeline shows of one run of one clause. */
export interface Clip {
  /** An index into the table of sources that is kept beside the film. */
  readonly source: number;
  /** The command's number. */
  readonly command: number;
  readonly actors: readonly ActorId[];
  readonly startMs: number;
  readonly endMs: number;
  /** The line spoken, or the name of the property, form, shot, action or loop. */
  readonly label: string;
  /** Whether its length is a guess that a recording or real art will replace. */
  readonly estimated: boolean;
  /** How many shots, actions and loops it runs inside. */
  readonly depth: number;
  /** Inside an async loop, whose first round alone is listed: it comes again every `periodMs`, and is cut at `untilMs`. */
  readonly repeat?: { readonly periodMs: number; readonly untilMs: number };
}

export const frameCount = ({ durationMs, fps }: Film): number => Math.ceil((durationMs * fps) / 1000);

/** The time that frame n shows. */
export const timeOfFrame = (frame: number, fps: number): number => (frame * 1000) / fps;
