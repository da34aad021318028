// The effects that notifies set off.
import type { ActorId } from '../../film/film.js';
import type { Cue, Response } from '../../graph/data.js';
import type { ParticleFile } from '../../particles/data.js';
import { imageOfArt } from '../art.js';
import { invert, multiply, transformPoint, type Matrix } from '../matrix.js';
import { lengthMsOf } from '../particles/span.js';
import { placementOf } from '../placement.js';
import type { PictureNode } from '../scene.js';
import type { Burst, World } from '../world.js';

const MOST_AT_ONCE = 32;

type Happening = Omit<Cue, 'share'> & { readonly actor: ActorId; readonly atMs: number };

/** An effect stands upright on its bone's origin, and is sized and mirrored with the actor. */
export function onBone(world: World, id: ActorId, bone: number, atMs: number): Matrix {
  return [1, 0, 0, 1, ...transformPoint(world.posing.matrixOf(id, bone, atMs), [0, 0])];
}

export const particlesOf = (effect: Burst['effect']): ParticleFile | undefined =>
  'particles' in effect ? effect.particles : undefined;

/** A picture is gone at once. Particles live out their lives. */
function stopped(burst: Burst, atMs: number): Burst {
  const [file, lastsMs] = [particlesOf(burst.effect), atMs - burst.startMs];
  return file ? { ...burst, lastsMs, endMs: burst.startMs + lengthMsOf(file, lastsMs) } : { ...burst, endMs: atMs };
}

/** Particles that loop are emitted for one period. */
function playedOnce(burst: Burst): Burst {
  const { effect, startMs } = burst;
  if ('art' in effect) return { ...burst, endMs: startMs + effect.durationMs };
  const lengthMs = lengthMsOf(effect.particles);
  return lengthMs < Infinity
    ? { ...burst, endMs: startMs + lengthMs }
    : stopped(burst, startMs + 1000 * effect.particles.loopSeconds);
}

export function setOffEffect(world: World, { actor, atMs, is, name, source }: Happening): void {
  const responses: readonly Response[] = world.assetOf(actor)?.rigging?.animation?.responses ?? [];
  const effect = responses.find(({ notify }) => notify === name)?.effect;
  if (!effect || !(is === 'notify' || is === 'begin' || is === 'end')) return;
  const showing = (world.live(actor).bursts ?? []).filter(({ endMs }) => endMs > atMs - 1000 / 60);
  if (is === 'end') {
    const ended = showing.map((burst) =>
      burst.name === name && burst.source === source && burst.endMs === Infinity ? stopped(burst, atMs) : burst,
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
    endMs: Infinity,
  };
  world.change(actor, { bursts: [...showing.slice(1 - MOST_AT_ONCE), is === 'begin' ? burst : playedOnce(burst)] });
}

/** As layers of their actor, whose matrix is given. */
export function effectLayers(world: World, id: ActorId, own: Matrix, atMs: number): PictureNode[] {
  return (world.live(id).bursts ?? []).flatMap(({ name, effect, place, startMs, endMs }): PictureNode[] => {
    if (!('art' in effect)) return [];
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
