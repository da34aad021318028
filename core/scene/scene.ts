// What is to be drawn at one time. Stage coordinates have their origin at the frame's centre, with y pointing down.
import type { ActorId, Look } from '../film/film.js';
import type { Limb } from '../film/stand-in-layout.js';
import type { Box, MediaFile, Vector } from '../project/catalogue.js';
import type { Patch } from '../rig/patch.js';
import type { ShapeForm } from '../vocabulary/kinds.js';
import type { Matrix } from './matrix.js';

export interface Scene {
  readonly atMs: number;
  /** The frame's width and height. */
  readonly size: Vector;
  /** From stage coordinates to the frame's, whose origin is its centre too. It takes in the camera's size and zoom. */
  readonly view: Matrix;
  /** From back to front. What is hidden or off stage is left out. */
  readonly nodes: readonly SceneNode[];
  /** The stage's 后期特效 in list order. They work on the picture as the camera sees it, under 舞台字幕. */
  readonly effects: readonly Effect[];
  /** Given only while a 运动模糊 is in use: how each actor and child that is drawn moves. */
  readonly motions?: Readonly<Record<ActorId, Motion>>;
  /** 舞台字幕, where it shows anything. Its matrix moves it from its place at the bottom of the frame; the view does not apply. */
  readonly subtitle?: TextNode;
  /** The stand-in sounds that have just started, for the preview to name. */
  readonly sounds: readonly { readonly name: string; readonly form?: string }[];
}

export type SceneNode = ShapeNode | TextNode | StandInNode | InsetNode | PieceNode | ArtNode | GroupNode;

interface Placed {
  readonly actor: ActorId;
  readonly name: string;
  /** From its own coordinates to the stage's. */
  readonly matrix: Matrix;
  /** With its parents' opacity multiplied in. */
  readonly opacity: number;
  /** What it covers in its own coordinates. For text this is an estimate. */
  readonly box: Box;
}

export interface ShapeNode extends Placed {
  readonly type: 'shape';
  readonly form: ShapeForm;
  /** `#RRGGBBAA`, like every colour of a scene. */
  readonly colour: string;
}

/** Text centred on its origin. */
export interface TextNode extends Placed {
  readonly type: 'text';
  /** What shows now. */
  readonly text: string;
  /** What will show once it is typed out, so that the layout stands still. It starts with `text`. */
  readonly wholeText: string;
  readonly fontSize: number;
  readonly colour: string;
  readonly outlineWidth: number;
  readonly outlineColour: string;
  /** Where its lines wrap, if not at the frame's width. */
  readonly wrapWidth?: number;
}

export interface StandInNode extends Placed {
  readonly type: 'stand-in';
  readonly look: Exclude<Look, 'sound'>;
  /** The same for all actors of one template. */
  readonly template: string;
  readonly form?: string;
  /** Its own 文本. */
  readonly text: string;
  /** How long it has been speaking, while it is. */
  readonly speakingMs?: number;
  /** The action without art that it is performing, and how far along that is, from 0 to 1. */
  readonly action?: { readonly name: string; readonly progress: number };
  /** The children that the script names: a scene's anchors, a figure's head and hands, a prop's texts. */
  readonly parts: readonly StandInPart[];
  readonly flash?: Flash;
}

export interface StandInPart {
  readonly name: string;
  /** The place on a figure's body that its name suggests. */
  readonly limb?: Limb;
  /** From the part's coordinates to the stand-in's own. */
  readonly matrix: Matrix;
  /** Its own opacity, and 0 while it is hidden. */
  readonly opacity: number;
  readonly text: string;
}

/** A 画中画: another scene, clipped to the box. */
export interface InsetNode extends Placed {
  readonly type: 'inset';
  /** Left out until it has a 分镜. */
  readonly scene?: Scene;
}

/** A 碎片: its sources, clipped to its outline. */
export interface PieceNode extends Placed {
  readonly type: 'piece';
  /** In its own coordinates. */
  readonly outline: readonly Vector[];
  /** From back to front, with matrices that lead to the piece's coordinates. */
  readonly content: readonly SceneNode[];
}

/** An actor with real art, or as much of it as lies together in the drawing order. It fades as one picture. */
export interface ArtNode extends Placed {
  readonly type: 'art';
  /** From back to front. Their matrices lead to this node's coordinates, and their opacity is without this node's. */
  readonly layers: readonly ArtLayer[];
  readonly flash?: Flash;
}

export type ArtLayer = PictureNode | TextNode | SkinNode;

/** A colour laid over an actor's own pixels. `amount` runs from 0 to 1. */
export interface Flash {
  readonly colour: string;
  readonly amount: number;
}

/** A skeleton's regions and meshes as they are posed, or particles and their trails. */
export interface SkinNode extends Placed {
  readonly type: 'skin';
  /** From back to front, in this node's coordinates. */
  readonly patches: readonly Patch[];
  /** In a draft whose patches stay for some frames: a key under which drawing may keep their picture. */
  readonly keeper?: object;
  /** Says that its patches are particles, which are no part of the actor's body. */
  readonly isLoose?: true;
}

/** An image stretched over its box. `actor` is the child that it belongs to, or the actor itself. */
export interface PictureNode extends Placed {
  readonly type: 'picture';
  readonly image: ImageRef;
}

/** A file's one image, one frame of a GIF (from 0), or a video at a time. */
export interface ImageRef extends MediaFile {
  readonly frame?: number;
  readonly atMs?: number;
}

/**
 * Members of an 演员组 that lie together in the drawing order, with its effects. Its matrix is the identity, so its
 * content is in stage coordinates, and its box takes in all of that.
 */
export interface GroupNode extends Placed {
  readonly type: 'group';
  readonly content: readonly SceneNode[];
  readonly effects: readonly Effect[];
}

/** Lengths are in the frame's pixels, whatever the camera's zoom. `opacity` is how much of the result shows. */
export type Effect = { readonly actor: ActorId; readonly opacity: number } & (
  | { readonly form: '模糊'; readonly radius: number }
  | { readonly form: '马赛克'; readonly blockSize: number }
  | { readonly form: '颜色反转'; readonly reversed: boolean }
  /** `shape` is in stage coordinates. A 遮罩 with no 遮罩形状 is left out of the scene. */
  | {
      readonly form: '遮罩';
      readonly shape: readonly SceneNode[];
      readonly reversed: boolean;
      readonly brightness: number;
    }
  | { readonly form: '变形'; readonly scale: Vector; readonly centre: Vector }
  | {
      readonly form: '运动模糊';
      /** 曝光比例 × 强度: how many frames' motion is smeared. */
      readonly frames: number;
      readonly tileSize: number;
      readonly samples: number;
      readonly maxRadius: number;
      readonly minSpeed: number;
      readonly softness: number;
      readonly depthTolerance: number;
    }
);

/**
 * From an actor's own coordinates to the frame's, half a frame before the scene's time and half a frame after.
 * The camera's motion is in them. Jumps, such as a cut or a 变更为 that takes no time, are not.
 */
export interface Motion {
  readonly before: Matrix;
  readonly after: Matrix;
  /** For an actor with a skin: its patches half a frame after the scene's time. */
  readonly patches?: readonly Patch[];
}
