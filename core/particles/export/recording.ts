// An effect sampled at the export's frames, life by life, in Spine's axes: y up, degrees anticlockwise.
import type { ExportSettings, ParticleFile } from '../data.js';
import { animationsOf, Effect, type ParticleAnimation } from '../effect.js';
import type { SystemFrame } from '../frame.js';

/** A column of numbers for each value, with a number for each frame of a life. */
export type Motion = Readonly<Record<'x' | 'y' | 'rotation' | 'scaleX' | 'scaleY', number[]>>;
export type Tint = readonly [red: number[], green: number[], blue: number[], alpha: number[]];

/** What one animation shows of one particle. */
export interface Life {
  /** Among the file's systems. */
  readonly system: number;
  readonly slot: number;
  readonly birth: number;
  /** The first sample that it is alive in. */
  readonly first: number;
  readonly image: number;
  readonly imageFrames: number[];
  readonly motion: Motion;
  readonly tint: Tint;
  readonly trail?: { readonly resource: number; readonly bones: readonly Motion[]; readonly tint: Tint };
}

export interface Take {
  readonly name: string;
  /** Of the samples, in seconds. The last is the animation's end. */
  readonly times: readonly number[];
  /** How many of the samples lie on whole frames: all, or all but the last. */
  readonly wholeFrames: number;
  /** The simulation's seconds in one of the export's. It differs from 1 only to fit whole frames. */
  readonly pace: number;
  /** In order of their first samples. */
  readonly lives: readonly Life[];
}

/** Of one bone in one frame. Memory and time grow with their number, and no game could play the result of more. */
const MOST_POSES = 2_000_000;

export const TOO_MANY_POSES =
  `这个特效太大了：各帧的粒子骨骼和拖尾骨骼加起来超过了 ${MOST_POSES / 10_000} 万根。` +
  '请减少粒子或拖尾的骨骼数，缩短时间，或者降低导出的帧率。';

const FRAME_SLACK = 1e-6;

const emptyMotion = (): Motion => ({ x: [], y: [], rotation: [], scaleX: [], scaleY: [] });

export const lengthOf = (life: Life): number => life.imageFrames.length;

function extend(motion: Motion, x: number, y: number, rotation: number, scaleX: number, scaleY: number): void {
  motion.x.push(x);
  // Subtraction never gives the -0 that negation does.
  motion.y.push(0 - y);
  motion.rotation.push(0 - rotation);
  motion.scaleX.push(scaleX);
  motion.scaleY.push(scaleY);
}

function newLife(file: ParticleFile, frame: SystemFrame, i: number, first: number): Life {
  const { system } = frame;
  const resource = frame.trails.resource[i]!;
  const length = file.systems[system]!.trails[resource]?.boneCount;
  return {
    ...{ system, slot: frame.slot[i]!, birth: frame.birth[i]!, first, image: frame.image[i]! },
    imageFrames: [],
    motion: emptyMotion(),
    tint: [[], [], [], []],
    ...(length && { trail: { resource, bones: Array.from({ length }, emptyMotion), tint: [[], [], [], []] } }),
  };
}

function addSample({ imageFrames, motion, tint, trail }: Life, frame: SystemFrame, i: number): void {
  imageFrames.push(frame.imageFrame[i]!);
  extend(motion, frame.x[i]!, frame.y[i]!, frame.rotation[i]!, frame.scaleX[i]!, frame.scaleY[i]!);
  tint.forEach((column, channel) => column.push(frame.rgba[i * 4 + channel]!));
  if (!trail) return;
  const { stride, x, y, rotation, width, rgba } = frame.trails;
  trail.tint.forEach((column, channel) => column.push(rgba[i * 4 + channel]!));
  trail.bones.forEach((bone, b) => {
    const at = i * stride + b;
    extend(bone, x[at]!, y[at]!, rotation[at]!, 1, width[at]!);
  });
}

/**
 * Aligned, an animation that dies out runs on to a whole frame, and one that must meet the loop's join is fitted to
 * the nearest. Otherwise its end is a sample of its own.
 */
function clockOf(
  { seconds, phase }: ParticleAnimation,
  { fps, alignFrames }: ExportSettings,
): Pick<Take, 'times' | 'wholeFrames' | 'pace'> {
  const exact = seconds * fps;
  const upTo = (last: number, pace = 1): ReturnType<typeof clockOf> => ({
    times: Array.from({ length: last + 1 }, (_, frame) => frame / fps),
    wholeFrames: last + 1,
    pace,
  });
  const nearest = Math.max(1, Math.round(exact));
  if (Math.abs(exact - nearest) <= FRAME_SLACK) return upTo(nearest);
  if (alignFrames)
    return phase === 'start' || phase === 'loop' ? upTo(nearest, exact / nearest) : upTo(Math.ceil(exact));
  const whole = upTo(Math.floor(exact));
  return { ...whole, times: [...whole.times, seconds] };
}

/** The animations that are exported, or nothing if they hold more than `MOST_POSES`. */
export function takesOf(file: ParticleFile): Take[] | undefined {
  const effect = new Effect(file);
  const takes: Take[] = [];
  let poses = 0;
  for (const animation of animationsOf(file)) {
    const { name, seconds } = animation;
    const { times, wholeFrames, pace } = clockOf(animation, file.export);
    const lives: Life[] = [];
    const latest = file.systems.map((): (Life | undefined)[] => []);
    for (const [sample, time] of times.entries()) {
      for (const frame of effect.frameAt(name, Math.min(seconds, time * pace)).systems) {
        const inSlot = latest[frame.system]!;
        for (let i = 0; i < frame.count; i++) {
          let life = inSlot[frame.slot[i]!];
          if (!life || life.birth !== frame.birth[i] || life.first + lengthOf(life) !== sample) {
            life = inSlot[frame.slot[i]!] = newLife(file, frame, i, sample);
            lives.push(life);
          }
          addSample(life, frame, i);
          poses += 1 + (life.trail?.bones.length ?? 0);
        }
      }
      if (poses > MOST_POSES) return undefined;
    }
    if (lives.length > 0 || !file.export.omitEmptyAnimations) takes.push({ name, times, wholeFrames, pace, lives });
  }
  return takes;
}
