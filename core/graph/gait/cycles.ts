// How the clips of a blend space are laid against each other, so that the same foot lands at the same moment in all.
import type { Builder } from '../node.js';
import { gaitsOf } from './gait.js';

/** In strides. Landings that are nearer than this were drawn to match, and are left as they are. */
const IN_STEP = 0.08;

export interface Sample {
  readonly name: string;
  readonly clip: number;
  /** The speed that its place in the space stands for, which has to do if its feet tell none. */
  readonly speed?: number;
}

/** The clips that are in step share a phase, which counts strides. */
export interface Cycle {
  readonly name: string;
  readonly clip: number;
  readonly length: number;
  /** A clip that stands among clips that walk keeps its own time, or else it would breathe at their pace. */
  readonly isFree: boolean;
  /** The seconds of one stride, and the clip's time at phase 0. */
  readonly period: number;
  readonly offset: number;
  /** The ground that one stride covers, or 0 if it goes by the time. */
  readonly stride: number;
  /** The phase to set off from. */
  readonly passing: number;
}

/** A clip that is not there gives way to the idle. */
export function sampleOf(build: Builder, name: string): Sample {
  const clip = build.clip(name);
  return { name, clip: clip < 0 ? build.options.idle : clip };
}

/** What a graph says, or else what its feet do. */
export const speedOf = ({ rig, animation }: Builder, clip: number): number =>
  animation.clips[clip]?.speed ?? gaitsOf(rig, animation.clips).gaitOf(clip).speed;

export function cyclesOf(build: Builder, samples: readonly Sample[], matchesStride: boolean): Cycle[] {
  const { rig, animation } = build;
  const measured = samples.map((sample) => {
    const gait = gaitsOf(rig, animation.clips).gaitOf(sample.clip);
    const speed = animation.clips[sample.clip]?.speed ?? (gait.speed || (sample.speed ?? 0));
    return { ...sample, ...gait, speed, moves: speed !== 0 || gait.strides > 0 };
  });
  const first = measured.find(({ strides }) => strides > 0);
  return measured.map(({ name, clip, speed, moves, strides, landing, passing }): Cycle => {
    const length = rig.data.clips[clip]?.duration ?? 0;
    const count = Math.max(1, strides);
    const apart = first && strides > 0 ? landing * count - first.landing * first.strides : 0;
    const shift = Math.abs(apart - Math.round(apart)) < IN_STEP ? 0 : apart;
    const period = length / count;
    // A clip with root motion makes the distance, and cannot also follow it.
    const stride = matchesStride && !animation.clips[clip]?.rootMotion ? speed * period : 0;
    return {
      name,
      clip,
      length,
      isFree: !moves && measured.some((other) => other.moves),
      period,
      offset: shift * period,
      stride,
      passing: stride === 0 ? 0 : passing * count - shift,
    };
  });
}
