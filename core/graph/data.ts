// A character's graphs and montages as plain data that survives JSON. Times are seconds, and axes are the rig's.
import type { ParticleFile } from '../particles/data.js';
import type { Art, Sound } from '../project/media.js';

export interface AnimationData {
  /** The character's own, then those that it links to. With none, montages play over the idle. */
  readonly graphs: readonly GraphData[];
  /** Those that the graphs declare. In an animator's input they follow `SUPPLIED`. */
  readonly parameters: readonly Parameter[];
  readonly montages: readonly MontageData[];
  /** One for each of the rig's clips. */
  readonly clips: readonly ClipNotes[];
  /** What each notify sets off, by its name. */
  readonly responses: readonly Response[];
  /** The index of each clip and bone under every name that it goes by. */
  readonly clipNames: readonly (readonly [name: string, clip: number])[];
  readonly boneNames: readonly (readonly [name: string, bone: number])[];
}

/** Where something is written. The path is from the project's folder, and offsets count UTF-16 units. */
export interface Origin {
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

export interface GraphData {
  /** As a link or actor.json names it, made relative to the actor's folder. */
  readonly name: string;
  /** The rate that its frame counts are meant in: its own `fps`, or else the film's. */
  readonly fps: number;
  readonly output: string;
  readonly nodes: readonly NodeData[];
}

/** A node that could not be used is left out, and whatever names it gets the idle in its place. */
export interface NodeData {
  readonly name: string;
  /** Its JSON, which its type's schema has accepted. Names in it are not resolved. */
  readonly json: { readonly type: string };
  readonly origin: Origin;
}

/** A switch is 1 or 0. */
export interface Parameter {
  readonly name: string;
  readonly isSwitch: boolean;
  readonly initial: number;
  readonly least: number;
  readonly most: number;
  readonly help?: string;
  readonly origin: Origin;
}

/** What every graph is told of its actor's movement. Speeds are in the rig's pixels a second, so they scale with it. */
export const SUPPLIED = [
  ['移动速度', '走得有多快，单位是点每秒，按角色自己的大小算。'],
  ['移动方向', '往哪边走：0 是角色面朝的那一边，90 是往下，180 是倒退。'],
  ['前进速度', '朝着面前走得有多快，倒退时是负数。'],
  ['下落速度', '往下走得有多快，往上时是负数。'],
] as const;

export interface Notify {
  readonly name: string;
  readonly at: number;
  /** Set on a lasting notify. In a looping clip it may lie before `at`. */
  readonly until?: number;
}

export interface ClipNotes {
  /** The clip's own events and those that a graph adds, in time order. */
  readonly notifies: readonly Notify[];
  /** The bone whose travel moves the actor instead of the picture, and along which axes. */
  readonly rootMotion?: { readonly bone: number; readonly x: boolean; readonly y: boolean };
  /** How fast the ground passes under it, where a graph says so. */
  readonly speed?: number;
}

export interface Response {
  readonly notify: string;
  readonly sound?: Sound;
  /** Plays once where the bone was at that moment, or on the bone with `follows`. A lasting notify loops it. */
  readonly effect?: { readonly bone: number; readonly follows: boolean } & (
    | { readonly art: Art; readonly frameRate: number; readonly durationMs: number }
    | { readonly particles: ParticleFile }
  );
}

/** The slot that a clip plays into, and a montage that names none. A graph without it has it over its output. */
export const WHOLE_BODY = '全身';

export interface MontageData {
  readonly name: string;
  readonly slot: string;
  /** End to end, they make its line. `from` may be greater than `to`, for a clip played backwards. */
  readonly segments: readonly {
    readonly clip: number;
    readonly from: number;
    readonly to: number;
    readonly rate: number;
  }[];
  /** Stretches of its line, in order. `next` is -1 where it ends, and a section's own index where it loops. */
  readonly sections: readonly {
    readonly name: string;
    readonly start: number;
    readonly end: number;
    readonly next: number;
    readonly origin: Origin;
  }[];
  /** Negative to play the whole in reverse. */
  readonly rate: number;
  readonly blendIn: number;
  readonly blendOut: number;
  /** Whether its last pose stays until something else plays in its slot. */
  readonly holds: boolean;
  /** Its own, on its line, besides those of its clips. */
  readonly notifies: readonly Notify[];
  readonly origin: Origin;
}

/** Something that an animator reports. */
export interface Cue {
  readonly is: 'notify' | 'begin' | 'end' | 'state' | 'section' | 'blending-out' | 'ended' | 'interrupted';
  /** The notify, the state or the section; for the others, the montage. */
  readonly name: string;
  /** The montage, the state machine or the clip that it comes from. */
  readonly source: string;
  /** How far into the step it happened, from 0 to 1. Less than 0 for what a late start has caught up on. */
  readonly share: number;
}

/** A node is built once for each use, so a few lines of JSON could otherwise ask for millions. */
export const [MOST_PLACES, DEEPEST] = [4096, 128];
