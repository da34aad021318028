import { Renderer } from '../../cli/render/renderer.js';
import type { Scene } from '../../core/scene/scene.js';
import { crowdFilm, FRAMES, playersOf, PREVIEW, TRAIL } from '../crowd.js';
import { byTurns, type Row } from '../measure.js';

export const row: Row = {
  work: 'animating and drawing 200 characters with the update-rate optimisation',
  against: 'the same at full rate',
  atMost: 0.5,
  async measure() {
    const film = await crowdFilm();
    const renderer = new Renderer({
      root: TRAIL,
      dist: 'dist',
      size: [film.size[0] * PREVIEW.scale, film.size[1] * PREVIEW.scale],
      warn: console.error,
    });
    // The canvas only records what is drawn until a pixel is asked for. A preview reads none back.
    const drawing =
      (sceneOf: (frame: number) => Scene) =>
      async (frame: number): Promise<unknown> =>
        (await renderer.draw(sceneOf(frame))).getContext('2d').getImageData(0, 0, 1, 1);
    const { draft, exact } = playersOf(film);
    const [work = NaN, against = NaN] = await byTurns([draft, exact].map(drawing), { ...FRAMES, turns: 45 });
    await renderer.close();
    return { work, against, unit: 'ms a frame' };
  },
};
