import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { BoneData } from '../../../core/rig/data.js';
import { reach } from '../../../core/rig/reach.js';
import { BONE_SIZE, ROTATION } from '../../../core/rig/rig.js';
import type { Skeleton } from '../../../core/rig/skeleton.js';
import { rigFrom, rounded, solved } from './drafts.js';

const placeOf = ({ world }: Skeleton, bone: number) => [world[6 * bone + 4]!, world[6 * bone + 5]!] as const;
const missOf = (skeleton: Skeleton, bone: number, [x, y]: readonly [number, number]) =>
  Math.hypot(placeOf(skeleton, bone)[0] - x, placeOf(skeleton, bone)[1] - y);

/** A root, then a segment of 100 for each rotation, then the tip. */
const limb = (rotations: number[], root: Partial<BoneData> = {}, inherit = 0) =>
  solved(
    rigFrom({
      bones: [
        root,
        ...rotations.map((rotation, i) => ({ x: i > 0 ? 100 : 0, rotation, inherit: i > 0 ? inherit : 0 })),
        { x: 100 },
      ],
    }),
  );

function rotationOf(skeleton: Skeleton, bone: number) {
  const local = new Float64Array(BONE_SIZE);
  skeleton.localOf(bone, local);
  return local[ROTATION]!;
}

function sideOf(skeleton: Skeleton) {
  const [[x, y], [tipX, tipY]] = [placeOf(skeleton, 2), placeOf(skeleton, 3)];
  return Math.sign(x * tipY - y * tipX);
}

describe('two bones', () => {
  it.each([
    [30, [100, 0]],
    [-30, [0, 100]],
  ])('keep the side of a bend of %i°', (bend, elbow) => {
    const skeleton = limb([0, bend]);
    reach(skeleton, 3, 100, 100, 1);
    expect(rounded([...placeOf(skeleton, 2), ...placeOf(skeleton, 3)])).toEqual([...elbow, 100, 100]);
  });

  it('arrive under any parent and inherit mode, on the same side', () => {
    const scale = fc.constantFrom(-2, -1, 0.5, 1, 1.5);
    const angle = fc.integer({ min: -180, max: 180 });
    const root = fc.record({
      scaleX: scale,
      scaleY: scale,
      rotation: angle,
      shearX: fc.integer({ min: -20, max: 20 }),
    });
    const share = fc.integer({ min: 1, max: 99 });
    const property = fc.property(
      root,
      angle,
      angle,
      share,
      fc.constantFrom(0, 1, 3, 4),
      (given, upper, direction, percent, inherit) => {
        const skeleton = limb([upper, 40.5], given, inherit);
        const [one, other] = [missOf(skeleton, 2, [0, 0]), missOf(skeleton, 3, placeOf(skeleton, 2))];
        const distance = Math.abs(one - other) + (2 * Math.min(one, other) * percent) / 100;
        const goal = [distance * Math.cos(direction), distance * Math.sin(direction)] as const;
        const side = sideOf(skeleton);
        reach(skeleton, 3, ...goal, 1);
        expect(missOf(skeleton, 3, goal)).toBeLessThan(1e-6);
        expect(sideOf(skeleton)).toBe(side);
      },
    );
    fc.assert(property, { seed: 6, numRuns: 300 });
  });

  it('stretch straight towards what is out of reach, and fold onto their base', () => {
    const [far, near] = [limb([0, 30]), limb([0, 30])];
    reach(far, 3, -300, 400, 1);
    reach(near, 3, 0, 0, 1);
    expect(rounded([...placeOf(far, 2), ...placeOf(far, 3)])).toEqual([-60, 80, -120, 160]);
    expect(rounded(placeOf(near, 3))).toEqual([0, 0]);
  });

  it.each([1, -1])('bend from straight as they are set up, at a scale of %i', (scaleX) => {
    const { rig } = limb([0, -20], { scaleX });
    const pose = rig.newPose();
    pose.numbers[2 * BONE_SIZE + ROTATION] = 0;
    const skeleton = solved(rig, pose);
    reach(skeleton, 3, 150 * scaleX, 0, 1);
    expect(rotationOf(skeleton, 2)).toBeCloseTo(-82.82, 1);
  });

  it('make a share of each turn at a lower weight', () => {
    const skeleton = limb([0, 30]);
    reach(skeleton, 3, -100, 100, 0.5);
    expect(rounded([rotationOf(skeleton, 1), rotationOf(skeleton, 2)])).toEqual([45, 60]);
  });

  it('stay as they are with no weight, no goal, no size or no bone above', () => {
    for (const [skeleton, tip, x, weight] of [
      [limb([0, 30]), 3, 5, 0],
      [limb([0, 30]), 3, NaN, 1],
      [limb([0, 30], { scaleX: 0, scaleY: 0 }), 3, 5, 1],
      [limb([0, 30]), 0, 5, 1],
    ] as const) {
      const before = skeleton.world.slice();
      reach(skeleton, tip, x, 5, weight);
      expect(skeleton.world).toEqual(before);
    }
  });
});

it('turns one bone if only the actor itself is above that', () => {
  const skeleton = solved(rigFrom({ bones: [{ name: '' }, { x: 10 }, { x: 100 }, { x: 5 }] }));
  reach(skeleton, 2, 10, 30, 1);
  expect(rounded([1, 2, 3].flatMap((bone) => placeOf(skeleton, bone)))).toEqual([10, 0, 10, 100, 10, 105]);
});

describe('chains', () => {
  const limited = (bones: number[], least: number, most: number) => bones.map((bone) => ({ bone, least, most }));

  it.each([
    [200, 150],
    [250, 0],
    [-120, 0],
    [399, 0],
  ])('reach %i, %i from straight', (x, y) => {
    const skeleton = limb([0, 0, 0, 0]);
    reach(skeleton, 5, x, y, 1, { tip: 5, length: 4, limits: [] });
    expect(missOf(skeleton, 5, [x, y])).toBeLessThan(0.5);
  });

  it('stay put when the tip is already there', () => {
    const skeleton = limb([10, 20, -30, 15]);
    const before = rounded(skeleton.world);
    reach(skeleton, 5, ...placeOf(skeleton, 5), 1, { tip: 5, length: 4, limits: limited([2, 3], -40, 40) });
    expect(rounded(skeleton.world)).toEqual(before);
  });

  it('bend to the other side if a limit asks for it', () => {
    const skeleton = limb([0, 5]);
    reach(skeleton, 3, 100, 100, 1, { tip: 3, length: 2, limits: limited([2], -140, 0) });
    expect(rounded([rotationOf(skeleton, 2), ...placeOf(skeleton, 3)])).toEqual([-90, 100, 100]);
  });

  const bends = fc.array(fc.integer({ min: -20, max: 60 }), { minLength: 2, maxLength: 6 });
  const chainOf = ({ length }: number[]) => ({
    tip: length + 1,
    length,
    limits: limited(
      Array.from({ length }, (_, i) => i + 1),
      -20,
      60,
    ),
  });

  it('keep their limits for any goal, mirrored too', () => {
    const far = fc.integer({ min: -700, max: 700 });
    const property = fc.property(bends, far, far, fc.constantFrom(1, -1), (rotations, x, y, scaleX) => {
      const skeleton = limb(rotations, { scaleX });
      reach(skeleton, rotations.length + 1, x, y, 1, chainOf(rotations));
      rotations.forEach((setup, i) => expect(Math.abs(rotationOf(skeleton, i + 1) - setup - 20)).toBeLessThan(40.001));
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
  });

  it('reach what their limits allow', () => {
    const property = fc.property(bends, fc.constantFrom(1, -1), (turns, scaleX) => {
      const goal = placeOf(limb(turns, { scaleX }), turns.length + 1);
      const skeleton = limb(
        turns.map(() => 0),
        { scaleX },
      );
      reach(skeleton, turns.length + 1, ...goal, 1, chainOf(turns));
      expect(missOf(skeleton, turns.length + 1, goal)).toBeLessThan(1);
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});
