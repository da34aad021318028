// Turns the world at one time into names and values that people read.
import type { ActorId } from '../film/film.js';
import { propertiesOfActor } from '../project/properties.js';
import { formatColour } from '../text/colour.js';
import type { Property } from '../vocabulary/properties.js';
import { readProperty } from './reading.js';
import { actorOrder } from './ordering.js';
import type { ActorState, FilmState, ShownValue } from './state.js';
import type { World } from './world.js';

/** Drops the last digits, in which sums of tweens differ from the number that the writer wrote. */
const tidy = (value: number): number => (Math.abs(value) < 1e9 ? Math.round(value * 1e6) / 1e6 + 0 : value);

function shown(world: World, id: ActorId, { name, type }: Property, atMs: number): ShownValue {
  const value = readProperty(world, id, name, atMs);
  const numbers = value as readonly number[];
  const names = (): string[] => numbers.map((actor) => world.actor(actor).name);
  switch (type) {
    case 'number':
    case 'integer':
      return tidy(numbers[0] ?? 0);
    case 'vector':
      return numbers.map(tidy);
    case 'colour':
      return formatColour(numbers);
    case 'actor':
      return names()[0] ?? null;
    case 'actors':
      return names();
    default:
      return value;
  }
}

export function actorState(world: World, id: ActorId, atMs: number): ActorState {
  const { name, kind } = world.actor(id);
  const { form, parent } = world.live(id);
  return {
    id,
    name,
    kind,
    onStage: kind === '舞台' ? id === world.stage : world.live(world.rootOf(id)).stage !== undefined,
    form: form ?? null,
    parent: parent === undefined ? null : world.actor(parent).name,
    properties: Object.fromEntries(
      propertiesOfActor(kind, world.assetOf(id)).map((property) => [property.name, shown(world, id, property, atMs)]),
    ),
  };
}

export function filmState(world: World, atMs: number): FilmState {
  const { defaultCamera, subtitle, lens } = world.setOf(world.stage);
  const bearers = new Map<string, ActorId>();
  world.film.actors.forEach(({ name, bornMs, defaultOf, part }, id) => {
    const current = defaultOf === undefined ? bornMs <= atMs : id === defaultCamera || id === subtitle;
    if (!current || part?.named === false || world.live(id).left?.forGood) return;
    const rival = bearers.get(name);
    if (rival === undefined || world.actor(rival).bornMs <= bornMs) bearers.set(name, id);
  });
  return {
    atMs,
    stage: world.actor(world.stage).name,
    camera: world.actor(lens.camera).name,
    order: actorOrder(world, world.stage).map((id) => world.actor(id).name),
    actors: Object.fromEntries([...bearers].map(([name, id]) => [name, actorState(world, id, atMs)])),
  };
}
