// The bones that a node acts on, and what that means for curves and root motion.
import * as z from 'zod/mini';
import { worded } from '../json/format.js';
import { number } from '../json/keys.js';
import { blend } from '../rig/blending.js';
import { maskOf, type Mask } from '../rig/masks.js';
import type { Pose, Rig } from '../rig/rig.js';
import type { Builder } from './node.js';
import { keyedBy, reference } from './references.js';

export type BonesJson = string[] | Record<string, number>;

export interface BoneMask extends Mask {
  /** How much of the root's motion it takes. */
  readonly motion: number;
  /** Whether it leaves nothing of what is below it. */
  readonly isWhole: boolean;
}

const SHARE = worded(number(0, 1), { title: '比重', wanted: '0 到 1 的数', examples: [1] });

export const bonesKey = (title: string, description: string): z.ZodMiniType<BonesJson> =>
  worded(z.union([z.array(reference('bone', '骨骼')), keyedBy(z.record(z.string(), SHARE), 'bone')]), {
    title,
    description: `${description}每根骨骼连同它下面的骨骼都算。也可以写各自的比重，如 { "身体": 1, "头": 0 }。`,
    wanted: '一列骨骼名，或者每根骨骼和它 0 到 1 的比重',
    examples: [['']],
  });

const weightsIn = (bones: BonesJson): (readonly [string, number])[] =>
  Array.isArray(bones) ? bones.map((name) => [name, 1]) : Object.entries(bones);

export const boneNamesIn = (bones: BonesJson): string[] =>
  weightsIn(bones).flatMap(([name, weight]) => (weight > 0 ? [name] : []));

/** Unknown bones are left out. */
export function maskFrom(build: Builder, bones: BonesJson): BoneMask {
  const weights = weightsIn(bones).map(([name, weight]) => [build.bone(name), weight] as const);
  const mask = maskOf(
    build.rig,
    weights.filter(([bone]) => bone >= 0),
  );
  const root = build.animation.clips.find(({ rootMotion }) => rootMotion)?.rootMotion?.bone ?? 0;
  return { ...mask, motion: mask.bones[root] ?? 0, isWhole: mask.bones.every((weight) => weight === 1) };
}

/** Curves belong to no bone, so where the mask would drop the layer's, the greater of the two is taken. */
export function blendLayer(rig: Rig, into: Pose, layer: Pose, weight: number, mask: Mask, active?: Uint8Array): void {
  blend(rig, into, layer, weight, mask, active);
  for (let at = rig.curvesAt; at < rig.deformsAt; at++) {
    const own = into.numbers[at]!;
    const theirs = layer.numbers[at]! * weight * (1 - mask.numbers[at]!);
    into.numbers[at] = Math.max(0, own, theirs) + Math.min(0, own, theirs);
  }
}
