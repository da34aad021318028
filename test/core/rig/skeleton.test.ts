import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { INHERITS, type ConstraintData } from '../../../core/rig/data.js';
import { Skeleton } from '../../../core/rig/skeleton.js';
import { ik, region, rigFrom, rounded, solved } from './drafts.js';

const matrixOf = ({ world }: Skeleton, bone: number) => rounded(world.subarray(bone * 6, bone * 6 + 6));
const near = (numbers: Float64Array) => Array.from(numbers, (value): unknown => expect.closeTo(value, 6));

const following = (bones: number[], target: number): ConstraintData => ({
  is: 'transform',
  name: 'follow',
  skinOnly: false,
  bones,
  target,
  local: false,
  relative: false,
  offset: { rotation: 0, x: 0, y: 0, scaleX: 0, scaleY: 0, shearY: 0 },
  ...{ mixRotate: 0.5, mixX: 0.5, mixY: 0.5, mixScaleX: 0, mixScaleY: 0, mixShearY: 0 },
});

const scale = fc.constantFrom(1, 1, -1, 0.5, 2, -1.5);
const shear = fc.integer({ min: -30, max: 30 });
const bone = fc.record({
  x: fc.integer({ min: -50, max: 50 }),
  y: fc.integer({ min: -50, max: 50 }),
  rotation: fc.integer({ min: -200, max: 200 }),
  scaleX: scale,
  scaleY: scale,
  shearX: shear,
  shearY: shear,
  length: fc.constantFrom(0, 40),
  inherit: fc.nat(INHERITS.length - 1),
});
const chain = fc.array(bone, { minLength: 4, maxLength: 4 });
const RUNS = { seed: 7, numRuns: 150 };

describe('solving', () => {
  it.each([
    ['normal', [0, 3, 2, 0]],
    ['onlyTranslation', [1, 0, 0, 1]],
    ['noRotationOrReflection', [3, 0, 0, 2]],
    ['noScale', [0, 1, 1, 0]],
    ['noScaleOrReflection', [0, -1, 1, 0]],
  ] as const)('passes on to a %s bone its share of a turned, scaled and mirrored parent', (mode, axes) => {
    const rig = rigFrom({
      bones: [
        { x: 5, rotation: 90, scaleX: 2, scaleY: -3 },
        { x: 10, inherit: INHERITS.indexOf(mode) },
      ],
    });
    expect(matrixOf(solved(rig), 1)).toEqual([...axes, 5, 20]);
  });

  it('brings the tip of a limb to its target, with the children, and leaves the pose alone', () => {
    const rig = rigFrom({
      bones: [{}, { length: 50 }, { x: 50, length: 40 }, { x: 40 }, { parent: 0, x: 30, y: -60 }],
      constraints: [ik([1, 2], 4)],
    });
    const pose = rig.newPose();
    const skeleton = solved(rig, pose);
    expect(matrixOf(skeleton, 3).slice(4)).toEqual([30, -60]);
    expect([...skeleton.constrained]).toEqual([0, 1, 1, 0, 0]);
    expect(pose).toEqual(rig.setup);
  });

  it('stays finite when bones have no size or lie on their targets', () => {
    const flat = fc.record({ x: fc.constantFrom(0, 9), scaleX: fc.nat(1), scaleY: fc.nat(1), inherit: fc.nat(4) });
    const stretching = [ik([1, 2], 0), ik([3], 0)].map((each) => ({ ...each, stretch: 1, compress: 1 }));
    fc.assert(
      fc.property(fc.array(flat, { minLength: 4, maxLength: 4 }), fc.constantFrom(0, 20), (bones, length) => {
        const constraints = [following([2, 3], 0), ...stretching];
        const rig = rigFrom({ bones: bones.map((each) => ({ ...each, length })), constraints });
        expect(solved(rig).world.every(Number.isFinite)).toBe(true);
      }),
      RUNS,
    );
  });
});

describe('skins', () => {
  const rig = rigFrom({
    bones: [{}, { skinOnly: true, x: 3 }, { skinOnly: true, y: 4 }, { parent: 0 }, { parent: 0, y: 9 }, { parent: 0 }],
    slots: [{ holds: [region(), region()] }],
    constraints: [{ ...ik([3], 4), skinOnly: true }, ik([5], 2)],
    skins: [{ name: 'cape', entries: [[0, 0, 1]], bones: [2], constraints: [0] }],
  });

  it('wakes the listed bones with their parents, the listed constraints, and those that aim at such a bone', () => {
    const skeleton = new Skeleton(rig);
    skeleton.wear(1);
    skeleton.solve(rig.setup);
    expect([...skeleton.active]).toEqual([1, 1, 1, 1, 1, 1]);
    expect(matrixOf(skeleton, 3)).toEqual([0, -1, 1, 0, 0, 0]);
    expect(matrixOf(skeleton, 5)).toEqual([0.6, -0.8, 0.8, 0.6, 0, 0]);
    expect(skeleton.attachmentOf(rig.setup, 0)).toBe(1);
  });

  it('leaves nothing of a skin that was taken off', () => {
    const skeleton = new Skeleton(rig);
    for (const skin of [1, -1]) {
      skeleton.wear(skin);
      skeleton.solve(rig.setup);
    }
    expect([...skeleton.active]).toEqual([1, 0, 0, 1, 1, 1]);
    expect([...skeleton.constrained]).toEqual([0, 0, 0, 0, 0, 0]);
    expect(skeleton.world).toEqual(solved(rig).world);
    expect(skeleton.attachmentOf(rig.setup, 0)).toBe(0);
  });
});

describe('corrections after solving', () => {
  it('turns a bone about its origin, and each descendant follows by its own mode', () => {
    const skeleton = solved(rigFrom({ bones: [{ x: 1 }, { x: 10 }, { x: 5, inherit: 1 }] }));
    skeleton.turn(0, Math.PI / 2);
    expect(matrixOf(skeleton, 1)).toEqual([0, -1, 1, 0, 1, 10]);
    expect(matrixOf(skeleton, 2)).toEqual([1, 0, 0, 1, 1, 15]);
  });

  it('gives local values that reproduce a placed bone, in every mode', () => {
    fc.assert(
      fc.property(chain, (bones) => {
        const skeleton = solved(rigFrom({ bones }));
        const local = new Float64Array(7);
        skeleton.place(2, 0.5, 1.5, 1, -0.25, 7, 8);
        const placed = skeleton.world.slice();
        skeleton.localOf(2, local);
        skeleton.setLocal(2, local);
        expect(matrixOf(skeleton, 2)).toEqual([0.5, 1.5, 1, -0.25, 7, 8]);
        expect([...skeleton.world]).toEqual(near(placed));
      }),
      RUNS,
    );
  });

  it('keeps what constraints did to the bones below', () => {
    fc.assert(
      fc.property(chain, (bones) => {
        const skeleton = solved(rigFrom({ bones, constraints: [following([1, 3], 0)] }));
        const before = skeleton.world.slice();
        skeleton.turn(0, 0);
        expect([...skeleton.world]).toEqual(near(before));
      }),
      RUNS,
    );
  });
});
