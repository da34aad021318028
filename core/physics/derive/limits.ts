// How far each joint may turn: as far as its kind of joint does, and at least as far as the clips turn it.
import { atan2, shortDegrees, TO_DEGREES } from '../../math/portable.js';
import { A, C, MATRIX_SIZE } from '../../rig/bones.js';
import { legOf, restOf } from '../../rig/legs.js';
import { perRig } from '../../rig/rig.js';
import { sample } from '../../rig/sampling.js';
import { Skeleton } from '../../rig/skeleton.js';
import type { Binding, Point } from '../data.js';
import type { Anatomy, Kind } from './anatomy.js';
import { originOf } from './flesh.js';

const MOST_CLIPS = 16;
const SAMPLES_A_CLIP = 8;
/** This share of the poses at either end is left out, as one clip may wring a limb for a trick. */
const ODD_POSES = 0.02;

/** Degrees to either side. */
const SWINGS: Readonly<Partial<Record<Kind, number>>> = { head: 35, tail: 35, extremity: 30, arm: 120, leg: 70 };
const TRUNK_SWING = 25;
const [OVERSTRETCHED, FOLDED, FARTHEST] = [3, 135, 170];
/** A smaller bend does not tell which way a hinge goes. */
const TELLING_BEND = 4;

const anglesIn = (world: Float64Array): number[] =>
  Array.from(
    { length: world.length / MATRIX_SIZE },
    (_, bone) => atan2(world[bone * MATRIX_SIZE + C]!, world[bone * MATRIX_SIZE + A]!) * TO_DEGREES,
  );

/** For poses from all over the clips, how far each bone has turned in the world since the set-up pose. */
const turnsOf = perRig((rig): number[][] => {
  const [skeleton, pose, rest] = [new Skeleton(rig), rig.newPose(), anglesIn(restOf(rig))];
  return rig.data.clips.slice(0, MOST_CLIPS).flatMap(({ duration }, clip) =>
    Array.from({ length: duration > 0 ? SAMPLES_A_CLIP : 1 }, (_, i) => {
      sample(rig, clip, (duration * i) / (SAMPLES_A_CLIP - 1), pose);
      skeleton.solve(pose);
      return anglesIn(skeleton.world).map((angle, bone) => angle - rest[bone]!);
    }),
  );
});

const headingOf = (from: Point, to: Point): number => atan2(to[1] - from[1], to[0] - from[0]) * TO_DEGREES;

function jointOf({ rig, kinds, feet }: Anatomy, bone: number): Kind | undefined {
  const legs = feet.flatMap((foot) => legOf(rig, foot) ?? []);
  if (feet.includes(bone)) return 'extremity';
  if (legs.some(({ knee }) => knee === bone)) return 'knee';
  if (legs.some(({ hip }) => hip === bone) && kinds[bone] !== 'knee') return 'leg';
  return kinds[bone];
}

/** `above` is the bone that its joint is with, and `end` is where it leads to in the set-up pose. */
export function limitsOf(anatomy: Anatomy, bone: number, above: number, end: Point): Pick<Binding, 'least' | 'most'> {
  const { rig } = anatomy;
  const rest = restOf(rig);
  const turns = turnsOf(rig)
    .map((pose) => shortDegrees(pose[bone]! - pose[above]!))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const odd = Math.floor(turns.length * ODD_POSES);
  const within = (one: number, other: number): Pick<Binding, 'least' | 'most'> => ({
    least: Math.max(-FARTHEST, Math.floor(Math.min(one, other, 0, turns[odd] ?? 0))),
    most: Math.min(FARTHEST, Math.ceil(Math.max(one, other, 0, turns.at(-1 - odd) ?? 0))),
  });

  const [kind, upper] = [jointOf(anatomy, bone), jointOf(anatomy, above)];
  const isInLimb = (kind === 'arm' || kind === 'leg' || !kind) && (upper === 'arm' || upper === 'leg');
  if (kind !== 'knee' && kind !== 'elbow' && !isInLimb) {
    const swing = (kind && SWINGS[kind]) ?? TRUNK_SWING;
    return within(-swing, swing);
  }
  const joint = originOf(rest, bone);
  const bend = shortDegrees(headingOf(joint, end) - headingOf(originOf(rest, above), joint));
  const usual = bend + turns.reduce((sum, turn) => sum + turn, 0) / Math.max(1, turns.length);
  // Where nothing tells, the figure faces right.
  const way = Math.abs(usual) > TELLING_BEND ? Math.sign(usual) : kind === 'knee' || upper === 'leg' ? -1 : 1;
  const folded = kind === 'knee' || kind === 'elbow' ? FOLDED : FOLDED * 0.6;
  return within(-way * OVERSTRETCHED - bend, way * folded - bend);
}
