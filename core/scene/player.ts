import type { Sandbox } from '../code/runner.js';
import type { ActorId, Film } from '../film/film.js';
import type { GraphStatus } from '../graph/status.js';
import type { FilmCue } from './characters/animating.js';
import { Drafting, type DraftOptions, type Tally } from './characters/rate/drafting.js';
import { Checkpoints } from './checkpoints.js';
import { insetMsOf } from './clock.js';
import { Composer } from './composer.js';
import { cuesOf } from './cues.js';
import { actorState, filmState } from './inspection.js';
import { motionsIn, needsMotion } from './motion.js';
import { isTraced } from './particles/tracing.js';
import type { PhysicsDebug } from './physics/participant.js';
import { NO_PHYSICS } from './physics/simulating.js';
import { Progress, timeOf, type PlayOptions } from './progress.js';
import type { Scene } from './scene.js';
import type { ActorState, FilmState } from './state.js';

/** Without steps, playing up to an edit costs no more than finding it. */
export const takesSteps = (film: Film): boolean =>
  film.simulates ||
  [film, ...film.insets].some(({ assets }) => assets.some((asset) => asset.rigging ?? isTraced(asset)));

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
  /** Those of an earlier build, each until its inset is next shown. */
  private readonly formerInsetPlayers: Map<number, Player>;
  private readonly insetActors: readonly ActorId[];
  private readonly checkpoints: Checkpoints;

  /** `former` played an earlier build of the script. Its checkpoints from before the edit are kept, which changes no answer. */
  constructor(
    readonly film: Film,
    private readonly sandbox?: Sandbox,
    private readonly options: PlayOptions = {},
    former?: Player,
  ) {
    this.progress = new Progress(film, sandbox, options, options.depth ?? 'all');
    this.composer = new Composer(this.progress.world, (inset, atMs) => this.insetPlayer(inset)?.sceneAt(atMs));
    this.drafting = new Drafting(this.progress.world);
    this.drafter = new Composer(
      this.progress.world,
      (inset, atMs) => this.insetPlayer(inset)?.draftAt(atMs, this.drafting.options),
      this.drafting,
    );
    this.insetActors = film.actors.flatMap(({ kind }, id) => (kind === '画中画' ? [id] : []));
    this.checkpoints = new Checkpoints(this.progress);
    this.formerInsetPlayers = new Map(former && [...former.formerInsetPlayers, ...former.insetPlayers]);
    if (former && takesSteps(film) && this.playsLike(former)) this.checkpoints.inherit(former.checkpoints);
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
    let hasArrived = true as boolean;
    const nowMs = this.seek(atMs, Infinity, () => !(hasArrived = !mustStop()));
    if (!hasArrived) return false;
    return [...this.insetTimesAt(nowMs)].every(
      ([inset, ms]) => this.insetPlayer(inset)?.approach(ms, mustStop) ?? true,
    );
  }

  /** How far it has played. */
  get reachedMs(): number {
    return Math.max(0, this.progress.lastMs);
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
    cuesOf(film, this.sandbox, { ...(film === this.film ? this.options : this.insetOptions), meter: undefined });

  private get insetOptions(): PlayOptions {
    return { ...this.options, insets: this.progress.world.insets, pinned: undefined };
  }

  private insetPlayer(inset: number): Player | undefined {
    const film = this.progress.world.insets[inset];
    if (film && !this.insetPlayers.has(inset)) {
      this.insetPlayers.set(
        inset,
        new Player(film, this.sandbox, this.insetOptions, this.formerInsetPlayers.get(inset)),
      );
      this.formerInsetPlayers.delete(inset);
    }
    return this.insetPlayers.get(inset);
  }

  /** The latest time at which each inset shows. Any earlier one is then near a checkpoint. */
  private insetTimesAt(atMs: number): Map<number, number> {
    const { world } = this.progress;
    const times = new Map<number, number>();
    for (const id of this.insetActors) {
      const { inset, stage } = world.live(id);
      if (inset !== undefined && stage === world.stage)
        times.set(inset, Math.max(times.get(inset) ?? 0, insetMsOf(world, id, atMs)));
    }
    return times;
  }

  private playsLike({ sandbox, options: { depth = 'all', pinned, physics } }: Player): boolean {
    const own = this.options;
    return (
      sandbox === this.sandbox && depth === (own.depth ?? 'all') && pinned === own.pinned && physics === own.physics
    );
  }

  private seek(wantedMs: number, beforeOrder = Infinity, mustStop?: () => boolean): number {
    const { progress } = this;
    const atMs = Math.min(this.film.durationMs, Math.max(0, wantedMs));
    const isBehind = (lastMs: number): boolean => lastMs < atMs || (lastMs === atMs && beforeOrder === Infinity);
    const nearest = this.checkpoints.latest(isBehind);
    if (nearest && (!isBehind(progress.lastMs) || nearest.done > progress.done)) progress.restore(nearest);
    for (let next; (next = progress.next) !== undefined;) {
      const isEarlier = typeof next === 'object' && next.atMs === atMs && (next.rank.at(-1) ?? 0) < beforeOrder;
      if ((!isBehind(timeOf(next)) && !isEarlier) || mustStop?.()) break;
      progress.take(next, (sources, cutMs) => this.composer.capture(sources, cutMs));
      this.checkpoints.keepIfDue();
    }
    return atMs;
  }
}
