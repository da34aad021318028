import type { Sandbox } from '../code/runner.js';
import type { ActorId, Film } from '../film/film.js';
import type { GraphStatus } from '../graph/status.js';
import type { FilmCue } from './characters/animating.js';
import { Drafting, type DraftOptions, type Tally } from './characters/rate/drafting.js';
import { Composer } from './composer.js';
import { cuesOf } from './cues.js';
import { actorState, filmState } from './inspection.js';
import { motionsIn, needsMotion } from './motion.js';
import type { PhysicsDebug } from './physics/participant.js';
import { NO_PHYSICS } from './physics/simulating.js';
import { Progress, timeOf, type Checkpoint, type PlayOptions } from './progress.js';
import type { Scene } from './scene.js';
import type { ActorState, FilmState } from './state.js';

const MOST_CHECKPOINTS = 512;

/**
 * Plays a film. What it answers depends only on the time that is asked for: the world changes only when an operation
 * is performed or a fixed step is taken, always in the same order, and going back starts again from a checkpoint.
 */
export class Player {
  private readonly progress: Progress;
  private readonly composer: Composer;
  private readonly drafting: Drafting;
  private readonly drafter: Composer;
  private readonly insetPlayers = new Map<number, Player>();
  private checkpoints: Checkpoint[] = [];
  private interval: number;

  constructor(
    readonly film: Film,
    private readonly sandbox?: Sandbox,
    private readonly options: PlayOptions = {},
  ) {
    this.progress = new Progress(film, sandbox, options, options.depth ?? 'all');
    this.composer = new Composer(this.progress.world, (inset, atMs) => this.insetPlayer(inset)?.sceneAt(atMs));
    this.drafting = new Drafting(this.progress.world);
    this.drafter = new Composer(
      this.progress.world,
      (inset, atMs) => this.insetPlayer(inset)?.draftAt(atMs, this.drafting.options),
      this.drafting,
    );
    this.interval = Math.max(128, film.actors.length >> 2);
    this.keepCheckpoint();
  }

  sceneAt(atMs: number): Scene {
    const scene = this.composer.scene(this.seek(atMs));
    this.drafting.interrupt(scene.atMs);
    if (!needsMotion(scene)) return scene;
    return { ...scene, motions: motionsIn(scene, this.progress.world, (ms) => this.seek(ms)) };
  }

  /**
   * The next frame of a playing preview: small characters are posed less often, and those off screen not at all.
   * Unlike all else here it depends on the drafts before it. It changes no other answer.
   */
  draftAt(atMs: number, options: DraftOptions): Scene {
    const nowMs = this.seek(atMs);
    this.drafting.begin(nowMs, options);
    const scene = this.drafter.scene(nowMs);
    // 运动模糊 would take a pose that is late for motion.
    return needsMotion(scene) ? this.sceneAt(atMs) : scene;
  }

  /** What the last draft did. */
  get tally(): Readonly<Tally> {
    return this.drafting.tally;
  }

  /** Does the work of a seek until told to stop, and says whether it has arrived. A later call goes on from there. */
  approach(atMs: number, mustStop: () => boolean): boolean {
    let hasArrived = true;
    this.seek(atMs, Infinity, () => !(hasArrived = !mustStop()));
    return hasArrived;
  }

  /** With `beforeOrder`, the operations at that very time from that place in reading order on have not happened yet. */
  stateAt(atMs: number, beforeOrder?: number): FilmState {
    return { ...filmState(this.progress.world, this.seek(atMs, beforeOrder)), atMs };
  }

  actorAt(id: ActorId, atMs: number, beforeOrder?: number): ActorState {
    return actorState(this.progress.world, id, this.seek(atMs, beforeOrder));
  }

  /** What a character's graph and montages are doing, if it has any. */
  animationAt(id: ActorId, atMs: number): GraphStatus | undefined {
    return this.progress.world.posing.animating.statusOf(id, this.seek(atMs));
  }

  /** What the debug view draws of the stage that shows. */
  physicsAt(atMs: number): PhysicsDebug {
    const nowMs = this.seek(atMs);
    return this.progress.simulating?.debugAt(nowMs) ?? NO_PHYSICS;
  }

  /** A hash of every body's pose and motion after the step that a time lies in. */
  hashAt(atMs: number): string {
    this.seek(atMs);
    return this.progress.simulating?.hash() ?? '';
  }

  /** The cues of its film or of an inset, from a sweep of their own. */
  readonly cuesIn = (film: Film): Iterable<FilmCue | undefined> =>
    cuesOf(film, this.sandbox, film === this.film ? this.options : this.insetOptions);

  private get insetOptions(): PlayOptions {
    return { ...this.options, insets: this.progress.world.insets, pinned: undefined };
  }

  private insetPlayer(inset: number): Player | undefined {
    const film = this.progress.world.insets[inset];
    if (film && !this.insetPlayers.has(inset))
      this.insetPlayers.set(inset, new Player(film, this.sandbox, this.insetOptions));
    return this.insetPlayers.get(inset);
  }

  private seek(wantedMs: number, beforeOrder = Infinity, mustStop?: () => boolean): number {
    const { progress } = this;
    const atMs = Math.min(this.film.durationMs, Math.max(0, wantedMs));
    const isBehind = (lastMs: number): boolean => lastMs < atMs || (lastMs === atMs && beforeOrder === Infinity);
    const nearest = this.checkpoints.findLast(({ lastMs }) => isBehind(lastMs));
    if (nearest && (!isBehind(progress.lastMs) || nearest.done > progress.done)) progress.restore(nearest);
    for (let next; (next = progress.next) !== undefined;) {
      const isEarlier = typeof next === 'object' && next.atMs === atMs && (next.rank.at(-1) ?? 0) < beforeOrder;
      if ((!isBehind(timeOf(next)) && !isEarlier) || mustStop?.()) break;
      progress.take(next, (sources, cutMs) => this.composer.capture(sources, cutMs));
      if (progress.done >= (this.checkpoints.at(-1)?.done ?? 0) + this.interval) this.keepCheckpoint();
    }
    return atMs;
  }

  private keepCheckpoint(): void {
    this.checkpoints.push(this.progress.save());
    if (this.checkpoints.length <= MOST_CHECKPOINTS) return;
    this.checkpoints = this.checkpoints.filter((_, i) => i % 2 === 0);
    this.interval *= 2;
  }
}
