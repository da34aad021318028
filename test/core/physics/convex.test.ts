import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { convexPartsOf, crossingOf, signedAreaOf } from '../../../core/physics/convex.js';
import type { Point } from '../../../core/physics/data.js';

function expectSplit(outline: Point[]) {
  const parts = convexPartsOf(outline);
  expect(parts.reduce((sum, part) => sum + signedAreaOf(part), 0)).toBeCloseTo(Math.abs(signedAreaOf(outline)), 1);
  const turns = parts.flatMap((part) =>
    part.map((_, i) => signedAreaOf([0, 1, 2].map((k) => part[(i + k) % part.length]!))),
  );
  expect(Math.min(...turns)).toBeGreaterThan(-1e-3);
}

const pairs = (...numbers: number[]) => numbers.flatMap((x, i): Point[] => (i % 2 ? [] : [[x, numbers[i + 1]!]]));

describe('convex parts', () => {
  it('cover a star, whichever way it runs', () => {
    const radii = fc.array(fc.integer({ min: 20, max: 400 }), { minLength: 3, maxLength: 40 });
    fc.assert(
      fc.property(radii, fc.constantFrom(1, -1), (all, way) => {
        const turn = (way * 2 * Math.PI) / all.length;
        expectSplit(all.map((r, i) => [Math.round(r * Math.cos(i * turn)), Math.round(r * Math.sin(i * turn))]));
      }),
      { seed: 8, numRuns: 300 },
    );
  });

  it('cover a skyline, whose corners line up', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 60 }), (floors) => {
        const roofs = floors.flatMap((floor, i) => pairs(i * 50, -40 * floor, i * 50 + 50, -40 * floor));
        expectSplit([[0, 0], ...roofs, [floors.length * 50, 0]]);
      }),
      { seed: 8, numRuns: 300 },
    );
  });

  it('cover any small outline that does not cross itself', () => {
    const corner = fc.tuple(fc.nat(6), fc.nat(6)).map(([x, y]): Point => [x * 30, y * 30]);
    const outlines = fc.array(corner, { minLength: 4, maxLength: 9, size: 'max' });
    const simple = outlines.filter((outline) => !crossingOf(outline) && signedAreaOf(outline) !== 0);
    fc.assert(fc.property(simple, expectSplit), { seed: 8, numRuns: 600 });
  });

  it('leave a convex outline whole, also when it repeats its start', () => {
    const closed = pairs(0, 0, 90, 0, 90, 40, 0, 40, 0, 0);
    expect(crossingOf(closed)).toBeUndefined();
    expect(convexPartsOf(closed).map((part) => part.length)).toEqual([4]);
  });

  it('name the sides that cross', () => {
    expect(crossingOf(pairs(0, 0, 90, 0, 0, 40, 90, 40))).toEqual([1, 3]);
  });
});
