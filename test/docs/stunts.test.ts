import { describe, expect, it } from 'vitest';
import { isSerious } from '../../core/diagnostics/problem.js';
import type { Film } from '../../core/film/film.js';
import { Player } from '../../core/scene/player.js';
import { inRoot } from '../../scripts/project.mjs';
import { Batch } from '../../server/batch.js';
import { physicsFor } from '../../server/physics.js';
import { analysisOf } from '../../server/script/script-document.js';
import { analyseText } from '../core/film-of.js';
import { scriptsIn } from './pages.js';

const example = analysisOf(await new Batch().open(inRoot('examples/trail/小心台阶.juben')))!;

async function playerOf(film: Film) {
  return new Player(film, undefined, { physics: await physicsFor(film) });
}

const placeOf = (player: Player, name: string, atMs: number) =>
  player.stateAt(atMs).actors[name]!.properties['位置'] as [number, number];

describe('the page on physics', () => {
  it.each(scriptsIn('docs/manual/物理.md'))(
    'can play the script at $place, and nothing falls out of it',
    async ({ text }) => {
      const { film, problems } = await analyseText(text, example.catalogue);
      expect(problems.filter(isSerious)).toEqual([]);
      expect(film.simulates).toBe(true);
      const { order, actors } = (await playerOf(film)).stateAt(film.durationMs);
      const lost = order.filter((name) => !((actors[name]!.properties['位置'] as number[])[1]! <= 540));
      expect(lost).toEqual([]);
    },
  );
});

// Collisions magnify any change to the solver, so these hold the story and not where each piece lands.
describe('the example of physics', async () => {
  const player = await playerOf(example.film);
  const end = example.film.durationMs;

  it('walks up the slope, rides the lift and climbs the steps, though the script gives no height', () => {
    for (const [atMs, place] of [
      [5000, [-900, 280]],
      [8000, [-300, 0]],
      [11_700, [500, -80]],
    ] as const) {
      const [x, y] = placeOf(player, '阿枫', atMs);
      expect(Math.hypot(x - place[0], y - place[1])).toBeLessThan(5);
    }
  });

  it('keeps the tower up until the hiker falls down the stairs into it', () => {
    expect(placeOf(player, '箱5', 15_000)[1]).toBeLessThan(-25);
    expect(placeOf(player, '箱5', end)[1]).toBeGreaterThan(60);
    expect(placeOf(player, '阿枫', end)[1]).toBeGreaterThan(250);
  });

  it.each(['瓷片1', '瓷片2', '瓷片3', '瓷片4'])('drops %s into the yard', (name) => {
    const [, y] = placeOf(player, name, end);
    expect(y).toBeGreaterThan(100);
    expect(y).toBeLessThan(400);
  });
});
