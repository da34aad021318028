// What an asset brings to a simulation, as plain data that survives JSON.

export type Point = readonly [x: number, y: number];

/** In its owner's coordinates at scale 1, with y pointing down. */
export type Shape =
  | { readonly is: 'circle'; readonly centre: Point; readonly radius: number }
  | { readonly is: 'capsule'; readonly from: Point; readonly to: Point; readonly radius: number }
  /** Convex: a concave outline is split into several. */
  | { readonly is: 'polygon'; readonly points: readonly Point[] };

export interface ColliderData {
  readonly name: string;
  readonly shapes: readonly Shape[];
  /** The child that carries it, by its index among the asset's children. It is then a body with that child. */
  readonly child?: number;
  readonly bounce?: number;
  readonly friction?: number;
}

/** `animation` is never moved by physics and only pushes things, `physics` always hangs free, and `both` is as the script says. */
export type Drive = 'animation' | 'physics' | 'both';

/** One row of a bone-to-body table. Its joint is at the bone's origin, with the nearest bound bone above it. */
export interface Binding {
  readonly bone: number;
  /** Set where no bound bone lies above it, as with a foot that hangs on an IK target: the earlier row's bone that its joint is with. */
  readonly joinedTo?: number;
  readonly drive: Drive;
  /** A capsule in the bone's own axes, with y pointing up. */
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  /** Its share of the character's 质量. */
  readonly share: number;
  /** How far it may turn from its set-up angle, in the rig's degrees. */
  readonly least: number;
  readonly most: number;
  /** How firmly the joint pulls towards the animation, from 0 to 1, and how fast its swinging dies away. */
  readonly stiffness: number;
  readonly damping: number;
}

/** Written in actor.json, or derived from the rig where it is not. Lengths are the rig's pixels. */
export interface Physique {
  /** Parents first. */
  readonly bindings: readonly Binding[];
  readonly blendMs: number;
  /** The bones whose origins are the ankles, and the one that is lowered so that they reach. */
  readonly feet: readonly number[];
  readonly hips: number;
  /** It stands on the actor's position. */
  readonly capsule: {
    readonly radius: number;
    readonly height: number;
    readonly stepHeight: number;
    readonly steepestDegrees: number;
  };
}

export const USUAL_SOLVER_ITERATIONS = 16;
