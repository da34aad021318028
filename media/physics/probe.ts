import { computed, effect, signal } from '@preact/signals';
import type { Film } from '../../core/film/film.js';
import { FIRST_LAYERS, type Layer, type PhysicsMemory } from '../../core/panel/physics/layers.js';
import { Load, type Shares } from '../../core/panel/physics/load.js';
import type { Panel } from '../panel.js';

const hasRigs = (film: Film): boolean =>
  [film, ...film.insets].some(({ assets }) => assets.some(({ rigging }) => rigging));

/** The debug view's switches, and the readings of its meters. */
export class Probe {
  private readonly isWanted = signal(false);
  readonly layers = signal(FIRST_LAYERS);
  /** A film with rigs and no physics has only the meters. */
  readonly isOffered = computed(() => {
    const film = this.panel.film.value;
    return !!film && (film.simulates || hasRigs(film));
  });
  readonly isOpen = computed(() => this.isWanted.value && this.isOffered.value);
  /** The latest reading, which stays when the film pauses. */
  readonly shares = signal<Shares | undefined>(undefined);

  constructor(
    private readonly panel: Panel,
    memory: PhysicsMemory | undefined,
  ) {
    this.isWanted.value = memory?.open ?? false;
    this.layers.value = memory?.layers ?? FIRST_LAYERS;
    this.keepMeasuring();
  }

  get memory(): PhysicsMemory {
    return { open: this.isWanted.value, layers: this.layers.value };
  }

  toggle(): void {
    if (this.isOffered.value) this.isWanted.value = !this.isWanted.value;
  }

  toggleLayer(layer: Layer): void {
    const layers = this.layers.value;
    this.layers.value = layers.includes(layer) ? layers.filter((other) => other !== layer) : [...layers, layer];
  }

  private keepMeasuring(): void {
    const { performance, playback, film } = this.panel;
    const { meter } = performance;
    let load = new Load();
    effect(() => {
      if (!film.value) return;
      load = new Load();
      this.shares.value = undefined;
    });
    effect(() => {
      meter.isOn = this.isOpen.value && playback.playing.value;
      const scene = meter.isOn ? performance.sceneIfAny() : undefined;
      const spent = meter.take();
      if (!scene) load.interrupt();
      const shares = scene && load.add(scene.atMs, spent, playback.fps.value);
      if (shares) this.shares.value = shares;
    });
  }
}
