// The operations that bring actors on and off, order them and attach them.
import type { ActorId } from '../film/film.js';
import { kindOf } from '../vocabulary/kinds.js';
import { startIdle } from './characters/acting.js';
import { REWOUND, windClock } from './clock.js';
import { conversionUnder, lineageOf, placementOf, TRANSFORMS } from './placement.js';
import { putTrack, trackOf } from './stored.js';
import { moveTrack, still, valueOf } from './track.js';
import type { World } from './world.js';

/** An actor and all that is attached to it, at any depth. */
export function familyOf(world: World, id: ActorId): Set<ActorId> {
  const family = new Set([id]);
  for (const member of family) for (const follower of world.live(member).followers) family.add(follower);
  return family;
}

function takeOff(world: World, ids: ReadonlySet<ActorId>): void {
  for (const stage of new Set([...ids].map((id) => world.live(id).stage))) {
    if (stage === undefined) continue;
    const { order, lens, defaultCamera } = world.setOf(stage);
    world.changeSet(stage, {
      order: order.filter((id) => !ids.has(world.rootOf(id))),
      lens: ids.has(lens.camera) ? { camera: defaultCamera } : lens,
    });
  }
}

export function enter(world: World, id: ActorId, stage: ActorId, atMs: number): void {
  const { stage: from, left } = world.live(id);
  if (from === stage) return;
  const comesAlong = (member: ActorId): boolean => {
    const live = world.live(member);
    return member === id || live.left?.with === id || (from !== undefined && live.stage === from);
  };
  const entering = new Set([...familyOf(world, id)].filter(comesAlong));
  takeOff(world, entering);
  const { kind, standIn } = world.actor(id);
  const { order } = world.setOf(stage);
  world.changeSet(stage, {
    order: kind === '场景' || standIn?.look === 'scene' ? [...entering, ...order] : order.concat([...entering]),
  });
  for (const member of entering) {
    world.change(member, { stage, left: undefined });
    startIdle(world, member, atMs);
    // What a script cannot 播放, such as a character drawn as a GIF, moves from when it enters.
    if (world.assetOf(member) && !kindOf(world.actor(member).kind).playable)
      windClock(world, member, atMs, { ...REWOUND, playing: true });
  }
  // Whatever was cut up is whole again once it has left and come back.
  if (left) world.change(id, { inPieces: false });
}

export function exit(world: World, id: ActorId, atMs: number): void {
  const leaving = new Set(
    [...familyOf(world, id)].filter((member) => member === id || world.live(member).stage !== undefined),
  );
  takeOff(world, leaving);
  for (const member of leaving) markLeft(world, member, atMs, member === id ? undefined : id);
}

function markLeft(world: World, id: ActorId, atMs: number, along?: ActorId): void {
  if (world.live(id).clock.playing) windClock(world, id, atMs, { playing: false });
  world.change(id, { stage: undefined, left: { with: along } });
}

export function clear(
  world: World,
  stage: ActorId,
  keep: readonly ActorId[],
  furniture: { camera: ActorId; subtitle: ActorId },
  atMs: number,
): void {
  const { order, lens } = world.setOf(stage);
  const { camera, subtitle } = furniture;
  const kept = new Set([...keep, camera, subtitle]);
  const staying = order.filter((id) => kept.has(world.rootOf(id)));
  for (const id of staying) {
    const { parent } = world.live(id);
    if (parent !== undefined && !kept.has(world.rootOf(parent))) attach(world, id, undefined, atMs);
  }
  for (const id of order) if (!kept.has(id) && !world.actor(id).part) markLeft(world, id, atMs);
  const fresh = [camera, subtitle].filter((id) => !staying.includes(id));
  for (const id of fresh) world.change(id, { stage, left: undefined });
  world.changeSet(stage, {
    order: [...fresh, ...staying],
    defaultCamera: camera,
    subtitle,
    lens: kept.has(lens.camera) ? lens : { camera },
  });
}

/** With no parent it detaches. Either way the actor keeps its place, unless it never had one. */
export function attach(world: World, id: ActorId, parent: ActorId | undefined, atMs: number): void {
  const { parent: former, placed } = world.live(id);
  if (former === parent || (parent !== undefined && lineageOf(world, parent).includes(id))) return;
  if (parent !== undefined && !placed) putTrack(world, id, '相对位置', still([0, 0]));
  else {
    const [from, to] = [placementOf(world, former, atMs), placementOf(world, parent, atMs)];
    for (const property of TRANSFORMS) {
      const convert = (value: readonly number[], change: boolean): readonly number[] =>
        conversionUnder(to, property, change).fromStage(conversionUnder(from, property, change).toStage(value));
      const track = trackOf(world, id, property);
      putTrack(
        world,
        id,
        property,
        moveTrack(track, convert(valueOf(track, atMs), false), atMs, (change) => convert(change, true)),
      );
    }
  }
  const followersOf = (actor: ActorId): readonly ActorId[] => world.live(world.rootOf(actor)).followers;
  if (former !== undefined)
    world.change(world.rootOf(former), { followers: followersOf(former).filter((other) => other !== id) });
  if (parent !== undefined) world.change(world.rootOf(parent), { followers: [...followersOf(parent), id] });
  world.change(id, { parent });
}
