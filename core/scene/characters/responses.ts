// The effects that notifies set off.
import type { ActorId } from '../../film/film.js';
import type { Cue, Response } from '../../graph/data.js';
import { imageOfArt } from '../art.js';
import { invert, multiply, transformPoint, type Matrix } from '../matrix.js';
import { placementOf } from '../placement.js';
import type { PictureNode } from '../scene.js';
import type { Burst, World } from '../world.js';

const MOST_AT_ONCE = 32;

type Happening = Omit<Cue, 'share'> & { readonly actor: ActorId; readonly atMs: number };

/** An effect stands upright on its bone's origin, and is sized and mirrored with the actor. */
function onBone(world: World, id: ActorId, bone: number, atMs: number): Matrix {
  return [1, 0, 0, 1, ...transformPoint(world.posing.matrixOf(id, bone, atMs), [0, 0])];
}

export function setOffEffect(world: World, { actor, atMs, is, name, source }: Happening): void {
  const responses: readonly Response[] = world.assetOf(actor)?.rigging?.animation?.responses ?? [];
  const effect = responses.find(({ notify }) => notify === name)?.effect;
  if (!effect || !(is === 'notify' || is === 'begin' || is === 'end')) return;
  const showing = (world.live(actor).bursts ?? []).filter(({ endMs }) => endMs > atMs - 1000 / 60);
  if (is === 'end') {
    const ended = showing.map((burst) =>
      burst.name === name && burst.source === source && burst.endMs === Infinity ? { ...burst, endMs: atMs } : burst,
    );
    world.change(actor, { bursts: ended });
    return;
  }
  const place = effect.follows
    ? undefined
    : multiply(placementOf(world, actor, atMs).matrix, onBone(world, actor, effect.bone, atMs));
  const burst: Burst = {
    name,
    source,
    effect,
    place,
    startMs: atMs,
    endMs: is === 'begin' ? Infinity : atMs + effect.durationMs,
  };
  world.change(actor, { bursts: [...showing.slice(1 - MOST_AT_ONCE), burst] });
}

/** As layers of their actor, whose matrix is given. */
export function effectLayers(world: World, id: ActorId, own: Matrix, atMs: number): PictureNode[] {
  return (world.live(id).bursts ?? []).flatMap(({ name, effect, place, startMs, endMs }): PictureNode[] => {
    const elapsedMs = atMs - startMs;
    const image =
      elapsedMs >= 0 &&
      atMs < endMs &&
      imageOfArt(effect.art, { elapsedMs, frames: (elapsedMs * effect.frameRate) / 1000 });
    if (!image) return [];
    const matrix = place ? multiply(invert(own), place) : onBone(world, id, effect.bone, atMs);
    return [{ type: 'picture', actor: id, name, matrix, opacity: 1, box: effect.art.box, image }];
  });
}
