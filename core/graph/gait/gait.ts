// What a clip does with the feet, measured once and kept as tables, so that the logic knows it without any pose.
import { clamp, exp } from '../../math/portable.js';
import { A, C, MATRIX_SIZE, WORLD_X, WORLD_Y } from '../../rig/bones.js';
import { perRig, type Rig } from '../../rig/rig.js';
import { sample } from '../../rig/sampling.js';
import { Skeleton } from '../../rig/skeleton.js';
import type { ClipNotes } from '../data.js';
import { RootMotion } from '../root-motion.js';
import { legsOf, restOf, type Leg } from '../../rig/legs.js';

const ROWS_A_SECOND = 120;
const MOST_ROWS = 1200;
/** In leg lengths: a sole is on the ground up to the first height, and clear of it from the second. */
export const TOUCHING = 0.012;
export const CLEAR = 0.04;
/** In leg lengths. A clip's lowest sole is on the ground if it is this near to where the set-up pose has it. */
const GROUND_SLACK = 0.15;
/** In leg lengths. Of two points of a sole, one that is this much higher bears a third as much. */
const BEARING = 0.004;
/** In leg lengths a second. Feet that pass more slowly only shift their weight. */
const SLOWEST = 0.08;

/**
 * A row of a table: the sole's middle, its lowest point's height, how far off the ground that is from 0 to 1, and how
 * far the middle has gone forward so far by rolling over heel and toe.
 */
export const [SOLE_X, SOLE_Y, HEIGHT, ALOFT, ROLL, ROW_SIZE] = [0, 1, 2, 3, 4, 5];

export interface Tread {
  /** Evenly spaced from the clip's start to its end. */
  readonly rows: Float64Array;
  /** Whether the foot ever leaves the ground. */
  readonly lifts: boolean;
  /** When it comes down, in shares of the clip. */
  readonly landings: readonly number[];
  /** How fast the ground passes, at each row that has the foot on it. */
  readonly speeds: readonly number[];
}

export interface Gait {
  /** How fast the ground passes under it: negative if it walks backwards, and 0 if it stands. */
  readonly speed: number;
  /** How many strides it takes, and the share of the clip at which the first foot first lands. */
  readonly strides: number;
  readonly landing: number;
  /** The share of the clip at which it is most like standing, which is the place to set off from. */
  readonly passing: number;
}

export const aloftAt = (height: number, leg: Leg): number =>
  clamp((height / leg.length - TOUCHING) / (CLEAR - TOUCHING), 0, 1);

/** The x and y of both ends of the foot and of each bone on it. */
function soleOf(rig: Rig, foot: number, world: Float64Array): (readonly [x: number, y: number])[] {
  return rig.data.bones.slice(foot, rig.ends[foot]).flatMap(({ length, skinOnly }, i) => {
    const at = (foot + i) * MATRIX_SIZE;
    const [x, y] = [world[at + WORLD_X]!, world[at + WORLD_Y]!];
    return skinOnly && i > 0
      ? []
      : [[x, y] as const, [x + world[at + A]! * length, y + world[at + C]! * length] as const];
  });
}

function landingsOf(aloft: readonly number[]): number[] {
  const landings: number[] = [];
  const count = aloft.length - 1;
  let isUp = false;
  // The first round only finds out how the loop arrives at its start.
  for (let row = -count; row < count; row++) {
    const value = aloft[(row + count) % count]!;
    if (isUp && value === 0 && row >= 0) landings.push(row / count);
    isUp = value === 1 || (isUp && value > 0);
  }
  return landings;
}

function measureTread(rig: Rig, notes: readonly ClipNotes[], clip: number, leg: Leg): Tread {
  const duration = rig.data.clips[clip]?.duration ?? 0;
  const count = clamp(Math.round(duration * ROWS_A_SECOND), 1, MOST_ROWS);
  const [skeleton, pose, motion] = [
    new Skeleton(rig),
    rig.newPose(),
    new RootMotion({ rig, animation: { clips: notes } }),
  ];
  const rest = soleOf(rig, leg.foot, restOf(rig));
  const { curve = -1 } = leg;
  const isTold = rig.data.clips[clip]?.channels.some(({ of, index }) => of === 'curve' && index === curve);
  const told: number[] = [];
  const soles = Array.from({ length: count + 1 }, (_, row) => {
    sample(rig, clip, (duration * row) / count, pose);
    motion.sampled(clip, 0, pose);
    if (isTold) told.push(1 - clamp(pose.numbers[rig.curvesAt + curve]!, 0, 1));
    skeleton.solve(pose);
    return soleOf(rig, leg.foot, skeleton.world);
  });
  const raised = soles.map((sole) => sole.map(([, y], point) => y - rest[point]![1]));
  const lowest = raised.map((points) => Math.min(...points));
  const floor = Math.abs(Math.min(...lowest)) <= GROUND_SLACK * leg.length ? groundOf(lowest, leg) : 0;
  const aloft = isTold ? told : lowest.map((height) => aloftAt(height - floor, leg));
  const heights = isTold
    ? told.map((share) => share * CLEAR * leg.length)
    : lowest.map((it) => Math.max(0, it - floor));
  const rows = new Float64Array((count + 1) * ROW_SIZE);
  const speeds: number[] = [];
  let roll = 0;
  soles.forEach((sole, row) => {
    if (row > 0) {
      const moves = sole.map(([x], point) => x - soles[row - 1]![point]![0]);
      const loads = raised[row]!.map((height) => exp((lowest[row]! - height) / (BEARING * leg.length)));
      const pivot = moves.reduce((sum, move, i) => sum + move * loads[i]!, 0) / loads.reduce((sum, it) => sum + it);
      roll += meanOf(moves) - pivot;
      if (aloft[row - 1]! + aloft[row]! === 0 && duration > 0) speeds.push((-pivot * count) / duration);
    }
    const middle = [meanOf(sole.map(([x]) => x)), meanOf(sole.map(([, y]) => y))];
    rows.set([...middle, heights[row]!, aloft[row]!, roll], row * ROW_SIZE);
  });
  return { rows, lifts: aloft.includes(1), landings: landingsOf(aloft), speeds };
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, it) => sum + it, 0) / values.length;

const medianOf = (values: readonly number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** A toe that dips into the ground for a moment does not say where the ground is. The height most kept to does. */
function groundOf(heights: readonly number[], leg: Leg): number {
  const least = Math.min(...heights);
  const near = (height: number): number[] => heights.filter((it) => Math.abs(it - height) <= TOUCHING * leg.length);
  const bands = heights.filter((height) => height <= least + GROUND_SLACK * leg.length).map(near);
  return medianOf(bands.reduce((best, band) => (band.length > best.length ? band : best)));
}

/** Fills a row for a share of the clip, from 0 to 1. */
export function readTread({ rows }: Tread, share: number, into: Float64Array): void {
  const last = rows.length / ROW_SIZE - 1;
  const row = Math.min(last - 1, Math.floor(share * last));
  for (let i = 0, at = row * ROW_SIZE; i < ROW_SIZE; i++, at++)
    into[i] = rows[at]! + (rows[at + ROW_SIZE]! - rows[at]!) * (share * last - row);
}

/** The measures of a rig's clips, each taken when it is first wanted. */
export class Gaits {
  private readonly treads = new Map<number, Tread>();
  private readonly gaits = new Map<number, Gait>();

  constructor(
    private readonly rig: Rig,
    private readonly notes: readonly ClipNotes[],
  ) {}

  /** Clip -1 is the set-up pose. */
  treadOf(clip: number, leg: Leg): Tread {
    const { boneCount, data } = this.rig;
    const key = ((clip + 1) * boneCount + leg.foot) * (data.curves.length + 1) + (leg.curve ?? -1) + 1;
    let tread = this.treads.get(key);
    if (!tread) this.treads.set(key, (tread = measureTread(this.rig, this.notes, clip, leg)));
    return tread;
  }

  gaitOf(clip: number): Gait {
    let gait = this.gaits.get(clip);
    if (!gait) this.gaits.set(clip, (gait = this.measure(clip)));
    return gait;
  }

  private measure(clip: number): Gait {
    const legs = legsOf(this.rig);
    const treads = legs.map((leg) => this.treadOf(clip, leg));
    const [first] = treads;
    if (!first) return { speed: 0, strides: 0, landing: 0, passing: 0 };
    const speed = medianOf(treads.flatMap(({ speeds }) => speeds));
    const count = first.rows.length / ROW_SIZE - 1;
    const strays = Array.from({ length: count }, (_, row) =>
      treads.reduce((sum, { rows }, i) => {
        const stray = rows[row * ROW_SIZE + SOLE_X]! - legs[i]!.restX;
        // A foot on the ground has to be in its place, whereas one in the air can still be brought there.
        return sum + stray * stray * (1 - 0.75 * rows[row * ROW_SIZE + ALOFT]!);
      }, 0),
    );
    return {
      speed: Math.abs(speed) < SLOWEST * legs[0]!.length ? 0 : speed,
      strides: first.landings.length,
      landing: first.landings[0] ?? 0,
      passing: strays.indexOf(Math.min(...strays)) / count,
    };
  }
}

const keptOf = perRig(() => new Map<string, Gaits>());

/** A crowd shares them, and so do the builds of a script. Only root motion changes what is measured. */
export function gaitsOf(rig: Rig, notes: readonly ClipNotes[]): Gaits {
  const key = JSON.stringify(notes.map(({ rootMotion }) => rootMotion));
  const kept = keptOf(rig);
  if (!kept.has(key)) kept.set(key, new Gaits(rig, notes));
  return kept.get(key)!;
}
