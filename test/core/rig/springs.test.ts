import { expect, it } from 'vitest';
import type { ConstraintData, PhysicsData } from '../../../core/rig/data.js';
import { Skeleton } from '../../../core/rig/skeleton.js';
import { carrySprings, mixSprings, newSprings, restSprings } from '../../../core/rig/springs.js';
import { ik, rigFrom, rounded, solved } from './drafts.js';

const STEP = 1 / 60;
const AFFECTS = { x: 1, y: 1, rotate: 0, scaleX: 0, shearX: 0 };

const spring = (bone: number, given: Partial<PhysicsData>): ConstraintData => ({
  is: 'physics',
  name: `spring${bone}`,
  skinOnly: false,
  bones: [bone],
  affects: AFFECTS,
  ...{ limit: 5000, fps: 60, inertia: 0.5, strength: 100, damping: 0.85, mass: 1, wind: 0, gravity: 0, mix: 1 },
  ...given,
});

/** Two tassels on one root, after their first step. */
function tassels(given: Partial<PhysicsData> = {}) {
  const rig = rigFrom({
    bones: [{}, { length: 50 }, { parent: 0, length: 50 }, { parent: 0 }],
    constraints: [spring(1, given), ik([3], 0), spring(2, given)],
  });
  const [skeleton, springs] = [new Skeleton(rig), newSprings(rig)];
  const step = (count = 1) => {
    for (let i = 0; i < count; i++) skeleton.solve(rig.setup, springs, STEP);
  };
  step();
  const placeOf = (bone: number) => rounded(skeleton.world.subarray(bone * 6 + 4, bone * 6 + 6));
  return { rig, skeleton, springs, step, placeOf };
}

it('needs no state for a rig without physics', () => {
  expect(newSprings(rigFrom({ bones: [{}, {}], constraints: [ik([1], 0)] }))).toHaveLength(0);
});

it('lags behind an actor that moves, by its inertia and no faster than its limit', () => {
  const { rig, springs, step, placeOf } = tassels({ strength: 0, limit: 600 });
  carrySprings(rig, springs, 8, -100, 0);
  step();
  expect(placeOf(1)).toEqual([-4, 10]);
});

it('lags behind an actor that turns', () => {
  const { rig, skeleton, springs, step } = tassels({ strength: 0, affects: { ...AFFECTS, rotate: 1 } });
  carrySprings(rig, springs, 0, 0, 20);
  step();
  const local = new Float64Array(7);
  skeleton.localOf(1, local);
  expect(local[2]).toBeCloseTo(-10);
});

it('settles where its strength balances wind and gravity', () => {
  const { step, placeOf } = tassels({ wind: 3, gravity: 7 });
  step(600);
  expect(placeOf(1)).toEqual([3, -7]);
});

it('shows its state unchanged with no step, and the pose with no state', () => {
  const { rig, skeleton, springs, step } = tassels({ gravity: 7 });
  step(5);
  const [shown, state] = [skeleton.world.slice(), springs.slice()];
  skeleton.solve(rig.setup, springs);
  expect([skeleton.world, springs]).toEqual([shown, state]);
  skeleton.solve(rig.setup);
  expect(skeleton.world).toEqual(solved(rig).world);
  expect(skeleton.world).not.toEqual(shown);
});

it('goes on from a copy of its state exactly, in another skeleton', () => {
  const { rig, skeleton, springs, step } = tassels({ gravity: 7, fps: 45, affects: { ...AFFECTS, rotate: 1 } });
  step(7);
  const [other, checkpoint] = [new Skeleton(rig), springs.slice()];
  step(9);
  for (let i = 0; i < 9; i++) other.solve(rig.setup, checkpoint, STEP);
  expect(other.world).toEqual(skeleton.world);
});

it('moves in every step when its rate is that of the steps', () => {
  const { step, placeOf } = tassels({ strength: 0, gravity: 7 });
  const heights = Array.from({ length: 300 }, () => (step(), placeOf(1)[1]));
  expect(new Set(heights).size).toBe(300);
});

it('rests one constraint, or all', () => {
  const { rig, skeleton, springs, step, placeOf } = tassels({ gravity: 7 });
  step(600);
  restSprings(rig, springs, 2);
  skeleton.solve(rig.setup, springs);
  expect([placeOf(1), placeOf(2)]).toEqual([
    [0, -7],
    [0, 0],
  ]);
  restSprings(rig, springs);
  expect(springs).toEqual(newSprings(rig));
});

it('shows a time between two steps', () => {
  const { rig, skeleton, springs, step, placeOf } = tassels({ strength: 0 });
  const [before, between] = [springs.slice(), newSprings(rig)];
  carrySprings(rig, springs, 8, 0, 0);
  step();
  mixSprings(before, springs, 0.25, between);
  skeleton.solve(rig.setup, between);
  expect(placeOf(1)).toEqual([-1, 0]);
});

it('stays finite when it is too stiff for its mass', () => {
  const { skeleton, step } = tassels({ gravity: 7, strength: 1e6, mass: 0.001, affects: { ...AFFECTS, scaleX: 1 } });
  step(300);
  expect(skeleton.world.every(Number.isFinite)).toBe(true);
});
