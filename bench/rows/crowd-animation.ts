import { crowdFilm, FRAMES, playersOf } from '../crowd.js';
import { byTurns, type Row } from '../measure.js';

export const row: Row = {
  work: 'animating 200 characters with the update-rate optimisation',
  against: 'the same at full rate',
  atMost: 0.5,
  async measure() {
    const { draft, exact } = playersOf(await crowdFilm());
    const [work = NaN, against = NaN] = await byTurns([draft, exact], FRAMES);
    return { work, against, unit: 'ms a frame' };
  },
};
