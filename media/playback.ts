import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { frameCount, timeOfFrame, type Film } from '../core/film/film.js';
import { frameAt, frameShowing } from '../core/panel/playhead.js';

/** The playhead and its clock. It may stand one past the last frame, to show how the film ends. */
export class Playback {
  /** It is not cut to the film's length, so that a film that shrinks for a keystroke does not drag it back. */
  readonly wantedMs = signal(0);
  readonly playing = signal(false);
  readonly fps = computed(() => this.film.value?.fps ?? 30);
  readonly frames = computed(() => (this.film.value ? frameCount(this.film.value) : 0));
  readonly frame = computed(() => Math.min(frameAt(this.wantedMs.value, this.fps.value), this.frames.value));
  readonly ms = computed(() =>
    Math.min(timeOfFrame(this.frame.value, this.fps.value), this.film.value?.durationMs ?? 0),
  );
  private request = 0;

  constructor(private readonly film: ReadonlySignal<Film | undefined>) {}

  seekFrame(frame: number): void {
    this.wantedMs.value = timeOfFrame(Math.max(0, Math.min(frame, this.frames.value)), this.fps.value);
  }

  /** Goes to the first frame that shows what happens at a time. */
  seek(ms: number): void {
    this.seekFrame(frameShowing(ms, this.fps.value));
  }

  step(frames: number): void {
    this.pause();
    this.seekFrame(this.frame.value + frames);
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.playing.value = false;
  }

  /** It follows the wall clock, so a slow machine drops frames and keeps the pace. */
  private play(): void {
    if (this.frame.value >= this.frames.value) this.seekFrame(0);
    this.playing.value = true;
    let before = performance.now();
    const tick = (now: number): void => {
      const endMs = timeOfFrame(this.frames.value, this.fps.value);
      this.wantedMs.value = Math.min(endMs, this.wantedMs.value + Math.max(0, now - before));
      before = Math.max(before, now);
      if (this.wantedMs.value >= endMs) this.pause();
      else this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }
}
