import type { Vector } from '../project/catalogue.js';
import { compose, invert, transformPoint } from '../scene/matrix.js';
import { Player } from '../scene/player.js';
import type { Anchoring } from './direction.js';
import type { Draft } from './draft.js';

/** The clicked point in the coordinates of one of the actor's parts, as that part is posed at the time. */
export function pointUnderPart(
  { analysis: { film }, sandbox, simulation }: Draft,
  anchoring: Anchoring,
  name: string,
): Vector {
  const { actor, at, atMs } = anchoring;
  const player = simulation?.player ?? new Player(film, sandbox);
  const under = (id: number): Vector => {
    const part = film.actors[id]?.part;
    if (!part) return at;
    const { properties } = player.actorAt(id, atMs);
    const matrix = compose(
      properties['相对位置'] as Vector,
      properties['相对旋转角度'] as number,
      properties['相对缩放比例'] as Vector,
      properties['相对倾斜角度'] as number,
    );
    return transformPoint(invert(matrix), under(part.parent));
  };
  return under(film.actors.findIndex(({ part }) => part?.root === actor && part.name === name));
}
