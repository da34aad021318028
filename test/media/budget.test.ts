import { expect, it } from 'vitest';
import { Budget } from '../../media/scene/budget.js';

it('settles at what a machine can draw, and drops few frames there', () => {
  const budget = new Budget();
  let [frame, dropped, pictures] = [0, 0, 0];
  for (let drawn = 0; drawn < 300; drawn++) {
    pictures = budget.at(frame);
    frame += pictures > 50 ? 2 : 1;
    dropped += Number(pictures > 50);
  }
  expect(pictures).toBeGreaterThan(44);
  expect(pictures).toBeLessThan(51);
  expect(dropped).toBeLessThan(36);
});
