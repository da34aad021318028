// All that the rest of the project knows of the physics engine. Lengths are a stage's pixels with y pointing down,
// angles are radians clockwise, and times are seconds. Bodies and joints go by the names that their makers give them.
import type { Shape } from './data.js';

export type Point = readonly [x: number, y: number];

export interface BodyPose {
  readonly position: Point;
  readonly angle: number;
}

export interface BodyMotion {
  /** Of its centre of mass. */
  readonly velocity: Point;
  readonly spin: number;
}

export type BodyKind = 'static' | 'dynamic' | 'kinematic';

/** One convex part of a body, in the body's own axes. */
export interface Fixture {
  readonly shape: Shape;
  readonly bounce: number;
  readonly friction: number;
  /** Two surfaces use their mean, unless one leans: below 0 to the lesser value, above 0 to the greater, which wins. */
  readonly leans?: { readonly bounce: number; readonly friction: number };
}

export interface BodySpec {
  readonly kind: BodyKind;
  /** The actor that it stands for. */
  readonly owner: number;
  /** Bodies of one family pass through each other. One that names none is of its owner's. */
  readonly family?: number;
  readonly fixtures: readonly Fixture[];
  /** Spread evenly over its fixtures. */
  readonly mass: number;
  readonly gravityScale?: number;
  /** How fast its speed and its spin die away, per second. */
  readonly drag?: number;
  readonly spinDrag?: number;
  /** Set on a character's own bodies, which are no ground: queries pass through them. */
  readonly isLimb?: boolean;
  /** With a `family`, it meets dynamic bodies only. */
  readonly passesGround?: boolean;
  /** With a `family`, it meets no dynamic body. */
  readonly passesBodies?: boolean;
}

/** A hinge. Its angle is the second body's less the first's, and its limits lie within half a turn of 0. */
export interface JointSpec {
  readonly bodies: readonly [first: string, second: string];
  /** Each in its body's own axes. */
  readonly anchors: readonly [first: Point, second: Point];
  readonly limits?: readonly [least: number, most: number];
}

/** A spring on a hinge, whatever the masses: it accelerates by stiffness × error in angle + damping × error in spin. */
export interface Motor {
  readonly angle: number;
  readonly spin: number;
  readonly stiffness: number;
  readonly damping: number;
}

export interface QueryFilter {
  /** The family that the query passes through. */
  readonly family?: number;
  readonly skipsDynamic?: boolean;
}

export interface Hit {
  readonly body: string;
  /** How much of the way was free, from 0 to 1. */
  readonly share: number;
  /** On the body that was hit, and pointing out of it. */
  readonly point: Point;
  readonly normal: Point;
}

export interface Overlap extends Omit<Hit, 'share'> {
  /** How far the shape has to move along the normal to be clear. */
  readonly depth: number;
}

/** They see the bodies as the last finished step left them. */
export interface CollisionQueries {
  /** A ray that starts inside a body hits it at once. */
  castRay(from: Point, by: Point, filter?: QueryFilter): Hit | undefined;
  /** Where a shape, given in the stage's coordinates, is inside bodies. The deepest comes first. */
  overlapsOf(shape: Shape, filter?: QueryFilter): Overlap[];
}

export interface BodyControl {
  setGravity(gravity: Point): void;
  /** Makes a body, or changes the one of that name, which keeps its joints, its pose and its motion. */
  put(body: string, spec: BodySpec, pose: BodyPose): void;
  /** Its joints go with it. A name that is not in use is passed over. */
  remove(body: string): void;
  /** Moves it at once, pushing nothing aside. */
  teleport(body: string, pose: BodyPose): void;
  setMotion(body: string, motion: BodyMotion): void;
  /** Mass × pixels per second, at a point of the stage or else at its centre of mass. */
  push(body: string, impulse: Point, at?: Point): void;
  /** Makes a joint, in place of any of that name. */
  join(joint: string, spec: JointSpec): void;
}

/** How animation tells physics where it wants things to be. */
export interface PoseSubmission {
  /** Where a kinematic body is to be at the end of the next step. It pushes and carries things on its way. */
  submit(body: string, pose: BodyPose): void;
  /** It holds until it is set again. */
  drive(joint: string, motor: Motor): void;
}

export interface BodyState extends BodyPose, BodyMotion {
  readonly spec: BodySpec;
  /** Its centre of mass, on the stage. */
  readonly centre: Point;
  /** Where it was when the last step began. Angles count whole turns, so the two can be mixed as they are. */
  readonly before: BodyPose;
  readonly isAwake: boolean;
}

/** In the stage's coordinates, at some share of the last step. */
export interface SpaceDebug {
  readonly colliders: readonly {
    readonly body: string;
    readonly owner: number;
    readonly kind: BodyKind;
    readonly isAsleep: boolean;
    readonly shape: Shape;
    readonly bounds: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  }[];
  readonly contacts: readonly { readonly point: Point; readonly normal: Point; readonly impulse: number }[];
  /** `limits` and `angle` are directions on the stage: how far the second body may point, and where it does. */
  readonly joints: readonly {
    readonly point: Point;
    readonly angle: number;
    readonly limits?: readonly [least: number, most: number];
  }[];
}

/** What the last finished step left, with what has been put, teleported or set moving since. States never change. */
export interface PublishedStep {
  stateOf(body: string): BodyState | undefined;
  /** Whether another step would change nothing. */
  readonly isAtRest: boolean;
  debugAt(share: number): SpaceDebug;
  /** Of every body's pose and motion, bit for bit. */
  hash(): string;
}

export interface SpaceSnapshot {
  /** About how much memory it holds. */
  readonly bytes: number;
}

/** One stage's bodies. It needs no disposal. */
export interface Space {
  readonly queries: CollisionQueries;
  readonly control: BodyControl;
  readonly poses: PoseSubmission;
  readonly published: PublishedStep;
  step(seconds: number): void;
  save(): SpaceSnapshot;
  /** The snapshot may be another space's. */
  restore(snapshot: SpaceSnapshot): void;
}

export interface PhysicsEngine {
  newSpace(solverIterations: number): Space;
}
