// What is drawn in front of what.
import type { ActorId } from '../film/film.js';
import { lineageOf } from './placement.js';
import { writtenValue } from './reading.js';
import { familyOf } from './staging.js';
import type { World } from './world.js';

const layersByWorld = new WeakMap<World, Map<ActorId, readonly ActorId[]>>();

/** An actor and those of its children that have something to draw, from back to front as its asset has them. */
export function layersOf(world: World, root: ActorId): readonly ActorId[] {
  const known = layersByWorld.get(world) ?? new Map<ActorId, readonly ActorId[]>();
  let layers = known.get(root);
  if (!layers) {
    const forms = world.assetOf(root)?.forms ?? [];
    const draws = (id: ActorId): boolean => {
      const child = world.childOf(id);
      return !!child && (!!(child.art ?? child.text) || forms.some(({ poses }) => poses?.[child.name]?.art));
    };
    const depthOf = (id: ActorId): number => world.childOf(id)?.z ?? 0;
    layers = [root, ...world.partsOf(root).filter(draws)].sort((a, b) => depthOf(a) - depthOf(b));
    layersByWorld.set(world, known.set(root, layers));
  }
  return layers;
}

/** Puts each actor's layers in its place, but for an actor whose layers have places of their own already. */
function spread(world: World, order: readonly ActorId[], which: (root: ActorId) => boolean = () => true): ActorId[] {
  const done = new Set(order.filter((id) => world.actor(id).part).map((id) => world.rootOf(id)));
  return order.flatMap((id) => (world.actor(id).part || done.has(id) || !which(id) ? [id] : layersOf(world, id)));
}

/** 置顶 carries down to children and to what is attached, and 舞台字幕 comes last. */
function raised(world: World, ids: readonly ActorId[], subtitle?: ActorId): ActorId[] {
  const isOnTop = (id: ActorId): boolean => lineageOf(world, id).some((actor) => writtenValue(world, actor, '置顶'));
  const tiers: ActorId[][] = [[], [], []];
  for (const id of ids) tiers[id === subtitle ? 2 : isOnTop(id) ? 1 : 0]?.push(id);
  return tiers.flat();
}

/** The actors on a stage, from back to front. */
export function actorOrder(world: World, stage: ActorId): ActorId[] {
  const { order, subtitle } = world.setOf(stage);
  return raised(
    world,
    order.filter((id) => !world.actor(id).part),
    subtitle,
  );
}

/** The same, with each layer of an actor in its own place. */
export function layerOrder(world: World, stage: ActorId): ActorId[] {
  const { order, subtitle } = world.setOf(stage);
  return raised(world, spread(world, order), subtitle);
}

/**
 * What is attached moves with its parent, and nothing comes between another actor and what is attached to that.
 * Naming a child goes between the layers of its actor, so that somebody can stand behind a scene's counter.
 */
export function reorder(world: World, id: ActorId, beside: ActorId, inFront: boolean): void {
  const [root, otherRoot] = [world.rootOf(id), world.rootOf(beside)];
  const { stage } = world.live(root);
  if (stage === undefined || world.live(otherRoot).stage !== stage) return;
  const order = spread(
    world,
    world.setOf(stage).order,
    (each) => (each === root && id !== root) || (each === otherRoot && beside !== otherRoot),
  );
  const under = (above: ActorId): Set<ActorId> => {
    const family = world.actor(above).part ? undefined : familyOf(world, above);
    return new Set(order.filter((each) => family?.has(world.rootOf(each)) ?? lineageOf(world, each).includes(above)));
  };
  const [ours, ownOfTheirs] = [under(id), under(beside)];
  const theirs = ownOfTheirs.size > 0 ? ownOfTheirs : under(otherRoot);
  // Where one hangs from the other, the upper one stands for itself alone.
  const isAbove = lineageOf(world, beside).includes(id);
  const moving = order.filter((each) => ours.has(each) && !(isAbove && theirs.has(each)));
  const moves = new Set(moving);
  const rest = order.filter((each) => !moves.has(each));
  const isMark = (each: ActorId): boolean => theirs.has(each) && (!theirs.has(id) || world.rootOf(each) === otherRoot);
  const at = inFront ? rest.findLastIndex(isMark) : rest.findIndex(isMark);
  if (at >= 0)
    world.changeSet(stage, {
      order: [...rest.slice(0, at + Number(inFront)), ...moving, ...rest.slice(at + Number(inFront))],
    });
}
