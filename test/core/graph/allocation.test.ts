import { expect, it } from 'vitest';
import { garbageOf, ONE_ARRAY_A_FRAME } from '../rig/garbage.js';

it('makes no array, object, closure or iterator in a steady step and its pose', async () => {
  expect(await garbageOf(new URL('busy-steps.ts', import.meta.url))).toEqual({
    steady: [],
    wasteful: ONE_ARRAY_A_FRAME,
  });
});
