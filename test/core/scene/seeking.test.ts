import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Film } from '../../../core/film/film.js';
import { Player } from '../../../core/scene/player.js';
import { sharedSandbox } from '../../../server/sandbox.js';
import { analyseText } from '../film-of.js';
import { randomScript } from '../random-scripts.js';
import { shapes } from '../scripts.js';

it('gives on a seek, in any order, exactly what playing gives, also after the film went through JSON', async () => {
  const sandbox = await sharedSandbox();
  const shares = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 4, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(randomScript, shares, async (text, wanted) => {
      const { film } = await analyseText(text);
      const times = Array.from({ length: 25 }, (_, i) => (film.durationMs * i) / 24);
      const playing = new Player(film, sandbox);
      const played = times.map((atMs) => JSON.stringify([playing.sceneAt(atMs), playing.stateAt(atMs)]));
      const seeking = new Player(JSON.parse(JSON.stringify(film)) as Film, sandbox);
      for (const i of wanted.map((share) => Math.round(share * 24))) {
        const atMs = times[i] ?? 0;
        expect(JSON.stringify([seeking.sceneAt(atMs), seeking.stateAt(atMs)])).toBe(played[i]);
      }
    }),
    { seed: 20, numRuns: 40 },
  );
});

it('can stop just before a clause, among things that happen at one time', async () => {
  const { film, visits } = await analyseText(`${shapes('云')}【云】的【宽度】变更为【1】，变更为【2】，变更为【3】。`);
  const player = new Player(film);
  const widths = [4, 2, 3].map((clause) => player.stateAt(0, visits[clause]?.order).actors['云']?.properties['宽度']);
  expect(widths).toEqual([2, 200, 1]);
});
