// What is to be drawn at one time. Stage coordinates have their origin at the frame's centre, with y pointing down.
import type { ActorId, Look } from '../film/film.js';
import type { Limb } from '../film/stand-in-layout.js';
import type { Box, Vector } from '../project/catalogue.js';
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
  /** 舞台字幕, where it shows anything. Its matrix moves it from its place at the bottom of the frame; the view does not apply. */
  readonly subtitle?: TextNode;
  /** The stand-in sounds that have just started, for the preview to name. */
  readonly sounds: readonly { readonly name: string; readonly form?: string }[];
}

export type SceneNode = ShapeNode | TextNode | StandInNode | InsetNode | PieceNode;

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
