import type { ActorId } from '../../film/film.js';
import type { ParticleFile } from '../../particles/data.js';
import type { Asset } from '../../project/catalogue.js';
import { onBone, particlesOf } from '../characters/responses.js';
import { clockAt } from '../clock.js';
import { multiply, type Matrix } from '../matrix.js';
import { placementOf } from '../placement.js';
import type { Stepper, Stride } from '../steps.js';
import type { Burst, World } from '../world.js';
import { leavesWake, lengthMsOf } from './span.js';
import { spellsOf } from './spells.js';
import { extended } from './wake.js';

/** Whether an actor of this asset can need steps for its particles. */
export const isTraced = ({ forms, rigging }: Asset): boolean =>
  forms.some(({ particles }) => leavesWake(particles)) ||
  (rigging?.animation?.responses ?? []).some(({ effect }) => effect?.follows && leavesWake(particlesOf(effect)));

const isMoving = ({ effect, wake, startMs, endMs }: Burst): boolean =>
  effect.follows && leavesWake(particlesOf(effect)) && startMs + (wake?.untilMs ?? 0) < endMs;

/** Records the wakes of emitters. It comes last in a step, when all that can carry one has moved. */
export class Tracing implements Stepper {
  private readonly actors: readonly ActorId[];

  constructor(private readonly world: World) {
    const traced = world.film.assets.map(isTraced);
    this.actors = world.film.actors.flatMap(({ asset, part }, id) => (!part && traced[asset ?? -1] ? [id] : []));
  }

  isBusy(): boolean {
    return this.actors.some((id) => this.isPlaying(id) || this.world.live(id).bursts?.some(isMoving));
  }

  step(stride: Stride): void {
    const { world } = this;
    for (const id of this.actors) {
      const { wake, bursts } = world.live(id);
      if (bursts?.some(isMoving))
        world.change(id, { bursts: bursts.map((burst) => (isMoving(burst) ? this.traced(id, burst, stride) : burst)) });
      if (!this.isPlaying(id)) continue;
      const knotAt = (ms: number): { atMs: number; matrix: Matrix } => ({
        atMs: clockAt(world, id, ms).elapsedMs,
        matrix: placementOf(world, id, ms).matrix,
      });
      world.change(id, { wake: extended(wake, stride.fromMs, knotAt(stride.fromMs), knotAt(stride.toMs)) });
    }
  }

  private isPlaying(id: ActorId): boolean {
    const { world } = this;
    const { clock, wake } = world.live(id);
    const file: ParticleFile | undefined = clock.playing ? world.formOf(id)?.particles : undefined;
    return (
      leavesWake(file) &&
      spellsOf(world, id).some(({ fromMs, lastsMs }) => (wake?.untilMs ?? 0) < fromMs + lengthMsOf(file, lastsMs))
    );
  }

  private traced(id: ActorId, burst: Burst, { fromMs, toMs }: Stride): Burst {
    const { world } = this;
    const knotAt = (ms: number): { atMs: number; matrix: Matrix } => ({
      atMs: ms - burst.startMs,
      matrix: multiply(placementOf(world, id, ms).matrix, onBone(world, id, burst.effect.bone, ms)),
    });
    return { ...burst, wake: extended(burst.wake, fromMs, knotAt(Math.max(fromMs, burst.startMs)), knotAt(toMs)) };
  }
}
