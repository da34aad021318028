import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Film } from '../../core/film/film.js';
import { cueLanesOf, exitsOf, type Exit } from '../../core/panel/graph/cue-tracks.js';
import type { FilmCue } from '../../core/scene/cues.js';
import type { Player } from '../../core/scene/player.js';

const SLICE_MS = 8;
/** Until then what was found before stays, so that typing makes nothing flicker. Each later report waits twice as long. */
const FIRST_REPORT_MS = 400;

export interface FoundCues {
  readonly film: Film;
  /** Of the film and of its insets. */
  readonly cues: ReadonlyMap<Film, readonly FilmCue[]>;
  readonly exits: readonly Exit[];
  /** How much of the film itself has been played. */
  readonly untilMs: number;
  readonly isWhole: boolean;
}

/** Plays the film's graphs through once, for the timeline and the sound, in slices between which the panel answers. */
export class CueSweep {
  readonly found = signal<FoundCues | undefined>(undefined);
  readonly lanes = computed(() => {
    const found = this.found.value;
    return found && cueLanesOf(found.film, [...found.exits, ...(found.cues.get(found.film) ?? [])], found.untilMs);
  });

  constructor(film: ReadonlySignal<Film | undefined>, player: ReadonlySignal<Player | undefined>) {
    effect(() => {
      const [shown, playing] = [film.value, player.value];
      if (playing) return untracked(() => this.sweep(playing));
      this.found.value = shown && { film: shown, cues: new Map(), exits: [], untilMs: 0, isWhole: true };
      return undefined;
    });
  }

  /** What another script had must not stand in for a moment. */
  forget(): void {
    this.found.value = undefined;
  }

  /** What it returns calls it off. */
  private sweep({ film, cuesIn }: Player): () => void {
    const cues = new Map([film, ...film.insets].map((each) => [each, [] as FilmCue[]]));
    const exits: Exit[] = [];
    let untilMs = 0;
    function* work(): Generator<void> {
      for (const exit of exitsOf(film)) {
        if (exit) exits.push(exit);
        yield;
      }
      for (const [each, list] of cues) {
        for (const cue of cuesIn(each)) {
          if (cue) list.push(cue);
          if (each === film) untilMs = Math.max(untilMs, cue?.atMs ?? 0);
          yield;
        }
        untilMs = film.durationMs;
      }
    }
    const [steps, began] = [work(), performance.now()];
    let [timer, reportMs] = [0, this.found.value ? FIRST_REPORT_MS : 0];
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      let isWhole = false;
      try {
        while (!isWhole && performance.now() < end) isWhole = steps.next().done === true;
      } catch {
        // The picture runs into the same failure, and reports it.
        isWhole = true;
      }
      if (!isWhole) timer = window.setTimeout(slice);
      if (!isWhole && performance.now() - began < reportMs) return;
      reportMs = Math.max(FIRST_REPORT_MS, 2 * reportMs);
      this.found.value = {
        film,
        cues: new Map([...cues].map(([each, list]) => [each, [...list]])),
        exits,
        untilMs,
        isWhole,
      };
    };
    slice();
    return (): void => window.clearTimeout(timer);
  }
}
