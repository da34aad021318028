// The operation that replaces actors by their pieces.
import type { ActorId } from '../film/film.js';
import type { Action } from '../film/operations.js';
import type { Box, Vector } from '../project/catalogue.js';
import { boxAround, boxOf, cornersOf } from './bounds.js';
import { IDENTITY, multiply, transformPoint, type Matrix } from './matrix.js';
import { solidOf, solidWithin } from './physics/fixtures.js';
import { placementOf } from './placement.js';
import type { SceneNode } from './scene.js';
import { exit } from './staging.js';
import { putTrack } from './stored.js';
import { still } from './track.js';
import type { World } from './world.js';

/** A skin seldom keeps within the box of its set-up pose. */
function posedBoxOf(drawn: readonly SceneNode[], id: ActorId): Box | undefined {
  const own = drawn.flatMap((node) => (node.type === 'art' && node.actor === id ? [node] : []));
  const hasSkin = own.some(({ layers }) => layers.some(({ type }) => type === 'skin'));
  return hasSkin ? boxAround(own.flatMap(({ box }) => cornersOf(box))) : undefined;
}

/** From the unit square to the stage: one source's own box, however it is turned, or the upright box round several. */
function unitSquareOf(world: World, sources: readonly ActorId[], drawn: readonly SceneNode[], atMs: number): Matrix {
  const placed = sources.map((id) => ({
    matrix: placementOf(world, id, atMs).matrix,
    box: posedBoxOf(drawn, id) ?? boxOf(world, id, atMs),
  }));
  const corners = (): Vector[] =>
    placed.flatMap(({ matrix, box }) => cornersOf(box).map((corner) => transformPoint(matrix, corner)));
  const { matrix, box } = (placed.length === 1 ? placed[0] : undefined) ?? {
    matrix: IDENTITY,
    box: boxAround(corners()),
  };
  return multiply(matrix, [box.width, 0, 0, box.height, box.x, box.y]);
}

export function cut(
  world: World,
  action: Action & { do: 'cut' },
  atMs: number,
  snapshot: (sources: readonly ActorId[]) => SceneNode[],
): void {
  const { cutter, stage, sources, pieces } = action;
  const former = world.live(cutter).cut;
  for (const id of former?.sources ?? []) world.change(id, { inPieces: false });
  for (const id of former?.pieces ?? []) {
    exit(world, id, atMs);
    world.change(id, { left: { forGood: true } });
  }
  const [first] = sources;
  if (first === undefined || pieces.length === 0) {
    world.change(cutter, { cut: undefined });
    return;
  }
  const drawn = snapshot(sources);
  world.change(cutter, {
    cut: { sources, pieces, snapshot: drawn, matrix: placementOf(world, first, atMs).matrix },
  });
  const [square, solid] = [unitSquareOf(world, sources, drawn, atMs), solidOf(world, sources, atMs)];
  for (const id of pieces) {
    const { centre = [0, 0], outline = [] } = world.actor(id).piece ?? {};
    const origin = transformPoint(square, centre);
    const about = outline
      .map((corner): Vector => transformPoint(square, corner))
      .map(([x, y]): Vector => [x - origin[0], y - origin[1]]);
    world.change(id, {
      stage,
      left: undefined,
      placed: true,
      piece: { outline: about, origin, solid: solidWithin(solid, about, origin) },
    });
    putTrack(world, id, '相对位置', still(origin));
  }
  for (const id of sources) world.change(id, { inPieces: true });
  const { order } = world.setOf(stage);
  world.changeSet(stage, { order: order.concat(pieces) });
}
