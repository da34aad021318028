// Where each limb of a figure is: at the part that the script moves, or else at rest with a little life of its own.
import { LIMB_PLACES, type Limb } from '../../film/stand-in-layout.js';
import type { Vector } from '../../project/catalogue.js';
import { compose, multiply, type Matrix } from '../../scene/matrix.js';
import type { StandInNode, StandInPart } from '../../scene/scene.js';
import { movedTo } from '../placing.js';

export interface Joint {
  readonly matrix: Matrix;
  readonly opacity: number;
}

export type Pose = Readonly<Record<Limb, Joint>>;

/** How far limbs are from rest, and how many degrees they are turned. */
type Motion = Partial<Record<Limb, readonly [x: number, y: number, turn: number]>>;

const lift = (swing: number): number => -Math.max(0, swing);

/** Each takes a swing that goes to and fro between -1 and 1. */
const MOTIONS: readonly (readonly [RegExp, (swing: number) => Motion])[] = [
  [
    /走|跑|步|蹑|追|逃|walk|run/i,
    (swing: number): Motion => ({
      head: [0, -5 * Math.abs(swing), 3 * swing],
      body: [0, -5 * Math.abs(swing), 0],
      leftHand: [-10, 26 * swing - 8, 0],
      rightHand: [10, -26 * swing - 8, 0],
      leftFoot: [0, 30 * lift(swing), 12 * lift(swing)],
      rightFoot: [0, 30 * lift(-swing), -12 * lift(-swing)],
    }),
  ],
  [
    /挥|揮|招|再见|wave|greet/i,
    (swing: number): Motion => ({ head: [0, 0, -5], leftHand: [28 + 18 * swing, -160, -115 + 20 * swing] }),
  ],
  [
    /跳|蹦|欢呼|歡呼|庆祝|舞|jump|cheer|dance/i,
    (swing: number): Motion => ({
      head: [0, -8 * Math.abs(swing), 4 * swing],
      body: [0, -8 * Math.abs(swing), 0],
      leftHand: [24, -150 + 18 * swing, -115],
      rightHand: [-24, -150 - 18 * swing, 115],
      leftFoot: [6, -20 * Math.abs(swing), 10],
      rightFoot: [-6, -20 * Math.abs(swing), -10],
    }),
  ],
  [/待机|站|呼吸|idle/i, (swing: number): Motion => ({ head: [0, 2 * swing, 0], body: [0, swing, 0] })],
];

const fidget = (swing: number): Motion => ({
  head: [3 * swing, 0, 5 * swing],
  body: [0, 0, 2 * swing],
  leftHand: [4, -40 + 24 * swing, -30],
  rightHand: [-4, -40 - 24 * swing, 30],
});

/** Rises from 0 and falls back to it, so that a motion starts and ends at rest. */
export function strengthOf({ action }: StandInNode): number {
  const edge = action ? Math.min(1, Math.max(0, Math.min(action.progress, 1 - action.progress) / 0.15)) : 0;
  return edge * edge * (3 - 2 * edge);
}

export const swingAt = (atMs: number): number => Math.sin((atMs * 2 * Math.PI) / 520);

/** A part's matrix in the units that stand-ins are drawn in, those of a frame whose shorter side is 1080. */
export const inUnits = ([a, b, c, d, e, f]: Matrix, unit: number): Matrix => [a, b, c, d, e / unit, f / unit];

export function poseOf(node: StandInNode, unit: number, atMs: number): Pose {
  const name = node.action?.name ?? '';
  const motion = (MOTIONS.find(([pattern]) => pattern.test(name))?.[1] ?? fidget)(swingAt(atMs));
  const strength = strengthOf(node);

  const named = (limb: Limb): Joint | undefined => {
    const joints = node.parts
      .filter((part) => part.limb === limb)
      .map(({ matrix, opacity }: StandInPart) => ({ matrix: inUnits(matrix, unit), opacity }));
    // 左手 and 左臂 are one limb here, which follows whichever of them the script has changed.
    return joints.find((joint) => !isAtRest(joint, LIMB_PLACES[limb])) ?? joints[0];
  };
  // A named part may carry another actor, so the limb stays exactly with it.
  const jointOf = (limb: Limb): Joint => {
    const [x, y, turn] = motion[limb] ?? [0, 0, 0];
    const [restX, restY] = LIMB_PLACES[limb];
    const matrix = compose([restX + x * strength, restY + y * strength], turn * strength, [1, 1]);
    return named(limb) ?? { matrix, opacity: 1 };
  };

  const head = jointOf('head');
  const face = named('face');
  const offset = movedTo([LIMB_PLACES.face[0] - LIMB_PLACES.head[0], LIMB_PLACES.face[1] - LIMB_PLACES.head[1]]);
  return {
    head,
    face: face && !isAtRest(face, LIMB_PLACES.face) ? face : { ...head, matrix: multiply(head.matrix, offset) },
    body: jointOf('body'),
    leftHand: jointOf('leftHand'),
    rightHand: jointOf('rightHand'),
    leftFoot: jointOf('leftFoot'),
    rightFoot: jointOf('rightFoot'),
  };
}

function isAtRest({ matrix, opacity }: Joint, place: Vector): boolean {
  const rest = movedTo(place);
  return opacity === 1 && matrix.every((value, index) => Math.abs(value - (rest[index] ?? 0)) < 1e-6);
}
