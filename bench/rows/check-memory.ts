import { check, peakMegabytes } from '../checking/processes.js';
import { saved, scriptOf } from '../checking/texts.js';
import type { Row } from '../measure.js';

export const row: Row = {
  work: 'the peak resident memory of `juben check` on 100,000 lines',
  against: '1 GB',
  atMost: 1,
  measure() {
    const work = peakMegabytes((options) => check(saved('长.juben', scriptOf(100_000)), options));
    return Promise.resolve({ work, against: 1000, unit: 'MB' });
  },
};
