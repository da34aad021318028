import { check, medianTurn } from '../checking/processes.js';
import { saved, scriptOf } from '../checking/texts.js';
import type { Row } from '../measure.js';

export const row: Row = {
  work: '`juben check` of 100,000 lines',
  against: '`juben check` of 10,000 lines',
  atMost: 11,
  measure() {
    const [long, short] = [saved('长.juben', scriptOf(100_000)), saved('短.juben', scriptOf(10_000))];
    return medianTurn(
      3,
      () => check(long),
      () => check(short),
    );
  },
};
