import { expect, it } from 'vitest';
import { handleAt, handlesOf, type Selection } from '../../../../core/panel/particles/handles.js';
import { objectAt, placeOnPath } from '../../../../core/panel/particles/outlines.js';
import type { Point } from '../../../../core/particles/data.js';
import { fileOf } from '../../../../core/particles/file.js';

const SYSTEM: Selection = { list: 'systems', index: 0 };
const ROAD = {
  name: '路',
  smooth: false,
  points: [
    [100, 0],
    [200, 0],
    [200, 100],
  ],
};

/** What is written when the handle at one point is brought to another. */
function drag(json: object, selected: Selection, from: Point, to: Point, coarse = false) {
  const handle = handleAt(handlesOf(fileOf(json), selected, 1), from, 2);
  return (
    handle && Object.fromEntries(handle.dragTo(to, coarse).map(([path, value]) => [path.slice(2).join('.'), value]))
  );
}
const emitting = (emitter: object) => ({ systems: [{ emitter }], paths: [ROAD] });

it('moves an emitter, from where its path sets out, in round steps on request', () => {
  const json = emitting({ position: [5, 5], follow: { path: '路' } });
  expect(drag(json, SYSTEM, [105, 5], [122.4, -8])).toEqual({ 'emitter.position': [22, -8] });
  expect(drag(json, SYSTEM, [105, 5], [122.4, -8], true)).toEqual({ 'emitter.position': [20, -10] });
});

it('sizes and aims a turned emitter in its own axes', () => {
  const json = emitting({ shape: 'rectangle', width: 40, height: 20, rotation: 90, direction: 0, spread: 180 });
  expect(drag(json, SYSTEM, [-10, 20], [-30, 50])).toEqual({ 'emitter.width': 100, 'emitter.height': 60 });
  expect(drag(json, SYSTEM, [0, 72], [10, 0])).toEqual({ 'emitter.direction': -90 });
  expect(drag(json, SYSTEM, [-52, 0], [10, 10])).toEqual({ 'emitter.spread': 90 });
  expect(drag(json, SYSTEM, [0, 116], [-10, -10])).toEqual({ 'emitter.rotation': -135 });
});

it('keeps a ring’s hole inside it', () => {
  const json = emitting({ shape: 'ring', radius: 100, innerRadius: 20, outward: true });
  expect(drag(json, SYSTEM, [-14, 14], [-300, 0])).toEqual({ 'emitter.innerRadius': 100 });
  expect(drag(json, SYSTEM, [71, 71], [1, 0])).toEqual({ 'emitter.radius': 20 });
});

it('moves a path by one point or as a whole, and finds where a new point goes', () => {
  const [json, road] = [emitting({}), { list: 'paths', index: 0 } as const];
  expect(drag(json, road, [200, 0], [210, 5])).toEqual({ 'points.1': [210, 5] });
  expect(Object.values(drag(json, road, [500 / 3, 100 / 3], [500 / 3, 130 / 3])!)).toEqual([
    [100, 10],
    [200, 10],
    [200, 110],
  ]);
  const path = fileOf(json).paths[0]!;
  expect([placeOnPath(path, [150, 2], 5), placeOnPath(path, [202, 70], 5), placeOnPath(path, [0, 0], 5)]).toEqual([
    1,
    2,
    undefined,
  ]);
});

it('picks a collider by its outline, and leaves out what is hidden unless it is chosen', () => {
  const file = fileOf({ systems: [{ visible: false }], colliders: [{ shape: 'plane', position: [0, 80] }] });
  expect(objectAt(file, undefined, [900, 82], 5)).toEqual({ list: 'colliders', index: 0 });
  expect(handleAt(handlesOf(file, undefined, 1), [0, 0], 5)).toBeUndefined();
  expect(handleAt(handlesOf(file, SYSTEM, 1), [0, 0], 5)?.owner).toEqual(SYSTEM);
});
