// A rig as plain data that survives JSON. Its axes are Spine's: y points up, and angles are degrees anticlockwise.
// Times are seconds. Everything refers to everything else by index, and -1 is none.
import type { MediaFile } from '../project/media.js';

export interface RigData {
  /** Equal for equal data, for caches. */
  readonly key: string;
  /** Depth first, so a bone's descendants follow it without a gap. */
  readonly bones: readonly BoneData[];
  /** From back to front. A cut-out character has none: its pictures hang on its bones as layers. */
  readonly slots: readonly SlotData[];
  readonly attachments: readonly AttachmentData[];
  readonly skins: readonly SkinData[];
  /** The skin that fills in whatever the worn one lacks. */
  readonly defaultSkin: number;
  /** In the order that they are applied. */
  readonly constraints: readonly ConstraintData[];
  readonly clips: readonly ClipData[];
  /** The names of the numbers that clips can key besides the pose. */
  readonly curves: readonly string[];
  readonly pages: readonly PageData[];
  /** What wind and gravity are multiplied by in physics constraints. */
  readonly referenceScale: number;
}

export const INHERITS = [
  'normal',
  'onlyTranslation',
  'noRotationOrReflection',
  'noScale',
  'noScaleOrReflection',
] as const;
export const BLEND_MODES = ['normal', 'additive', 'multiply', 'screen'] as const;
export type BlendMode = (typeof BLEND_MODES)[number];

/** The numbers that each thing has in a pose, in order. */
export const FIELDS = {
  bone: ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'shearX', 'shearY'],
  slot: ['red', 'green', 'blue', 'alpha', 'darkRed', 'darkGreen', 'darkBlue'],
  ik: ['mix', 'softness'],
  transform: ['mixRotate', 'mixX', 'mixY', 'mixScaleX', 'mixScaleY', 'mixShearY'],
  path: ['position', 'spacing', 'mixRotate', 'mixX', 'mixY'],
  physics: ['inertia', 'strength', 'damping', 'mass', 'wind', 'gravity', 'mix'],
} as const;

/** What each thing has in a pose that has no values in between, in order. */
export const CHOICES = {
  /** An index into `INHERITS`. */
  bone: ['inherit'],
  /** An index into the slot's `keys`. */
  slot: ['attachment'],
  /** The bend is 1 or -1, and the others 1 or 0. */
  ik: ['bend', 'compress', 'stretch'],
} as const;

type Numbers<Thing extends keyof typeof FIELDS> = Readonly<Record<(typeof FIELDS)[Thing][number], number>>;

export interface BoneData extends Numbers<'bone'> {
  readonly name: string;
  readonly parent: number;
  readonly length: number;
  readonly inherit: number;
  /** Active only while a skin that lists it, or a bone below it, is worn. */
  readonly skinOnly: boolean;
}

/** Colours run from 0 to 1. Without a dark tint the dark colour is black. */
export interface SlotData extends Numbers<'slot'> {
  readonly name: string;
  readonly bone: number;
  readonly blend: BlendMode;
  /** The names under which skins keep its attachments. */
  readonly keys: readonly string[];
  readonly attachment: number;
}

export interface SkinData {
  readonly name: string;
  readonly entries: readonly (readonly [slot: number, key: number, attachment: number])[];
  readonly bones: readonly number[];
  readonly constraints: readonly number[];
}

export interface PageData {
  readonly file: MediaFile;
  readonly premultiplied: boolean;
}

/** Where one image lies on its page. */
export interface Cutting {
  /** -1 when the image is missing, and nothing is drawn. */
  readonly page: number;
  /**
   * From a point of the image as it was drawn (0 to 1 across and down, before trimming) to its point on the page
   * (0 to 1 across and down): u' = m[0]·u + m[2]·v + m[4], v' = m[1]·u + m[3]·v + m[5].
   */
  readonly map: readonly number[];
  /** The part of the drawn image that trimming kept, from 0 to 1. */
  readonly kept: readonly [left: number, top: number, right: number, bottom: number];
}

/** Points in their slot's bone, or points that several bones pull. */
export interface Vertices {
  readonly count: number;
  /** x and y for each point, or when weighted for each influence, in that influence's bone. */
  readonly points: readonly number[];
  /** For each point its number of influences, and for each influence its bone and weight. */
  readonly weights?: {
    readonly counts: readonly number[];
    readonly bones: readonly number[];
    readonly shares: readonly number[];
  };
}

interface Attached {
  readonly name: string;
  /** The attachment whose deform and sequence keys it follows: itself, or a linked mesh's source. */
  readonly follows: number;
}

interface Pictured {
  readonly colour: readonly [red: number, green: number, blue: number, alpha: number];
  /** One, or each frame of a sequence. */
  readonly images: readonly Cutting[];
  readonly setupImage: number;
}

export type AttachmentData = Attached &
  (
    | ({ readonly is: 'region' } & Pictured &
        Readonly<Record<'x' | 'y' | 'rotation' | 'scaleX' | 'scaleY' | 'width' | 'height', number>>)
    | ({
        readonly is: 'mesh';
        readonly vertices: Vertices;
        /** Points of the image as it was drawn, from 0 to 1. */
        readonly uvs: readonly number[];
        readonly triangles: readonly number[];
        readonly hull: number;
      } & Pictured)
    | {
        readonly is: 'path';
        readonly vertices: Vertices;
        readonly closed: boolean;
        readonly constantSpeed: boolean;
        readonly lengths: readonly number[];
      }
    | { readonly is: 'clipping'; readonly vertices: Vertices; readonly endSlot: number }
    | { readonly is: 'boundingbox'; readonly vertices: Vertices }
    | { readonly is: 'point' }
  );

export type ConstraintData = {
  readonly name: string;
  readonly bones: readonly number[];
  readonly skinOnly: boolean;
} & (IkData | TransformData | PathData | PhysicsData);

export interface IkData extends Numbers<'ik'>, Readonly<Record<(typeof CHOICES.ik)[number], number>> {
  readonly is: 'ik';
  readonly target: number;
  readonly uniform: boolean;
}

export interface TransformData extends Numbers<'transform'> {
  readonly is: 'transform';
  readonly target: number;
  readonly offset: Readonly<Record<'rotation' | 'x' | 'y' | 'scaleX' | 'scaleY' | 'shearY', number>>;
  readonly local: boolean;
  readonly relative: boolean;
}

export interface PathData extends Numbers<'path'> {
  readonly is: 'path';
  readonly slot: number;
  readonly positionMode: 'fixed' | 'percent';
  readonly spacingMode: 'length' | 'fixed' | 'percent' | 'proportional';
  readonly rotateMode: 'tangent' | 'chain' | 'chainScale';
  readonly rotation: number;
}

/** A bone that lags behind and springs back. It has one bone. */
export interface PhysicsData extends Numbers<'physics'> {
  readonly is: 'physics';
  /** How much of each it affects, from 0 to 1. */
  readonly affects: Readonly<Record<'x' | 'y' | 'rotate' | 'scaleX' | 'shearX', number>>;
  readonly limit: number;
  readonly fps: number;
}

/** How a value gets from one key to the next. A Bézier's two handles are in the keys' own times and values. */
export type Easing = 'linear' | 'stepped' | readonly [time1: number, value1: number, time2: number, value2: number];

/** Keys in time order. Before the first, the set-up pose holds. */
export interface Keys<Value = number> {
  readonly times: readonly number[];
  readonly values: readonly Value[];
}

export interface Address {
  readonly of: 'bone' | 'slot' | 'constraint' | 'curve';
  readonly index: number;
  /** An index into the thing's `FIELDS`, or for a choice into its `CHOICES`. */
  readonly field: number;
}

/** One number over time. Its values are the pose's own, not differences from the set-up pose. */
export interface Channel extends Address, Keys {
  /** For each key, towards the next. */
  readonly easings: readonly Easing[];
}

/** Each value is added to the attachment's `points`, from `start` on. A Bézier's handles run from value 0 to 1. */
export interface DeformKeys extends Keys<{ readonly start: number; readonly offsets: readonly number[] }> {
  readonly slot: number;
  readonly attachment: number;
  readonly easings: readonly Easing[];
}

export const SEQUENCE_MODES = [
  'hold',
  'once',
  'loop',
  'pingpong',
  'onceReverse',
  'loopReverse',
  'pingpongReverse',
] as const;

export interface SequenceKeys extends Keys<{
  readonly mode: (typeof SEQUENCE_MODES)[number];
  readonly index: number;
  readonly delay: number;
}> {
  readonly slot: number;
  readonly attachment: number;
}

export interface ClipEvent {
  readonly time: number;
  readonly name: string;
  readonly int?: number;
  readonly float?: number;
  readonly string?: string;
}

export interface ClipData {
  readonly name: string;
  readonly duration: number;
  readonly channels: readonly Channel[];
  readonly choices: readonly (Address & Keys)[];
  readonly deforms: readonly DeformKeys[];
  readonly sequences: readonly SequenceKeys[];
  /** Each value lists every slot, from back to front. */
  readonly drawOrder?: Keys<readonly number[]>;
  /** When a physics constraint is brought to rest. */
  readonly resets: readonly { readonly constraint: number; readonly times: readonly number[] }[];
  /** In time order. */
  readonly events: readonly ClipEvent[];
}
