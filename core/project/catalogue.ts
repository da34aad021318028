// All that a build knows of a project. It is plain data, which the host fills without decoding a pixel.
import type { AnimationData } from '../graph/data.js';
import type { ParticleFile } from '../particles/data.js';
import type { ColliderData, Physique } from '../physics/data.js';
import type { RigData } from '../rig/data.js';
import type { Voices } from '../speech/voices.js';
import type { AssetKind, ChildKind } from '../vocabulary/kinds.js';
import type { Art, Box, MediaFile, Sound } from './media.js';

export type { Art, Box, MediaFile, Sound };

export type Vector = readonly [x: number, y: number];

export interface Catalogue {
  /** The frame's width and height. */
  readonly size: Vector;
  readonly fps: number;
  readonly strict: boolean;
  /** Left out where juben.json does not set it. */
  readonly solverIterations?: number;
  readonly assets: readonly Asset[];
  readonly dubbing: Dubbing;
}

/** A line's file, or why it cannot be used. */
export type Take = Sound | { readonly path: string; readonly cause: string };

export interface Dubbing {
  readonly voices: Voices;
  /** By `speakerKey`, and then by `lineKey`. */
  readonly recordings: ReadonlyMap<string, ReadonlyMap<string, Take>>;
  /** By `generatedName`. */
  readonly generated: ReadonlyMap<string, Take>;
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
  /** Its 声线 and 帧率 until a script sets them. */
  readonly voice?: string;
  readonly frameRate?: number;
  /** Set on a Spine skeleton, and on anything with cut-out bones. */
  readonly rigging?: Rigging;
  /** Set when its skeleton cannot be read. Its actions are then not known, and any is accepted. */
  readonly unread?: boolean;
  /** `#RRGGBBAA`: the colour of the config's `hitFlashToken`. */
  readonly flashColour?: string;
  /** Without any, a body made of it has the shape of its box. */
  readonly colliders?: readonly ColliderData[];
}

/** A rig, and how its actor plays it. */
export interface Rigging {
  readonly rig: RigData;
  /** The clip that loops between actions. */
  readonly idle?: number;
  /** Set when actor.json names the idle. Otherwise the actor waits for its first action in its set-up pose. */
  readonly idlesAtOnce?: boolean;
  /** How long one clip fades into the next, before that is cut down to whole frames. */
  readonly blendMs: number;
  /** The bones that reach for an IK目标 in another way than with the two above them. */
  readonly chains: readonly Chain[];
  readonly physique?: Physique;
  /** Set when it has a graph or a montage. */
  readonly animation?: AnimationData;
}

export interface Chain {
  /** The bone whose origin reaches. */
  readonly tip: number;
  /** How many bones above it turn. */
  readonly length: number;
  /** How far each may turn from its set-up angle, in the rig's degrees. */
  readonly limits: readonly { readonly bone: number; readonly least: number; readonly most: number }[];
}

export interface AssetForm {
  readonly name: string;
  /** What it covers around the actor's position, at scale 1. */
  readonly box: Box;
  /** The actor's own picture, which a form made of children alone does not have. */
  readonly art?: Art;
  readonly sound?: Sound;
  readonly particles?: ParticleFile;
  /** On a Spine skeleton: the skin that it wears, or -1 for none. */
  readonly skin?: number;
  /** Set on a name from actor.json: the name that the same skin has in the skeleton, which is a form too. */
  readonly aliasOf?: string;
  /** Set when its file cannot be used. It is then drawn as a stand-in. */
  readonly broken?: boolean;
  /** How its children differ from their rest in this form, by name. */
  readonly poses?: Readonly<Record<string, ChildPose>>;
}

/** Each value takes the place of the child's own. */
export interface ChildPose {
  readonly position?: Vector;
  readonly rotation?: number;
  readonly scale?: Vector;
  readonly visible?: boolean;
  readonly art?: Art;
}

export interface AssetChild extends ChildPose {
  readonly name: string;
  readonly kind: ChildKind;
  /** The name that its skeleton gives it, where actor.json gives it another. Scripts can use either. */
  readonly alias?: string;
  /** Its index in the asset's rig. Its position, rotation and scale are then the set-up pose's, in a scene's axes. */
  readonly bone?: number;
  /** Another child's name; left out for a child of the actor itself. */
  readonly parent?: string;
  /** Relative to its parent. */
  readonly position: Vector;
  /** Larger is nearer, and ties keep the children's order. The actor's own picture is at 0, behind its children at 0. */
  readonly z?: number;
  /** Whether it starts as 置顶, as a scene's foreground does. */
  readonly onTop?: boolean;
  /** On a 道具文本: its 文本 at the start, and how that is set. Colours are `#RRGGBBAA`. */
  readonly text?: {
    readonly content: string;
    readonly fontSize: number;
    readonly colour: string;
    readonly outlineWidth: number;
    readonly outlineColour: string;
    /** Where its lines wrap. */
    readonly width?: number;
  };
}

/** An action that an actor brings along: a clip of its rig, a state of a frame ledger, or both. */
export interface AssetAction {
  readonly name: string;
  /** Set on a name from actor.json: the name that the same action has in the skeleton. */
  readonly aliasOf?: string;
  /** How long it blocks: a clip's true length to the nearest millisecond, or else a state's `alignedMs`. */
  readonly durationMs: number;
  /** An index into the rig's clips. */
  readonly clip?: number;
  /** An index into the rigging's montages. It then blocks for one pass of its default sections. */
  readonly montage?: number;
  /** Whether its last pose stays until the next action, as a death's does. */
  readonly holds?: boolean;
  /** Whether the actor flashes as it starts, as it does for `hurt`. */
  readonly flashes?: boolean;
  /** The state's own duration and frame rate, and where the config declares it. */
  readonly state?: {
    readonly writtenMs: number;
    readonly fps: number;
    readonly uri: string;
    readonly start: number;
    readonly end: number;
  };
}

export const EMPTY_CATALOGUE: Catalogue = {
  size: [1920, 1080],
  fps: 30,
  strict: false,
  assets: [],
  dubbing: { voices: new Map(), recordings: new Map(), generated: new Map() },
};
