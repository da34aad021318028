import { expect, it } from 'vitest';
import { garbageOf, ONE_ARRAY_A_FRAME } from './garbage.js';

it('makes no array, object, closure or iterator in a frame of sample, blend, solve, reach and skin', async () => {
  expect(await garbageOf(new URL('busy-frames.ts', import.meta.url))).toEqual({
    steady: [],
    wasteful: ONE_ARRAY_A_FRAME,
  });
});
