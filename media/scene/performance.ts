import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { Film } from '../../core/film/film.js';
import { hasSwayingCrowd } from '../../core/scene/characters/rate/swayed.js';
import { Player } from '../../core/scene/player.js';
import type { Depth, PlayOptions } from '../../core/scene/progress.js';
import type { Scene } from '../../core/scene/scene.js';
import type { Playback } from '../playback.js';
import { Budget } from './budget.js';
import { hasCode, sandbox } from './sandbox.js';

const SLICE_MS = 12;

/** The film as it plays, worked out once for the picture, the overlay and the inspector. */
export class Performance {
  readonly pinned = signal<PlayOptions['pinned']>(undefined);
  /** The canvas's pixels to one of the film's. */
  scale = 1;
  readonly hasCrowd = computed(() => !!this.film.value && hasSwayingCrowd(this.film.value));
  /** All that a script can read is exact in it. */
  readonly player = computed(() => this.newPlayer(this.hasCrowd.value ? 'read' : 'all'));
  /** For a paused crowd: it has the swaying that `player` leaves out, and takes a while to catch up. */
  private readonly follower = computed(() => (this.hasCrowd.value ? this.newPlayer('all') : undefined));
  private readonly arrived = signal<{ readonly player: Player; readonly ms: number } | undefined>(undefined);
  private readonly budget = new Budget();

  /** Reading it throws if the film cannot be played. */
  readonly scene = computed(() => {
    const [player, ms] = [this.player.value, this.playback.ms.value];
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
      return follower && this.catchUp(follower, playback.ms.value);
    });
  }

  /** For views that leave it to the picture to report a failure. */
  sceneIfAny(): Scene | undefined {
    try {
      return this.scene.value;
    } catch {
      return undefined;
    }
  }

  private newPlayer(depth: Depth): Player | undefined {
    const film = this.film.value;
    if (!film || (!sandbox.value && hasCode(film))) return undefined;
    return new Player(film, sandbox.value, { depth, pinned: this.pinned.value });
  }

  /** Works in slices, so that the panel answers meanwhile. What it returns calls that off. */
  private catchUp(player: Player, ms: number): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      try {
        if (!player.approach(ms, () => performance.now() > end)) {
          timer = setTimeout(slice);
          return;
        }
      } catch {
        // The scene runs into the same failure, and the picture reports it.
      }
      this.arrived.value = { player, ms };
    };
    slice();
    return (): void => clearTimeout(timer);
  }
}
