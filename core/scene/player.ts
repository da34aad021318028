import type { Sandbox } from '../code/runner.js';
import type { ActorId, Film } from '../film/film.js';
import { Characters } from './characters/characters.js';
import { Swaying } from './characters/swaying.js';
import { Composer } from './composer.js';
import { actorState, filmState } from './inspection.js';
import { motionsIn, needsMotion } from './motion.js';
import { perform } from './perform.js';
import type { Scene } from './scene.js';
import { Schedule, type Due } from './schedule.js';
import type { ActorState, FilmState } from './state.js';
import { firstStepFrom, timeOfStep, type Stepper } from './steps.js';
import { World, type WorldState } from './world.js';

const MOST_CHECKPOINTS = 512;

interface Checkpoint {
  /** How many things had happened, and when the last of them did. */
  readonly done: number;
  readonly lastMs: number;
  readonly nextStep: number;
  readonly world: WorldState;
  readonly schedule: readonly Due[];
}

/**
 * Plays a film. What it answers depends only on the time that is asked for: the world changes only when an operation
 * is performed or a fixed step is taken, always in the same order, and going back starts again from a checkpoint.
 */
export class Player {
  private readonly world: World<Characters>;
  private readonly steppers: readonly Stepper[];
  private readonly schedule: Schedule;
  private readonly composer: Composer;
  private readonly insetPlayers = new Map<number, Player>();
  private checkpoints: Checkpoint[] = [];
  private interval: number;
  private done = 0;
  private lastMs = -Infinity;
  private nextStep = 0;

  constructor(
    readonly film: Film,
    sandbox?: Sandbox,
    insets: readonly Film[] = film.insets,
  ) {
    this.world = new World(film, insets, sandbox, Characters);
    this.steppers = [new Swaying(this.world, this.world.posing)];
    this.schedule = new Schedule(film);
    this.composer = new Composer(this.world, (inset, atMs) => this.insetPlayer(inset)?.sceneAt(atMs));
    this.interval = Math.max(128, film.actors.length >> 2);
    this.keepCheckpoint();
  }

  sceneAt(atMs: number): Scene {
    const nowMs = this.seek(atMs);
    const scene = this.composer.scene(nowMs);
    return needsMotion(scene) ? { ...scene, motions: motionsIn(scene, this.world, (ms) => this.seek(ms)) } : scene;
  }

  /** With `beforeOrder`, the operations at that very time from that place in reading order on have not happened yet. */
  stateAt(atMs: number, beforeOrder?: number): FilmState {
    return { ...filmState(this.world, this.seek(atMs, beforeOrder)), atMs };
  }

  actorAt(id: ActorId, atMs: number, beforeOrder?: number): ActorState {
    return actorState(this.world, id, this.seek(atMs, beforeOrder));
  }

  private insetPlayer(inset: number): Player | undefined {
    const { insets, sandbox } = this.world;
    const film = insets[inset];
    if (film && !this.insetPlayers.has(inset)) this.insetPlayers.set(inset, new Player(film, sandbox, insets));
    return this.insetPlayers.get(inset);
  }

  private seek(wantedMs: number, beforeOrder = Infinity): number {
    const atMs = Math.min(this.film.durationMs, Math.max(0, wantedMs));
    const isBehind = (lastMs: number): boolean => lastMs < atMs || (lastMs === atMs && beforeOrder === Infinity);
    const nearest = this.checkpoints.findLast(({ lastMs }) => isBehind(lastMs));
    if (nearest && (!isBehind(this.lastMs) || nearest.done > this.done)) this.restore(nearest);
    for (;;) {
      const due = this.schedule.next;
      const stepMs = timeOfStep(this.nextStep);
      if (stepMs < (due?.atMs ?? Infinity) && this.steppers.some((stepper) => stepper.isBusy())) {
        if (!isBehind(stepMs)) break;
        this.step();
      } else if (due && (due.atMs < atMs || (due.atMs === atMs && (due.rank.at(-1) ?? 0) < beforeOrder)))
        this.perform(due);
      else break;
      if (++this.done >= (this.checkpoints.at(-1)?.done ?? 0) + this.interval) this.keepCheckpoint();
    }
    return atMs;
  }

  private perform(due: Due): void {
    this.schedule.advance();
    perform(this.world, this.schedule, due, (sources, cutMs) => this.composer.capture(sources, cutMs));
    this.lastMs = due.atMs;
    this.nextStep = Math.max(this.nextStep, firstStepFrom(due.atMs));
  }

  private step(): void {
    const stride = { fromMs: timeOfStep(this.nextStep), toMs: timeOfStep(++this.nextStep) };
    for (const stepper of this.steppers) if (stepper.isBusy()) stepper.step(stride);
    this.lastMs = stride.fromMs;
  }

  private keepCheckpoint(): void {
    this.checkpoints.push({
      done: this.done,
      lastMs: this.lastMs,
      nextStep: this.nextStep,
      world: this.world.save(),
      schedule: this.schedule.save(),
    });
    if (this.checkpoints.length <= MOST_CHECKPOINTS) return;
    this.checkpoints = this.checkpoints.filter((_, i) => i % 2 === 0);
    this.interval *= 2;
  }

  private restore({ done, lastMs, nextStep, world, schedule }: Checkpoint): void {
    [this.done, this.lastMs, this.nextStep] = [done, lastMs, nextStep];
    this.world.restore(world);
    this.schedule.restore(schedule);
  }
}
