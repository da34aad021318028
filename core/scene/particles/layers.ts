// The particles of a 粒子特效, and those that a character's notifies set off, as layers of their actor.
import type { ActorId } from '../../film/film.js';
import type { ParticleFile } from '../../particles/data.js';
import { Effect } from '../../particles/effect.js';
import { patchesOfSystem } from '../../particles/patches.js';
import { boxOfPatches } from '../../rig/patches.js';
import { onBone, particlesOf } from '../characters/responses.js';
import { clockAt } from '../clock.js';
import { IDENTITY, invert, multiply, type Matrix } from '../matrix.js';
import type { SkinNode } from '../scene.js';
import type { World } from '../world.js';
import { leavesWake, lengthMsOf } from './span.js';
import { spellsOf } from './spells.js';
import { matrixInWake } from './wake.js';

/** One playing of a file. Its times count from its own start. */
interface Showing {
  /** The same only for showings of the actor whose emitter went the same way. */
  readonly key: string;
  readonly name: string;
  readonly file: ParticleFile;
  readonly atMs: number;
  readonly lastsMs?: number;
  /** From the effect's own space to the actor's now, and to the stage's at any time so far. */
  readonly matrix: Matrix;
  readonly origin: (atMs: number) => Matrix;
}

/** An effect is kept from frame to frame only because going on is quicker than seeking. */
class Simulation {
  readonly effect: Effect;

  constructor(public showing: Showing) {
    this.effect = new Effect(showing.file, {
      origin: (seconds: number): Matrix => this.showing.origin(1000 * seconds),
    });
  }
}

const simulations = new WeakMap<World, Map<ActorId, readonly Simulation[]>>();

function ownShowings(world: World, id: ActorId, atMs: number): Showing[] {
  const file = world.formOf(id)?.particles;
  if (!file) return [];
  const { wake } = world.live(id);
  // What starts between two steps has no wake until the next, and waits for it.
  const nowMs = Math.min(clockAt(world, id, atMs).elapsedMs, leavesWake(file) ? (wake?.untilMs ?? 0) : Infinity);
  const spells = spellsOf(world, id).filter(({ fromMs, waitMs = 0 }) => !wake || nowMs > fromMs + waitMs);
  return spells.map(({ fromMs, waitMs = 0, lastsMs }) => ({
    key: [wake?.bornMs, fromMs].join(),
    name: world.actor(id).name,
    file,
    atMs: nowMs - fromMs,
    lastsMs,
    matrix: IDENTITY,
    origin: (ms: number): Matrix => (wake ? matrixInWake(wake, fromMs + Math.max(ms, waitMs)) : IDENTITY),
  }));
}

function burstShowings(world: World, id: ActorId, own: Matrix, atMs: number): Showing[] {
  return (world.live(id).bursts ?? []).flatMap(({ name, source, effect, place, wake, startMs, lastsMs }): Showing[] => {
    const file = particlesOf(effect);
    if (!file) return [];
    const matrix = place ? multiply(invert(own), place) : onBone(world, id, effect.bone, atMs);
    const origin = (ms: number): Matrix => (wake ? matrixInWake(wake, ms) : (place ?? multiply(own, matrix)));
    return [
      { key: JSON.stringify([name, source, startMs]), name, file, atMs: atMs - startMs, lastsMs, matrix, origin },
    ];
  });
}

/** `own` is the actor's matrix. Each system is a layer, as some move with the actor and some stay on the stage. */
export function particleLayers(world: World, id: ActorId, own: Matrix, atMs: number): SkinNode[] {
  const showings = [...ownShowings(world, id, atMs), ...burstShowings(world, id, own, atMs)].filter(
    (showing) => showing.atMs > 0 && showing.atMs <= lengthMsOf(showing.file, showing.lastsMs),
  );
  const byActor = simulations.get(world) ?? new Map<ActorId, readonly Simulation[]>();
  simulations.set(world, byActor);
  const former = byActor.get(id) ?? [];
  const kept: Simulation[] = [];
  const layers = showings.flatMap((showing) => {
    const { key, name, file, lastsMs } = showing;
    const simulation =
      former.find((one) => one.showing.key === key && one.showing.file === file) ?? new Simulation(showing);
    simulation.showing = showing;
    kept.push(simulation);
    const frame = simulation.effect.playAt(showing.atMs / 1000, lastsMs === undefined ? undefined : lastsMs / 1000);
    return frame.systems.flatMap((system): SkinNode[] => {
      const patches = patchesOfSystem(file, system);
      if (patches.length === 0) return [];
      const matrix = system.isOnStage ? invert(own) : showing.matrix;
      return [
        { type: 'skin', actor: id, name, matrix, opacity: 1, box: boxOfPatches(patches), patches, isLoose: true },
      ];
    });
  });
  if (kept.length > 0) byActor.set(id, kept);
  else byActor.delete(id);
  return layers;
}
