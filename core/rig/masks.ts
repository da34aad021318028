import { clamp } from '../math/portable.js';
import { BONE_SIZE, CONSTRAINT_SIZE, IK_CHOICES, SLOT_SIZE, type Rig } from './rig.js';

/** How much of a blend each part of a pose takes, from 0 to 1. */
export interface Mask {
  readonly bones: Float64Array;
  /** Laid out as a pose is. The draw order's section is by slot, not by depth. */
  readonly numbers: Float64Array;
  readonly choices: Float64Array;
}

type Weights = readonly (readonly [bone: number, weight: number])[];

const heaviest = (bones: readonly number[], weights: Float64Array): number =>
  Math.max(0, ...bones.map((bone) => weights[bone]!));

function handedDown(rig: Rig, own: ReadonlyMap<number, number>): Float64Array {
  const weights = new Float64Array(rig.boneCount);
  rig.parents.forEach((parent, bone) => (weights[bone] = own.get(bone) ?? weights[parent] ?? 0));
  return weights;
}

/** An IK target usually hangs on the root, far from the limb that it moves, and has to blend with that limb. */
function boneWeights(rig: Rig, given: Weights): Float64Array {
  const own = new Map(given.map(([bone, weight]) => [bone, clamp(weight, 0, 1)]));
  const limbs = new Map<number, number[]>();
  for (const constraint of rig.data.constraints) {
    if (constraint.is !== 'ik' || own.has(constraint.target)) continue;
    limbs.set(constraint.target, [...(limbs.get(constraint.target) ?? []), ...constraint.bones]);
  }
  let weights = handedDown(rig, own);
  // A limb can itself hang on another limb's target, so each round may settle only one more.
  for (let round = 0; round < limbs.size; round++) {
    for (const [target, bones] of limbs) own.set(target, heaviest(bones, weights));
    weights = handedDown(rig, own);
  }
  return weights;
}

/**
 * A weight holds for its bone's descendants until another is given, and the other bones have 0. Slots, with their
 * deforms and sequences, follow their bones, a constraint the heaviest that it moves, and curves the first bone.
 */
export function maskOf(rig: Rig, weights: Weights): Mask {
  const { slots, constraints, clips, attachments } = rig.data;
  const bones = boneWeights(rig, weights);
  const numbers = new Float64Array(rig.setup.numbers.length);
  const choices = new Float64Array(rig.setup.choices.length);
  const fill = (into: Float64Array, at: number, count: number, weight: number): void => {
    if (at >= 0) into.fill(weight, at, at + count);
  };
  const weightOfSlot = (slot: number): number => bones[slots[slot]!.bone]!;
  choices.set(bones);
  bones.forEach((weight, bone) => fill(numbers, bone * BONE_SIZE, BONE_SIZE, weight));
  for (let slot = 0; slot < slots.length; slot++) {
    fill(numbers, rig.slotsAt + slot * SLOT_SIZE, SLOT_SIZE, weightOfSlot(slot));
    choices[rig.attachmentsAt + slot] = choices[rig.orderAt + slot] = weightOfSlot(slot);
  }
  constraints.forEach((constraint, i) => {
    const weight = heaviest(constraint.bones, bones);
    fill(numbers, rig.constraintsAt + i * CONSTRAINT_SIZE, CONSTRAINT_SIZE, weight);
    fill(choices, rig.switchesAt + i * IK_CHOICES, IK_CHOICES, weight);
  });
  numbers.fill(bones[0] ?? 0, rig.curvesAt, rig.deformsAt);
  for (const { deforms, sequences } of clips) {
    for (const { slot, attachment } of deforms) {
      const deformed = attachments[attachment];
      if (!deformed || !('vertices' in deformed)) continue;
      fill(numbers, rig.deformAt[attachment]!, deformed.vertices.points.length, weightOfSlot(slot));
    }
    for (const { slot, attachment } of sequences) fill(choices, rig.imageAt[attachment] ?? -1, 1, weightOfSlot(slot));
  }
  return { bones, numbers, choices };
}
