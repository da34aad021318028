import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Film } from '../../core/film/film.js';
import { hasSwayingCrowd } from '../../core/scene/characters/rate/swayed.js';
import { Meter } from '../../core/scene/meter.js';
import { Player, takesSteps } from '../../core/scene/player.js';
import type { Depth, PlayOptions } from '../../core/scene/progress.js';
import type { Scene } from '../../core/scene/scene.js';
import type { Playback } from '../playback.js';
import { Budget } from './budget.js';
import { frameWithinReach } from './pace.js';
import { physics } from './physics-engine.js';
import { hasCode, sandbox } from './sandbox.js';

const SLICE_MS = 12;
/** A seek that takes no longer than this shows its picture at once. */
const PROMPT_MS = 40;

/** A failure counts as arriving: the scene runs into it too, and the picture reports it. */
function arrives(player: Player, atMs: number, withinMs: number): boolean {
  const end = performance.now() + withinMs;
  try {
    return player.approach(atMs, () => performance.now() > end);
  } catch {
    return true;
  }
}

/** Seeks so that the panel answers meanwhile. What it returns calls that off. */
function inSlices(player: Player, atMs: number, arrive: () => void, report?: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slice = (): void => {
    if (arrives(player, atMs, SLICE_MS)) {
      arrive();
      return;
    }
    report?.();
    timer = setTimeout(slice);
  };
  slice();
  return (): void => clearTimeout(timer);
}

/** The film as it plays, worked out once for the picture, the overlay and the inspector. */
export class Performance {
  readonly pinned = signal<PlayOptions['pinned']>(undefined);
  /** The canvas's pixels to one of the film's. */
  scale = 1;
  readonly meter = new Meter(() => performance.now());
  /** During a far seek, the share of it that is done. There is no scene until then. */
  readonly seeking = signal<number | undefined>(undefined);
  private readonly seeksEnded = signal(0);
  /** For their checkpoints. */
  private readonly formers = new Map<Depth, Player>();
  readonly hasCrowd = computed(() => !!this.film.value && hasSwayingCrowd(this.film.value));
  /** All that a script can read is exact in it. */
  readonly player = computed(() => this.newPlayer(this.hasCrowd.value ? 'read' : 'all', this.meter));
  /** For a paused crowd: it has the swaying that `player` leaves out, and takes a while to catch up. */
  private readonly follower = computed(() => (this.hasCrowd.value ? this.newPlayer('all') : undefined));
  private readonly arrived = signal<{ readonly player: Player; readonly ms: number } | undefined>(undefined);
  private readonly budget = new Budget();

  /** Where `player` has still to go, if that is too far for one frame. */
  private readonly errand = computed(() => {
    const [player, ms] = [this.player.value, this.playback.ms.value, this.seeksEnded.value];
    return player && takesSteps(player.film) && !arrives(player, ms, PROMPT_MS) ? { player, ms } : undefined;
  });

  /** Reading it throws if the film cannot be played. */
  readonly scene = computed(() => {
    const [player, ms] = [this.player.value, this.playback.ms.value];
    if (this.errand.value) return undefined;
    if (player && this.playback.playing.value)
      return player.draftAt(ms, { scale: this.scale, budget: this.budget.at(this.playback.frame.value) });
    const arrived = this.arrived.value;
    return (arrived?.ms === ms && arrived.player === this.follower.value ? arrived.player : player)?.sceneAt(ms);
  });

  constructor(
    private readonly film: ReadonlySignal<Film | undefined>,
    private readonly playback: Playback,
  ) {
    effect(() => {
      const follower = playback.playing.value ? undefined : this.follower.value;
      const ms = follower ? playback.ms.value : 0;
      return follower && inSlices(follower, ms, () => (this.arrived.value = { player: follower, ms }));
    });
    effect(() => {
      const errand = this.errand.value;
      if (errand) return untracked(() => this.run(errand.player, errand.ms));
      this.seeking.value = undefined;
      return undefined;
    });
    playback.reach = (from, to): number => this.reach(from, to);
  }

  /** For views that leave it to the picture to report a failure. */
  sceneIfAny(): Scene | undefined {
    try {
      return this.scene.value;
    } catch {
      return undefined;
    }
  }

  private newPlayer(depth: Depth, meter?: Meter): Player | undefined {
    const film = this.film.value;
    const engine = film?.simulates ? physics.value : undefined;
    if (!film || (!sandbox.value && hasCode(film)) || (film.simulates && !engine)) return undefined;
    const options = { depth, pinned: this.pinned.value, physics: engine, meter };
    const player = new Player(film, sandbox.value, options, this.formers.get(depth));
    this.formers.set(depth, player);
    return player;
  }

  private run(player: Player, ms: number): () => void {
    const fromMs = player.reachedMs;
    const report = (): void => {
      this.seeking.value = ms > fromMs ? (player.reachedMs - fromMs) / (ms - fromMs) : 0;
    };
    return inSlices(player, ms, () => (this.seeksEnded.value = this.seeksEnded.peek() + 1), report);
  }

  private reach(from: number, to: number): number {
    const [film, player] = [this.film.value, this.player.value];
    if (this.errand.value || (film?.simulates && !player)) return from;
    // Going round a loop is a seek. Graphs and sways alone have their drafts to keep the pace with.
    if (!player?.film.simulates || to <= from) return to;
    const tick = { fps: player.film.fps, speed: this.playback.speed.value, from, to };
    return frameWithinReach(tick, (ms) => arrives(player, ms, Infinity));
  }
}
