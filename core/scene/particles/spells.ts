// When a 粒子特效 emits, by its own clock.
import type { ActorId } from '../../film/film.js';
import { clockAt } from '../clock.js';
import { writtenValue } from '../reading.js';
import { firstStepFrom, timeOfStep } from '../steps.js';
import type { Spell, World } from '../world.js';

/** Older ones are dropped, with whatever is left of their particles. */
const MOST_SPELLS = 16;

export const spellsOf = (world: World, id: ActorId): readonly Spell[] =>
  world.live(id).spells ?? (writtenValue(world, id, '发射') === true ? [{ fromMs: 0 }] : []);

/** To be called before 发射 is written. Starting again leaves the particles of earlier spells to live out their lives. */
export function switchEmission(world: World, id: ActorId, emits: boolean, atMs: number): void {
  if (writtenValue(world, id, '发射') === emits) return;
  const { elapsedMs } = clockAt(world, id, atMs);
  const spells = spellsOf(world, id);
  const stopped = (spell: Spell): Spell => ({ ...spell, lastsMs: spell.lastsMs ?? elapsedMs - spell.fromMs });
  world.change(id, {
    spells: emits
      ? [...spells.slice(1 - MOST_SPELLS), { fromMs: elapsedMs, waitMs: timeOfStep(firstStepFrom(atMs)) - atMs }]
      : spells.map(stopped).filter(({ lastsMs }) => lastsMs !== 0),
  });
}
