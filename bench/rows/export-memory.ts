import { peakMegabytes } from '../checking/processes.js';
import { dialogueScene, render } from '../export/films.js';
import type { Row } from '../measure.js';

/** A quarter of 1080p's width keeps the row short, and leaves less fixed memory for a leak to hide behind. */
const SCALE = '0.25';

function peakOf(seconds: number): number {
  const script = dialogueScene(seconds, 'bitmaps');
  return peakMegabytes((options) => render(script, ['-o', `${script}.mp4`, '--scale', SCALE], options));
}

export const row: Row = {
  work: 'the peak resident memory of `juben render` for ten minutes',
  against: 'the same for one minute',
  atMost: 1.2,
  measure: () => Promise.resolve({ work: peakOf(600), against: peakOf(60), unit: 'MB' }),
};
