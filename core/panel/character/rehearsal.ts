// One clip of one character, played by itself.
import type { Asset, AssetAction, AssetForm } from '../../project/catalogue.js';
import type { ClipData, RigData } from '../../rig/data.js';
import { BONE_SIZE, rigOf, ROTATION, SCALE_X, SCALE_Y, X, Y, type Pose } from '../../rig/rig.js';
import { sample } from '../../rig/sampling.js';
import { Skeleton } from '../../rig/skeleton.js';
import { mixSprings, newSprings, restSprings, type Springs } from '../../rig/springs.js';
import type { Matrix } from '../../scene/matrix.js';

const STEPS_A_SECOND = 60;
/** In pixels. A clip whose bones end this near to where they began is a cycle. */
const SEAM = 8;
/** In seconds. A jump further into a clip would hold up the panel for all the steps on the way. */
const LONGEST_SWING = 300;

/** The first frame that shows a key. Its time is rounded, so one on frame 20 can come out a hair later. */
export const frameOfKey = (seconds: number, fps: number): number => Math.max(0, Math.ceil(seconds * fps - 0.01));

export const framesOfClip = ({ duration }: ClipData, fps: number): number => frameOfKey(duration, fps);

/** Each clip once, under the name that actor.json gives it if it has one. */
export function animationsOf({ actions }: Asset): AssetAction[] {
  const byClip = new Map<number, AssetAction>();
  for (const action of actions)
    if (action.clip !== undefined && byClip.get(action.clip)?.aliasOf === undefined) byClip.set(action.clip, action);
  return [...byClip.values()];
}

/** Each skin once, likewise. */
export const distinctForms = ({ forms }: Asset): AssetForm[] =>
  forms.filter(({ name }) => !forms.some(({ aliasOf }) => aliasOf === name));

/** By either of its names. Without one, the form that it starts in. */
export function formNamed({ forms }: Asset, name: string | undefined): AssetForm | undefined {
  if (name === undefined) return forms[0];
  return forms.find(({ aliasOf }) => aliasOf === name) ?? forms.find((form) => form.name === name) ?? forms[0];
}

export class Rehearsal {
  readonly skeleton: Skeleton;
  readonly pose: Pose;
  readonly duration: number;
  private readonly isCycle: boolean;
  /** The springs at each whole second of the first lap, as far as that has been played. */
  private readonly checkpoints: Springs[];
  private step = 0;
  /** At `step`, one step later, and between the two. */
  private readonly springs: readonly [now: Springs, next: Springs, shown: Springs];

  /** Clip -1 is the set-up pose. */
  constructor(
    readonly asset: Asset,
    readonly data: RigData,
    readonly form: AssetForm | undefined,
    private readonly clip: number,
  ) {
    const rig = rigOf(data);
    this.skeleton = new Skeleton(rig);
    this.skeleton.wear(form?.skin ?? -1);
    this.pose = rig.newPose();
    this.duration = data.clips[clip]?.duration ?? 0;
    this.springs = [newSprings(rig), newSprings(rig), newSprings(rig)];
    const first = this.atRest(0).slice();
    this.isCycle = this.atRest(this.duration).every((value, i) => Math.abs(value - (first[i] ?? 0)) < SEAM);
    this.sampleAt(0);
    this.skeleton.solve(this.pose, this.springs[0], 1 / STEPS_A_SECOND);
    this.checkpoints = [this.springs[0].slice()];
  }

  /** Poses the skeleton. What swings starts at rest, and in a cycle swings on through the `laps` played before. */
  seek(seconds: number, laps = 0): void {
    const [now, next, shown] = this.springs;
    if (now.length === 0 || this.duration === 0 || seconds > LONGEST_SWING) {
      this.atRest(seconds);
      return;
    }
    const steps = (seconds + (this.isCycle ? laps * this.duration : 0)) * STEPS_A_SECOND;
    const whole = Math.floor(steps + 1e-6);
    this.stepTo(whole);
    next.set(now);
    this.advance(next, whole + 1);
    mixSprings(now, next, Math.max(0, steps - whole), shown);
    this.sampleAt(seconds);
    this.skeleton.solve(this.pose, shown);
  }

  /** Poses the skeleton with nothing swinging, and gives its world matrices. */
  atRest(seconds: number): Float64Array {
    this.sampleAt(seconds);
    this.skeleton.solve(this.pose);
    return this.skeleton.world;
  }

  /** From a bone's coordinates to the character's, both in a scene's axes. */
  matrixOf(bone: number): Matrix {
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = this.skeleton.world.subarray(6 * bone, 6 * bone + 6);
    return [a, -c, -b, d, x, -y];
  }

  private stepTo(wanted: number): void {
    const [now] = this.springs;
    const second = Math.min(Math.floor(wanted / STEPS_A_SECOND), this.checkpoints.length - 1);
    if (wanted < this.step || second * STEPS_A_SECOND > this.step) {
      now.set(this.checkpoints[second] ?? now);
      this.step = second * STEPS_A_SECOND;
    }
    while (this.step < wanted) {
      this.advance(now, ++this.step);
      const seconds = this.step / STEPS_A_SECOND;
      if (seconds === this.checkpoints.length && seconds <= this.duration) this.checkpoints.push(now.slice());
    }
  }

  private advance(springs: Springs, toStep: number): void {
    const elapsed = toStep / STEPS_A_SECOND;
    const seconds = this.isCycle ? elapsed % this.duration : elapsed;
    for (const { constraint, times } of this.data.clips[this.clip]?.resets ?? []) {
      if (times.some((time) => time <= seconds && time > seconds - 1 / STEPS_A_SECOND))
        restSprings(this.skeleton.rig, springs, constraint);
    }
    this.sampleAt(seconds);
    this.skeleton.solve(this.pose, springs, 1 / STEPS_A_SECOND);
  }

  /** A cut-out character's form moves its bones, and the clip goes on top of that. */
  private sampleAt(seconds: number): void {
    const { skeleton, pose, form } = this;
    sample(skeleton.rig, this.clip, Math.fround(seconds), pose, skeleton.active);
    if (!form?.poses) return;
    for (const { name, bone, position, rotation = 0, scale = [1, 1] as const } of this.asset.children) {
      const posed = form.poses[name];
      if (!posed || bone === undefined) continue;
      const own = pose.numbers.subarray(bone * BONE_SIZE);
      const [[x, y], [across, down]] = [posed.position ?? position, posed.scale ?? scale];
      own[X] = (own[X] ?? 0) + x - position[0];
      own[Y] = (own[Y] ?? 0) - y + position[1];
      own[ROTATION] = (own[ROTATION] ?? 0) - (posed.rotation ?? rotation) + rotation;
      own[SCALE_X] = scale[0] === 0 ? across : ((own[SCALE_X] ?? 1) * across) / scale[0];
      own[SCALE_Y] = scale[1] === 0 ? down : ((own[SCALE_Y] ?? 1) * down) / scale[1];
    }
  }
}
