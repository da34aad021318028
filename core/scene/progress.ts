// Takes a world through a film: its operations in time order, and the fixed steps between them.
import type { Sandbox } from '../code/runner.js';
import type { ActorId, Film } from '../film/film.js';
import type { PhysicsEngine } from '../physics/interfaces.js';
import { Characters } from './characters/characters.js';
import { swayersOf } from './characters/rate/swayed.js';
import { Swaying } from './characters/swaying.js';
import { NO_METER, type Meter } from './meter.js';
import { Tracing } from './particles/tracing.js';
import { perform, type Snapshot } from './perform.js';
import { hasController } from './physics/controller.js';
import { Simulating } from './physics/simulating.js';
import { Schedule, type Due } from './schedule.js';
import { firstStepFrom, timeOfStep, type Stepper } from './steps.js';
import { World, type WorldState } from './world.js';

export interface PlayOptions {
  /** Is told how long physics and animation take. */
  readonly meter?: Pick<Meter, 'time'>;
  /** A Player's, if not `all`. */
  readonly depth?: Depth;
  /** Without it, a film plays as if nothing were simulated. */
  readonly physics?: PhysicsEngine;
  /** For a film that is itself an inset: those of the outermost film. */
  readonly insets?: readonly Film[];
  /** Values of graph parameters that hold throughout, whatever the script says. */
  readonly pinned?: ReadonlyMap<ActorId, Readonly<Record<string, number>>>;
}

export interface Checkpoint {
  /** How many things had happened, and when the last of them did. */
  readonly done: number;
  readonly lastMs: number;
  readonly nextStep: number;
  readonly world: WorldState;
  readonly schedule: readonly Due[];
  readonly steppers: readonly unknown[];
}

/**
 * How much a sweep simulates: nothing, what can change a cue, what the script can read too, or all that shows.
 * At `read`, drafts make up for the swaying that is left out.
 */
export type Depth = 'script' | 'logic' | 'read' | 'all';

export class Progress {
  readonly world: World<Characters>;
  readonly simulating?: Simulating;
  done = 0;
  lastMs = -Infinity;
  private nextStep = 0;
  private readonly schedule: Schedule;
  private readonly steppers: readonly Stepper[];

  constructor(
    film: Film,
    sandbox: Sandbox | undefined,
    { insets = film.insets, pinned, meter = NO_METER, physics }: PlayOptions,
    depth: Depth,
  ) {
    this.world = new World(film, insets, sandbox, Characters);
    this.schedule = new Schedule(film);
    const { posing } = this.world;
    posing.animating.pinned = pinned;
    posing.meter = meter;
    const level = depth === 'logic' && physics && hasController(film) ? 'read' : depth;
    if (physics && film.simulates && (level === 'read' || level === 'all'))
      this.simulating = new Simulating(this.world, physics);
    this.steppers = [
      ...(depth === 'script' ? [] : [posing.animating]),
      ...(level === 'read' || level === 'all' ? [new Swaying(this.world, posing, swayersOf(film)[level])] : []),
      ...(this.simulating ? [this.simulating] : []),
      ...(depth === 'read' || depth === 'all' ? [new Tracing(this.world)] : []),
    ];
  }

  /** An operation that is due, or the time of a step. A step comes after the operations of its time. */
  get next(): Due | number | undefined {
    const due = this.schedule.next;
    const stepMs = timeOfStep(this.nextStep);
    return stepMs < (due?.atMs ?? Infinity) && this.steppers.some((stepper) => stepper.isBusy()) ? stepMs : due;
  }

  /** Carries out what `next` gave. */
  take(next: Due | number, snapshot: Snapshot = () => []): void {
    this.done++;
    if (typeof next === 'number') {
      const stride = { fromMs: next, toMs: timeOfStep(++this.nextStep) };
      for (const stepper of this.steppers)
        if (stepper.isBusy())
          this.world.posing.meter.time(stepper === this.simulating ? 'physics' : 'animation', () =>
            stepper.step(stride),
          );
      this.lastMs = next;
      return;
    }
    this.schedule.advance();
    this.simulating?.notice(next);
    if (!this.simulating?.overrules(next)) perform(this.world, this.schedule, next, snapshot);
    this.lastMs = next.atMs;
    this.nextStep = Math.max(this.nextStep, firstStepFrom(next.atMs));
  }

  save(): Checkpoint {
    const { done, lastMs, nextStep } = this;
    const steppers = this.steppers.map((stepper) => stepper.save?.());
    return { done, lastMs, nextStep, steppers, world: this.world.save(), schedule: this.schedule.save() };
  }

  restore({ done, lastMs, nextStep, world, schedule, steppers }: Checkpoint): void {
    [this.done, this.lastMs, this.nextStep] = [done, lastMs, nextStep];
    this.world.restore(world);
    this.schedule.restore(schedule);
    this.steppers.forEach((stepper, i) => stepper.restore?.(steppers[i]));
  }
}

export const timeOf = (next: Due | number): number => (typeof next === 'number' ? next : next.atMs);
