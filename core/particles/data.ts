// A particle file with every default filled in. It is in a writer's axes: y down, degrees clockwise, seconds.
// Every value lies at the path that it has in the text, and a list keeps its written order and length.
import type { MediaFile } from '../project/media.js';
import type { BlendMode } from '../rig/data.js';

export const PARTICLES_SCHEMA_VERSION = 1;
export const TRAIL_RESOURCE_VERSION = 6;

export type Point = readonly [x: number, y: number];
/** A particle draws its own value from it. The first is never the greater. */
export type Range = readonly [least: number, most: number];
/** From 0 to 1. */
export type Rgb = readonly [red: number, green: number, blue: number];

export type Interpolation = 'linear' | 'bezier';
export type CurveMode = 'followExport' | Interpolation;

/** Handles are measured from their point. One that is left out lies a third of the way to the neighbour. */
export interface CurvePoint {
  readonly x: number;
  readonly y: number;
  readonly inX?: number;
  readonly inY?: number;
  readonly outX?: number;
  readonly outY?: number;
}

/** Over x from 0 to 1. It has a point at least, and its points are in order of x. */
export interface Curve {
  readonly mode: CurveMode;
  readonly points: readonly CurvePoint[];
}

/** At least one stop, in order of `at`, from 0 to 1. */
export type Gradient = readonly { readonly at: number; readonly color: Rgb }[];

export interface Picture {
  /** As written, from the particle file's folder. */
  readonly path: string;
  readonly width: number;
  readonly height: number;
  /** Left out where no image is named or it is missing: a soft white dot is drawn, and the export keeps the path. */
  readonly file?: MediaFile;
}

/** The image that a path names, if there is one. */
export type Images = (path: string) => Omit<Picture, 'path'> | undefined;

export interface ImageResource {
  readonly image: string;
  readonly frames: readonly string[];
  /** Those of `frames`, or else that of `image`: at least one. */
  readonly pictures: readonly Picture[];
  /** `life` spreads the frames over a particle's life; `loop` and `once` run at `fps`; `random` holds one frame. */
  readonly playback: 'life' | 'loop' | 'once' | 'random';
  readonly fps: number;
  readonly randomStart: boolean;
  /** Among the system's images. If all are 0 they count alike. */
  readonly weight: number;
  readonly blend: BlendMode;
  /** Multiplies the system's opacity. */
  readonly opacityCurve: Curve;
}

export type SizeMode = 'fixed' | 'random';

/** Its image's left edge is at the particle and its right edge at the tail. Lengths and widths are percentages. */
export interface TrailResource {
  readonly trailResourceVersion: number;
  readonly image: string;
  readonly picture: Picture;
  readonly weight: number;
  readonly blend: BlendMode;
  readonly trailRatio: number;
  /** What 100% is, in points. */
  readonly baseLength: number;
  readonly lengthMode: SizeMode;
  readonly length: number;
  readonly lengthMin: number;
  readonly lengthMax: number;
  readonly baseWidth: number;
  readonly widthSizeMode: SizeMode;
  readonly width: number;
  readonly widthMin: number;
  readonly widthMax: number;
  /** Whether the width is multiplied by the particle's size. */
  readonly followsSize: boolean;
  /** The width from the head, at 0, to the tail. */
  readonly shapeCurve: Curve;
  /** Whether `color` is multiplied by the particle's. `opacity` always is by the particle's. */
  readonly followsColor: boolean;
  readonly color: Rgb;
  readonly opacity: number;
  readonly boneCount: number;
  /** Always `boneCount`, whatever is written. */
  readonly activeBoneCount: number;
}

export interface Emission {
  readonly mode: 'burst' | 'continuous' | 'loop';
  /** Particles a second, when continuous or looping. */
  readonly rate: number;
  /** How long a continuous system emits. */
  readonly duration: number;
  /** Particles in a burst. */
  readonly count: number;
  readonly bursts: number;
  readonly interval: number;
  readonly delay: number;
}

/** A journey along a path, whose point is added to the traveller's own position. In a loop it repeats. */
export interface Travel {
  /** The name of one of the file's paths, or '' for none. */
  readonly path: string;
  readonly seconds: number;
  /** The share of the path's length covered, by the share of `seconds` gone. */
  readonly curve: Curve;
}

export interface Emitter {
  readonly shape: 'point' | 'line' | 'rectangle' | 'circle' | 'ring';
  readonly position: Point;
  /** Turns the shape and `direction`. */
  readonly rotation: number;
  /** Of a rectangle, and a line's length. */
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  /** Of a ring. */
  readonly innerRadius: number;
  /** 0 is to the right and -90 is up. */
  readonly direction: number;
  /** The whole angle of the fan around the direction. */
  readonly spread: number;
  /** Whether particles head away from the centre instead, still within `spread`. */
  readonly outward: boolean;
  readonly follow: Travel;
}

export interface Forces {
  readonly gravity: Point;
  /** Speed decays as exp(-drag × seconds). */
  readonly drag: number;
  /** An acceleration, the size of its swirls in points, and how often a second they change. */
  readonly noise: { readonly strength: number; readonly size: number; readonly frequency: number };
  /** An acceleration towards a point, and one clockwise around it. Both fade to nothing at `radius`, unless that is 0. */
  readonly attraction: {
    readonly position: Point;
    readonly strength: number;
    readonly swirl: number;
    readonly radius: number;
  };
}

export interface ParticleSystem {
  /** Unique in its file, and never `root`. */
  readonly name: string;
  readonly visible: boolean;
  /** Mixed with the file's seed. Unless written it comes from the name, so that reordering changes nothing. */
  readonly seed: number;
  readonly space: 'local' | 'stage';
  readonly maxParticles: number;
  readonly emission: Emission;
  readonly emitter: Emitter;
  readonly lifetime: Range;
  readonly speed: Range;
  /** Every curve of a system runs over a particle's life and multiplies the value that the particle drew. */
  readonly speedCurve: Curve;
  readonly rotation: Range;
  /** Degrees a second. */
  readonly spin: Range;
  readonly spinCurve: Curve;
  /** Whether the heading is added to the rotation. */
  readonly alignToMotion: boolean;
  /** A scale: at 1 the image has its own size. */
  readonly size: Range;
  readonly sizeCurve: Curve;
  /** Multiplies the scale along x alone. */
  readonly stretch: Range;
  readonly stretchCurve: Curve;
  /** A particle draws its colour from anywhere along it. */
  readonly color: Gradient;
  readonly colorOverLife: Gradient;
  readonly opacity: Range;
  readonly opacityCurve: Curve;
  readonly forces: Forces;
  /** Whether the file's colliders stop its particles. */
  readonly collides: boolean;
  /** Over its life a particle is carried along the path: its point, less its first, is added to the particle's own motion. */
  readonly follow: Omit<Travel, 'seconds'>;
  /** At least one, even where none is written. */
  readonly images: readonly ImageResource[];
  /** A particle picks one by weight. */
  readonly trails: readonly TrailResource[];
}

export interface Collider {
  readonly name: string;
  readonly enabled: boolean;
  /** A plane has no ends, and unturned it is a floor: solid below. A circle and a rectangle are solid inside. */
  readonly shape: 'plane' | 'circle' | 'rectangle';
  /** Of its centre. */
  readonly position: Point;
  readonly rotation: number;
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly response: 'bounce' | 'stick' | 'die';
  readonly bounce: number;
  readonly friction: number;
  readonly follow: Travel;
}

export interface ParticlePath {
  /** Unique in its file. */
  readonly name: string;
  /** At least two. */
  readonly points: readonly Point[];
  /** Whether a curve runs through the points, or straight lines. */
  readonly smooth: boolean;
  readonly closed: boolean;
}

export interface ExportSettings {
  readonly imagesPath: string;
  readonly spineVersion: '4.2';
  readonly interpolation: Interpolation;
  readonly fps: number;
  readonly omitFps: boolean;
  readonly alignFrames: boolean;
  readonly bonePool: boolean;
  readonly omitEmptyAnimations: boolean;
}

export interface EditorSettings {
  readonly backgroundColor: Rgb;
  readonly background: {
    readonly image: string;
    readonly picture?: Picture;
    /** Of its centre. */
    readonly position: Point;
    readonly scale: number;
    readonly opacity: number;
  };
  /** An actor of the project that has a skeleton, or '' for none. */
  readonly reference: {
    readonly character: string;
    readonly animation: string;
    readonly position: Point;
    readonly scale: number;
  };
  readonly showBones: boolean;
  readonly bonePointDrawSize: number;
  readonly boneAxisDrawSize: number;
}

export interface ParticleFile {
  readonly seed: number;
  /** The period of every looping system. */
  readonly loopSeconds: number;
  readonly systems: readonly ParticleSystem[];
  readonly colliders: readonly Collider[];
  readonly paths: readonly ParticlePath[];
  readonly export: ExportSettings;
  readonly editor: EditorSettings;
}
