import { Player } from '../../core/scene/player.js';
import { saved, scriptOf } from '../checking/texts.js';
import { filmIn } from '../film.js';
import { byTurns, type Row } from '../measure.js';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const SEEKS = 50;

export const row: Row = {
  work: "a seek into the last minute of an hour's film",
  against: 'a seek into its first minute',
  atMost: 2,
  async measure() {
    const film = await filmIn(saved('一小时.juben', scriptOf(27_000)));
    if (film.durationMs < HOUR) throw new Error(`The film lasts only ${film.durationMs} ms.`);
    const player = new Player(film);
    // The first seek lays the checkpoints, so it is reported apart.
    const start = performance.now();
    player.sceneAt(film.durationMs);
    console.log(
      `\nThe first seek to the end, at ${film.durationMs} ms, took ${Math.round(performance.now() - start)} ms.`,
    );
    // The times jump about, so that no seek is merely played on from the last.
    const seeking =
      (fromMs: number) =>
      (turn: number): void => {
        for (let i = 0; i < SEEKS; i++) player.sceneAt(fromMs + ((37_087 * (turn * SEEKS + i)) % MINUTE));
      };
    const [last = NaN, first = NaN] = await byTurns([film.durationMs - MINUTE, 0].map(seeking), {
      warming: 10,
      turns: 40,
    });
    return { work: (1000 * last) / SEEKS, against: (1000 * first) / SEEKS, unit: 'µs' };
  },
};
