import { computed, type ReadonlySignal } from '@preact/signals';
import type { Film } from '../../core/film/film.js';
import { Player } from '../../core/scene/player.js';
import type { Scene } from '../../core/scene/scene.js';
import { hasCode, sandbox } from './sandbox.js';

/** The film as it plays, worked out once for the picture, the overlay and the inspector. */
export class Performance {
  readonly player = computed(() => {
    const film = this.film.value;
    return film && (sandbox.value || !hasCode(film)) ? new Player(film, sandbox.value) : undefined;
  });
  /** Reading it throws if the film cannot be played. */
  readonly scene = computed(() => this.player.value?.sceneAt(this.ms.value));

  constructor(
    private readonly film: ReadonlySignal<Film | undefined>,
    private readonly ms: ReadonlySignal<number>,
  ) {}

  /** For views that leave it to the picture to report a failure. */
  sceneIfAny(): Scene | undefined {
    try {
      return this.scene.value;
    } catch {
      return undefined;
    }
  }
}
