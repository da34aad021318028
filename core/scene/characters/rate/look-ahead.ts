// Root motion moves an actor at full rate. A pose that trailed it would slide, so drafts aim at the pose to come.
import type { ActorId } from '../../../film/film.js';
import type { World } from '../../world.js';
import type { Animating } from '../animating.js';
import { travelOf } from '../travel.js';

/**
 * Calls `solve` while a character's graph stands at a later time, reached in one step that nobody hears. Then the
 * graph is put back. Clips without a graph need none of this, as any time can be read off them.
 */
export function lookingAhead(world: World, animating: Animating, id: ActorId, toMs: number, solve: () => void): void {
  const last = animating.lastStepOf(id);
  if (!last || toMs <= last.toMs) {
    solve();
    return;
  }
  const { animator, values, toMs: fromMs } = last;
  const { pace, facing } = travelOf(world, id, { fromMs, toMs }, undefined);
  const saved = animator.save();
  try {
    animator.step({
      values,
      travelX: pace[0],
      travelY: -pace[1],
      facing,
      seconds: (toMs - fromMs) / 1000,
    });
    solve();
  } finally {
    animator.restore(saved);
  }
}
