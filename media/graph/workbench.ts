import { computed, effect, signal } from '@preact/signals';
import type { ActorId } from '../../core/film/film.js';
import { animationOf } from '../../core/panel/graph/origins.js';
import { pinsByActor, type Pins } from '../../core/panel/graph/pins.js';
import type { Panel } from '../panel.js';

export const ZOOMS = [0.4, 0.55, 0.75, 1, 1.25, 1.6, 2];

/** Whose graph is on show, and which parameters the writer has pinned. */
export class Workbench {
  /** The actors that a graph or montages drive, by name. A name can pass from one actor to a later one. */
  readonly cast = computed(() => {
    const [film, cast] = [this.panel.film.value, new Map<string, ActorId[]>()];
    film?.actors.forEach(({ name, part }, id) => {
      const { graphs = [], montages = [] } = (part ? undefined : animationOf(film, id)) ?? {};
      if (graphs.length + montages.length > 0 && !cast.get(name)?.push(id)) cast.set(name, [id]);
    });
    return cast;
  });
  readonly chosen = signal('');
  readonly name = computed(() =>
    this.cast.value.has(this.chosen.value) ? this.chosen.value : this.cast.value.keys().next().value,
  );
  /** The one that bears the name at the playhead. */
  readonly actor = computed(() => {
    const [ids = [], { film, playback }] = [this.cast.value.get(this.name.value ?? ''), this.panel];
    return ids.findLast((id) => (film.value?.actors[id]?.bornMs ?? 0) <= playback.ms.value) ?? ids[0];
  });
  readonly animation = computed(
    () => this.panel.film.value && animationOf(this.panel.film.value, this.actor.value ?? -1),
  );
  /** An actor that is off stage has none. A film that cannot be played is the picture's to report. */
  readonly status = computed(() => {
    const { performance, playback } = this.panel;
    const [actor, player] = [this.actor.value, performance.sceneIfAny() && performance.player.value];
    const ms = playback.ms.value;
    return actor !== undefined && player?.actorAt(actor, ms).onStage ? player.animationAt(actor, ms) : undefined;
  });
  /** A factor on the scale that fits. */
  readonly zoom = signal(1);
  /** They go by names, which outlast edits. One whose actor is gone for a keystroke comes back with it. */
  private readonly wanted = signal<Pins>([]);
  readonly pins = computed(() => {
    const [film, cast] = [this.panel.film.value, this.cast.value];
    return this.wanted.value.filter(({ actor, parameter }) =>
      cast.get(actor)?.some((id) => film && animationOf(film, id)?.parameters.some(({ name }) => name === parameter)),
    );
  });

  constructor(private readonly panel: Panel) {
    effect(() => {
      const pins = this.pins.value;
      panel.performance.pinned.value = pins.length > 0 ? pinsByActor(pins, this.cast.value) : undefined;
    });
    effect(() => {
      const [film, selected = -1] = [panel.film.peek(), panel.director.actor.value];
      const name = film?.actors[film.actors[selected]?.part?.root ?? selected]?.name;
      if (name !== undefined && this.cast.peek().has(name)) this.chosen.value = name;
    });
  }

  pinOf(parameter: string): number | undefined {
    return this.pins.value.find((pin) => pin.actor === this.name.value && pin.parameter === parameter)?.value;
  }

  /** Without a value, the script has the parameter again. */
  pin(parameter: string, value?: number): void {
    const actor = this.name.value ?? '';
    const others = this.wanted.value.filter((pin) => pin.actor !== actor || pin.parameter !== parameter);
    this.wanted.value = value === undefined ? others : [...others, { actor, parameter, value }];
  }

  releaseAll(): void {
    this.wanted.value = [];
  }

  zoomBy(steps: 1 | -1): void {
    this.zoom.value = ZOOMS[ZOOMS.indexOf(this.zoom.value) + steps] ?? this.zoom.value;
  }
}
