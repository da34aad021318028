import { medianTurn } from '../checking/processes.js';
import { dialogueScene, ffmpeg, render } from '../export/films.js';
import type { Row } from '../measure.js';

export const row: Row = {
  work: '`juben render` of ten seconds of a dialogue scene at 1080p',
  against: 're-encoding the result with x264 at veryfast',
  atMost: 1.6,
  measure() {
    const script = dialogueScene(10);
    return medianTurn(
      3,
      () => render(script, ['-o', `${script}.mp4`]),
      () => ffmpeg('-i', `${script}.mp4`, '-c:v', 'libx264', '-preset', 'veryfast', `${script}.again.mp4`),
    );
  },
};
