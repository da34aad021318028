import { batch, computed, signal } from '@preact/signals';
import type { Clip } from '../../core/film/film.js';
import { firstIndex } from '../../core/panel/lanes.js';
import { frameShowing } from '../../core/panel/playhead.js';
import { rowsOf } from '../../core/panel/rows.js';
import {
  depthOf,
  gutterOf,
  LANE_HEIGHT,
  RULER_HEIGHT,
  leftFor,
  placeRows,
  scaleLimits,
  timeOfX,
  xOfTime,
} from '../../core/panel/timeline-layout.js';
import type { Viewport } from '../../core/panel/timeline-layout.js';
import type { Panel } from '../panel.js';
import type { Size } from '../surface.js';

/** One script's timeline: its rows, and how far it is zoomed and scrolled. */
export class Timeline {
  readonly rows = computed(() => {
    const { film, sound, cues } = this.panel;
    return placeRows(film.value ? rowsOf(film.value, sound.mix.value, cues.lanes.value) : []);
  });
  readonly size = signal<Size>({ width: 0, height: 0 });
  readonly left = signal(0);
  readonly top = signal(0);
  /** 0 fits the film, however long it grows. */
  private readonly scale = signal(0);
  readonly limits = computed(() =>
    scaleLimits(this.size.value.width, this.panel.film.value?.durationMs ?? 0, this.panel.playback.fps.value),
  );
  readonly view = computed((): Viewport => {
    const pxPerMs = this.limited(this.scale.value);
    return { ...this.size.value, left: this.left.value, top: this.top.value, pxPerMs };
  });

  /** The clip that was clicked or reached by key, as an index into the film's, which a change of seconds keeps. */
  private readonly chosenIndex = signal(-1);
  readonly chosen = computed(() => this.panel.film.value?.clips[this.chosenIndex.value]);
  private readonly inTimeOrder = computed(() =>
    (this.panel.film.value?.clips ?? []).toSorted((a, b) => a.startMs - b.startMs),
  );

  constructor(private readonly panel: Panel) {}

  /** What is at x stays there. Without x that is the playhead if it is in view, or else the middle. */
  zoom(factor: number, x = this.playheadX() ?? this.size.value.width / 2): void {
    const ms = timeOfX(this.view.value, x);
    const scale = this.limited(this.view.value.pxPerMs * factor);
    if (scale <= this.limits.value.least * 1.001) {
      this.fit();
      return;
    }
    batch(() => {
      this.scale.value = scale;
      this.left.value = leftFor(this.view.value, ms, x);
    });
  }

  fit(): void {
    batch(() => (this.scale.value = this.left.value = 0));
  }

  /** Where the playhead is, if that is in view. */
  playheadX(): number | undefined {
    const view = this.view.value;
    const x = xOfTime(view, this.panel.playback.ms.value);
    return x >= gutterOf(view.width) && x <= view.width ? x : undefined;
  }

  /** Turns the page when the playhead has left it. */
  followPlayhead(): void {
    const view = this.view.value;
    if (view.width === 0 || this.playheadX() !== undefined) return;
    this.left.value = leftFor(view, this.panel.playback.ms.value, gutterOf(view.width) + view.width / 10);
  }

  depthOf(clip: Clip): number | undefined {
    return depthOf(this.rows.value, clip);
  }

  choose(clip: Clip, atMs = clip.startMs): void {
    this.chosenIndex.value = this.panel.film.value?.clips.indexOf(clip) ?? -1;
    this.panel.revealClause(clip.source, atMs);
  }

  /** Goes on from the chosen clip while the playhead is at its start, and from the playhead otherwise. */
  reachNext(by: 1 | -1): void {
    const { playback } = this.panel;
    const [clips, chosen, frame] = [this.inTimeOrder.value, this.chosen.value, playback.frame.value];
    const frameOf = ({ startMs }: Clip): number => frameShowing(startMs, playback.fps.value);
    const ahead = firstIndex(clips, (clip) => frameOf(clip) >= frame);
    const next = clips[chosen && frameOf(chosen) === frame ? clips.indexOf(chosen) + by : ahead + Math.min(0, by)];
    if (!next) return;
    playback.pause();
    this.choose(next);
    const depth = this.depthOf(next) ?? this.top.value;
    const lowest = depth + LANE_HEIGHT + RULER_HEIGHT - this.size.value.height;
    this.top.value = Math.max(0, Math.min(depth, Math.max(this.top.value, lowest)));
  }

  /** Makes the chosen clip longer or shorter. */
  stretch(frames: number): void {
    const [clip, { director }] = [this.chosen.value, this.panel];
    if (!clip) return;
    if (!director.live()) director.startRetiming({ clip, startMs: clip.startMs, endMs: clip.endMs, round: 0 });
    const gesture = director.live();
    if (gesture?.do === 'retime') director.retimeTo(gesture.frames + frames);
  }

  private limited(scale: number): number {
    const { least, most } = this.limits.value;
    return Math.min(most, Math.max(least, scale));
  }
}
