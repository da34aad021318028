import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { timeOfFrame } from '../core/film/film.js';
import type { LoopRange } from '../core/panel/messages.js';
import { frameAt, frameShowing } from '../core/panel/playhead.js';

const TO_THE_END = Number.MAX_SAFE_INTEGER;
const LONGEST_HOLD_MS = 300;
/** The clock counts as waiting for this long after it last did, so that the sound does not stutter. */
const SETTLING_MS = 150;

export const SPEEDS = [0.25, 0.5, 1, 1.5, 2, 4];

/** How long a film or an animation is. */
export interface Length {
  readonly fps: number;
  readonly frames: number;
  readonly durationMs: number;
}

/** The playhead and its clock. It may stand one past the last frame, to show how the film ends. */
export class Playback {
  /** It is not cut to the film's length, so that a film that shrinks for a keystroke does not drag it back. */
  readonly wantedMs = signal(0);
  readonly playing = signal(false);
  /** Whether the clock is held back by a simulation that has fallen behind. */
  readonly waiting = signal(false);
  /** Is asked to get from one frame to a later one, and gives the frame that it could reach. */
  reach?: (from: number, to: number) => number;
  readonly fps = computed(() => this.length.value?.fps ?? 30);
  readonly frames = computed(() => this.length.value?.frames ?? 0);
  readonly durationMs = computed(() => this.length.value?.durationMs ?? 0);
  readonly frame = computed(() => Math.min(frameAt(this.wantedMs.value, this.fps.value), this.frames.value));
  readonly ms = computed(() => Math.min(timeOfFrame(this.frame.value, this.fps.value), this.durationMs.value));
  readonly speed = signal(1);
  /** Like the playhead, it is cut to the film only where it is used. */
  readonly loop = signal<LoopRange | undefined>(undefined);
  readonly range = computed((): LoopRange | undefined => {
    const [loop, frames] = [this.loop.value, this.frames.value];
    return loop && loop[0] < frames ? [loop[0], Math.min(loop[1], frames)] : undefined;
  });
  /** The range that comes back when the loop is switched on again. */
  private lastLoop?: LoopRange;
  private request = 0;
  /** The time on the page's clock that `wantedMs` stands for, while playing. */
  private clockMs = 0;

  constructor(private readonly length: ReadonlySignal<Length | undefined>) {}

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

  changeSpeed(by: 1 | -1): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + by] ?? this.speed.value;
  }

  loopBetween(one: number, other: number): void {
    const from = Math.max(0, Math.min(one, other, this.frames.value - 1));
    this.loop.value = [from, Math.max(from + 1, one, other)];
  }

  loopFromHere(): void {
    const [frame, to = TO_THE_END] = [this.frame.value, this.loop.value?.[1]];
    this.loopBetween(frame, to > frame ? to : TO_THE_END);
  }

  /** The frame on show is the last that plays. */
  loopToHere(): void {
    const [frame, from = 0] = [this.frame.value, this.loop.value?.[0]];
    this.loopBetween(from <= frame ? from : 0, frame + 1);
  }

  loopAll(): void {
    this.loop.value = [0, TO_THE_END];
  }

  toggleLoop(): void {
    const [range, last] = [this.range.value, this.lastLoop];
    this.lastLoop = range && this.loop.value;
    this.loop.value = range ? undefined : last && last[0] < this.frames.value ? last : [0, TO_THE_END];
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.playing.value = this.waiting.value = false;
  }

  /** Where playing on brings the playhead by a time on the page's clock. It may lie past the film's end. */
  msAt(clockMs: number): number {
    const ms = this.wantedMs.value + (clockMs - this.clockMs) * this.speed.value;
    const [fromMs = 0, endMs = Infinity] = (this.range.value ?? []).map((frame) => timeOfFrame(frame, this.fps.value));
    return ms >= endMs ? fromMs + ((ms - endMs) % (endMs - fromMs)) : ms;
  }

  /** Keeps the playhead still for the moment that sound takes to reach the ear. */
  holdUntil(clockMs: number): void {
    this.clockMs = Math.min(clockMs, performance.now() + LONGEST_HOLD_MS);
  }

  /** It follows the wall clock, so a slow machine drops frames and keeps the pace. Only a simulation holds it back. */
  private play(): void {
    const [first, end] = this.range.value ?? [0, this.frames.value];
    if (end === 0) return;
    if (this.frame.value < first || this.frame.value >= end) this.seekFrame(first);
    this.clockMs = performance.now();
    this.playing.value = true;
    let heldAt = -Infinity;
    const tick = (now: number): void => {
      const [clockMs, fps] = [Math.max(this.clockMs, now), this.fps.value];
      const [dueMs, endMs] = [this.msAt(clockMs), timeOfFrame(this.frames.value, fps)];
      const due = Math.min(frameAt(dueMs, fps), this.frames.value);
      const reached = this.reach?.(this.frame.value, due) ?? due;
      const nextMs = reached === due ? dueMs : timeOfFrame(reached, fps);
      if (reached !== due) heldAt = clockMs;
      this.clockMs = clockMs;
      this.waiting.value = clockMs - heldAt < SETTLING_MS;
      this.wantedMs.value = Math.min(endMs, nextMs);
      if (nextMs >= endMs) this.pause();
      else this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }
}
