import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addPose, blend } from '../../../core/rig/blending.js';
import { maskOf } from '../../../core/rig/masks.js';
import { BONE_SIZE, ROTATION, SCALE_X, SLOT_SIZE, X, type Pose } from '../../../core/rig/rig.js';
import { ik, mesh, region, rigFrom, rounded } from './drafts.js';

const [ROOT, TORSO, ARM, HAND, LEG, HAND_TARGET, FOOT_TARGET] = [0, 1, 2, 3, 4, 5, 6];
const rig = rigFrom({
  bones: [-1, ROOT, TORSO, ARM, ROOT, ROOT, ROOT].map((parent) => ({ parent })),
  slots: [LEG, ARM, TORSO, LEG].map((bone) => ({ bone, holds: [mesh(), region()] })),
  constraints: [ik([ARM], HAND_TARGET), ik([LEG], FOOT_TARGET)],
  curves: ['effort'],
  clips: [{ deforms: [0, 1].map((slot) => ({ slot, attachment: 2 * slot, times: [], values: [], easings: [] })) }],
});

function posed(numbers: Record<number, number>, choices: Record<number, number> = {}, order?: number[]) {
  const pose = rig.newPose();
  Object.assign(pose.numbers, numbers);
  Object.assign(pose.choices, choices);
  if (order) pose.choices.set(order, rig.orderAt);
  return pose;
}

const orderOf = ({ choices }: Pose) => [...choices.slice(rig.orderAt, rig.switchesAt)];

describe('blend', () => {
  it('mixes numbers, and turns bones the short way', () => {
    const pose = posed({ [X]: 10, [ROTATION]: 170, [rig.curvesAt]: 0 });
    blend(rig, pose, posed({ [X]: 410, [ROTATION]: -170, [rig.curvesAt]: 400 }), 0.25);
    expect([X, ROTATION, rig.curvesAt].map((at) => pose.numbers[at])).toEqual([110, 175, 100]);
  });

  it('is exactly either pose at its ends', () => {
    const other = posed({ [X]: 0.1, [ROTATION]: 700 }, { [rig.attachmentsAt]: 1 }, [3, 2, 1, 0]);
    const pose = rig.newPose();
    blend(rig, pose, other, 0);
    expect(pose).toEqual(rig.setup);
    blend(rig, pose, other, 1);
    expect(pose).toEqual(other);
  });

  it.each([
    [0.49, 0, [0, 1, 2, 3]],
    [0.5, 1, [3, 2, 1, 0]],
  ])('at %f shows attachment %i', (weight, attachment, order) => {
    const pose = rig.newPose();
    blend(rig, pose, posed({}, { [rig.attachmentsAt]: 1 }, [3, 2, 1, 0]), weight);
    expect([pose.choices[rig.attachmentsAt], orderOf(pose)]).toEqual([attachment, order]);
  });

  it('skips inactive bones', () => {
    const pose = rig.newPose();
    blend(rig, pose, posed({ [X]: 4, [BONE_SIZE + X]: 4 }), 0.5, undefined, Uint8Array.of(1, 0, 0, 0, 1, 1, 1));
    expect([pose.numbers[X], pose.numbers[BONE_SIZE + X]]).toEqual([2, 0]);
  });
});

describe('addPose', () => {
  it('adds a share of the difference, and multiplies scales', () => {
    const pose = posed({ [X]: 100, [ROTATION]: 30, [SCALE_X]: -2 });
    addPose(rig, pose, posed({ [X]: 14, [ROTATION]: -170, [SCALE_X]: 2 }), posed({ [X]: 10, [ROTATION]: 170 }), 0.5);
    expect([X, ROTATION, SCALE_X].map((at) => pose.numbers[at])).toEqual([102, 40, -3]);
  });

  it('takes only the choices that differ from the reference', () => {
    const pose = posed({}, { [rig.attachmentsAt]: 1 }, [1, 0, 2, 3]);
    addPose(rig, pose, posed({}, { [rig.attachmentsAt + 1]: -1 }), rig.setup, 1);
    expect([...pose.choices.slice(rig.attachmentsAt, rig.imagesAt), ...orderOf(pose)]).toEqual([
      1, -1, 0, 0, 1, 0, 2, 3,
    ]);
  });

  it('keeps an IK mix within its range, and copes with a reference of no size', () => {
    const pose = rig.newPose();
    addPose(rig, pose, rig.setup, posed({ [rig.constraintsAt]: 0, [SCALE_X]: 0 }), 1);
    expect([pose.numbers[rig.constraintsAt], pose.numbers[SCALE_X]]).toEqual([1, 2]);
  });
});

describe('masks', () => {
  it('hand a weight down until another is given', () => {
    expect([
      ...maskOf(rig, [
        [HAND, 0],
        [TORSO, 0.5],
      ]).bones,
    ]).toEqual([0, 0.5, 0.5, 0, 0, 0.5, 0]);
  });

  it('give an IK target the weight of its limb, unless it has its own', () => {
    expect([
      ...maskOf(rig, [
        [ROOT, 1],
        [LEG, 0],
      ]).bones.slice(HAND_TARGET),
    ]).toEqual([1, 0]);
    expect(
      maskOf(rig, [
        [ARM, 1],
        [HAND_TARGET, 0.25],
      ]).bones[HAND_TARGET],
    ).toBe(0.25);
  });

  it('cover the slots, deforms and constraints of their bones', () => {
    const other = rig.newPose();
    other.numbers.forEach((value, at) => (other.numbers[at] = value - 1));
    other.choices.fill(1, rig.attachmentsAt, rig.imagesAt);
    const pose = rig.newPose();
    blend(rig, pose, other, 0.75, maskOf(rig, [[TORSO, 1]]));
    const moved = (places: number[]) => rounded(places.map((at) => rig.setup.numbers[at]! - pose.numbers[at]!));
    expect(moved([rig.slotsAt + SLOT_SIZE, rig.deformAt[2]!, rig.constraintsAt])).toEqual([0.75, 0.75, 0.75]);
    expect(moved([rig.slotsAt, rig.deformAt[0]!, rig.curvesAt - 7, rig.curvesAt])).toEqual([0, 0, 0, 0]);
    expect([...pose.choices.slice(rig.attachmentsAt, rig.imagesAt)]).toEqual([0, 1, 1, 0]);
  });

  it('move their own slots in the draw order, and leave the others in theirs', () => {
    const shuffled = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    const property = fc.property(shuffled, shuffled, (own, theirs) => {
      const pose = posed({}, {}, own);
      blend(rig, pose, posed({}, {}, theirs), 1, maskOf(rig, [[ARM, 1]]));
      expect(orderOf(pose).indexOf(1)).toBe(theirs.indexOf(1));
      expect(orderOf(pose).filter((slot) => slot !== 1)).toEqual(own.filter((slot) => slot !== 1));
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });
});
