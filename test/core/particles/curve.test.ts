import fc from 'fast-check';
import { expect, it } from 'vitest';
import { colourAt, controlsOf, curveAt, modeOf } from '../../../core/particles/curve.js';
import type { Curve, CurveMode } from '../../../core/particles/data.js';
import { fileOf } from '../../../core/particles/file.js';

const EASED = [
  { x: 0, y: 0, outX: 1 / 3, outY: 0 },
  { x: 1, y: 1, inX: -1 / 3, inY: 0 },
];

it.each<[CurveMode, 'linear' | 'bezier', number]>([
  ['followExport', 'linear', 0.25],
  ['followExport', 'bezier', 0.15625],
  ['linear', 'bezier', 0.25],
  ['bezier', 'linear', 0.15625],
])('reads a curve in mode %s under a %s export', (mode, interpolation, value) => {
  const file = fileOf({ systems: [{ opacityCurve: { mode, points: EASED } }], export: { interpolation } });
  expect(curveAt(file.systems[0]!.opacityCurve, 0.25, file.export.interpolation)).toBeCloseTo(value, 9);
  expect(modeOf(file.systems[0]!.opacityCurve, interpolation)).toBe(value === 0.25 ? 'linear' : 'bezier');
  expect(file.export.interpolation).toBe(interpolation);
});

it('puts untouched handles at a third, where the curve is straight', () => {
  const [from, to] = [
    { x: 0.25, y: 3 },
    { x: 1, y: 0 },
  ];
  expect(controlsOf(from, to)).toEqual([
    [0.5, 2],
    [0.75, 1],
  ]);
  expect(curveAt({ mode: 'bezier', points: [{ ...from, outX: 0.25 }, to] }, 0.4, 'linear')).toBeCloseTo(2.4, 9);
});

it('is level beyond its ends, and steps where two points share an x', () => {
  const points = [
    [0.2, 1],
    [0.5, 1],
    [0.5, 4],
    [0.8, 4],
  ].map(([x, y]) => ({ x: x!, y: y! }));
  expect([0, 0.49, 0.5, 1].map((x) => curveAt({ mode: 'bezier', points }, x, 'linear'))).toEqual([1, 1, 4, 4]);
});

it('never turns back, however far its handles are dragged sideways', () => {
  const reach = fc.double({ min: -5, max: 5, noNaN: true });
  fc.assert(
    fc.property(reach, reach, (outX, inX) => {
      const curve: Curve = {
        mode: 'bezier',
        points: [
          { x: 0, y: 0, outX },
          { x: 1, y: 1, inX },
        ],
      };
      const values = Array.from({ length: 21 }, (_, i) => curveAt(curve, i / 20, 'linear'));
      expect([values[0], values[20]]).toEqual([0, 1]);
      expect(values).toEqual(values.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('blends the stops of a gradient', () => {
  const { color } = fileOf({
    systems: [
      {
        color: [
          { at: 1, color: '#0000FF' },
          { at: 0.5, color: '#FF0000' },
        ],
      },
    ],
  }).systems[0]!;
  expect([0, 0.75, 1].map((at) => colourAt(color, at))).toEqual([
    [1, 0, 0],
    [0.5, 0, 0.5],
    [0, 0, 1],
  ]);
});
