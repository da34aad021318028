import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { oneAtATime } from '../../../core/panel/one-at-a-time.js';

it('turns the calls made during a run into one more run after it', async () => {
  const finishes: (() => void)[] = [];
  const pull = oneAtATime(() => new Promise((resolve) => finishes.push(resolve)));
  void pull();
  await setImmediate();
  const later = Promise.all([pull(), pull(), pull()]);
  await setImmediate();
  expect(finishes).toHaveLength(1);
  finishes[0]!();
  await setImmediate();
  finishes[1]!();
  await later;
  expect(finishes).toHaveLength(2);
});

it('runs again after a failure', async () => {
  let runs = 0;
  const pull = oneAtATime(() => (++runs === 1 ? Promise.reject(new Error('down')) : Promise.resolve()));
  await expect(pull()).rejects.toThrow('down');
  await pull();
  expect(runs).toBe(2);
});
