// Turns the world at one time into a Scene.
import type { ActorId } from '../film/film.js';
import { boxAround } from './bounds.js';
import type { Drafting } from './characters/rate/drafting.js';
import { clockAt } from './clock.js';
import { effectsOf } from './effects.js';
import { IDENTITY } from './matrix.js';
import { cornersOnStage, Nodes, type Contents } from './nodes.js';
import { layerOrder, layersOf } from './ordering.js';
import { lineageOf } from './placement.js';
import { idsIn } from './reading.js';
import type { Effect, Scene, SceneNode } from './scene.js';
import { familyOf } from './staging.js';
import { viewOf } from './view.js';
import type { Clock, World } from './world.js';

interface Group {
  readonly actor: ActorId;
  readonly members: ReadonlySet<ActorId>;
  readonly effects: readonly Effect[];
}

/** Splits a list wherever the key changes. */
function runsOf<Key>(ids: readonly ActorId[], keyOf: (id: ActorId) => Key): [Key, ActorId[]][] {
  const runs: [Key, ActorId[]][] = [];
  for (const id of ids) {
    const [key, last] = [keyOf(id), runs.at(-1)];
    if (last?.[0] === key) last[1].push(id);
    else runs.push([key, [id]]);
  }
  return runs;
}

export class Composer {
  private readonly groups: readonly ActorId[];
  private readonly contents: Contents;
  /** The 碎片源 whose sources are being composed, so that a source attached to its own piece ends the descent. */
  private readonly following = new Set<ActorId>();

  constructor(
    private readonly world: World,
    inset: Contents['inset'],
    private readonly drafting?: Drafting,
  ) {
    this.groups = world.film.actors.flatMap(({ kind }, id) => (kind === '演员组' ? [id] : []));
    this.contents = {
      inset,
      followed: (cutter, sources, atMs): SceneNode[] | undefined => this.followed(cutter, sources, atMs),
    };
  }

  scene(atMs: number): Scene {
    const { world } = this;
    const { subtitle } = world.setOf(world.stage);
    const order = layerOrder(world, world.stage);
    const whole = order.filter(
      (id) => id !== subtitle && !lineageOf(world, id).some((actor) => world.live(actor).inPieces),
    );
    const pinned = order.includes(subtitle)
      ? new Nodes(world, this.contents).of(subtitle, [subtitle], atMs)
      : undefined;
    const heard = order.filter(
      (id) => world.actor(id).standIn?.look === 'sound' && isAnnounced(clockAt(world, id, atMs)),
    );
    return {
      atMs,
      size: world.film.size,
      view: viewOf(world, world.stage, atMs),
      nodes: this.grouped(whole, this.groupsAt(atMs), atMs),
      effects: this.effectsOn(world.stage, atMs),
      subtitle: pinned?.type === 'text' ? pinned : undefined,
      sounds: heard.map((id) => ({ name: world.actor(id).name, form: world.live(id).form })),
    };
  }

  /** Some actors and all that hangs from them, from back to front, whether or not they show on the stage. */
  capture(ids: readonly ActorId[], atMs: number): SceneNode[] {
    const { world } = this;
    const roots = ids.map((id) => world.rootOf(id));
    const family = roots.flatMap((root) =>
      [...familyOf(world, root)].filter((id) => id === root || world.live(id).stage !== undefined),
    );
    const layers = new Set(
      family
        .flatMap((id) => layersOf(world, id))
        .filter((id) => lineageOf(world, id).some((above) => ids.includes(above))),
    );
    const stage = family.map((id) => world.live(id).stage).find((on) => on !== undefined);
    const order = stage === undefined ? [] : layerOrder(world, stage).filter((id) => layers.has(id));
    return this.nodes([...new Set([...order, ...layers])], atMs, ids);
  }

  private followed(cutter: ActorId, sources: readonly ActorId[], atMs: number): SceneNode[] | undefined {
    if (this.following.has(cutter)) return undefined;
    this.following.add(cutter);
    const content = this.capture(sources, atMs);
    this.following.delete(cutter);
    return content;
  }

  private effectsOn(owner: ActorId, atMs: number): Effect[] {
    return effectsOf(this.world, owner, atMs, (ids) => this.capture(ids, atMs));
  }

  /** A group works from when it has members and effects until it leaves the stage. */
  private groupsAt(atMs: number): Group[] {
    const { world } = this;
    return this.groups
      .filter((actor) => !world.live(actor).left && (world.live(actor).stage ?? world.stage) === world.stage)
      .map((actor) => ({
        actor,
        members: new Set(idsIn(world, actor, '演员列表')),
        effects: this.effectsOn(actor, atMs),
      }))
      .filter(({ members, effects }) => members.size > 0 && effects.length > 0);
  }

  /** Groups leave the drawing order alone. An actor in several gets the effects of the one made first before the others. */
  private grouped(layers: readonly ActorId[], groups: readonly Group[], atMs: number): SceneNode[] {
    const outermostOf = (id: ActorId): number => {
      const lineage = groups.length > 0 ? lineageOf(this.world, id) : [];
      return groups.findLastIndex(({ members }) => lineage.some((actor) => members.has(actor)));
    };
    return runsOf(layers, outermostOf).flatMap(([index, run]): SceneNode[] => {
      const group = groups[index];
      if (!group) return this.nodes(run, atMs);
      const content = this.grouped(run, groups.slice(0, index), atMs);
      const { actor, effects } = group;
      const box = boxAround(content.flatMap(cornersOnStage));
      return content.length > 0
        ? [
            {
              type: 'group',
              actor,
              name: this.world.actor(actor).name,
              matrix: IDENTITY,
              opacity: 1,
              box,
              content,
              effects,
            },
          ]
        : [];
    });
  }

  private nodes(layers: readonly ActorId[], atMs: number, captured?: readonly ActorId[]): SceneNode[] {
    const nodes = new Nodes(this.world, this.contents, captured, captured ? undefined : this.drafting);
    return runsOf(layers, (id) => this.world.rootOf(id)).flatMap(([root, run]) => nodes.of(root, run, atMs) ?? []);
  }
}

/** A sound without a file has no end, so it is named only as it starts. */
const isAnnounced = ({ playing, elapsedMs }: Clock): boolean => playing && elapsedMs < 3000;
