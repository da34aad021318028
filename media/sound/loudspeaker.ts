import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { timeOfFrame } from '../../core/film/film.js';
import type { Mixer } from '../../core/sound/mixer.js';
import { SAMPLE_RATE, sampleAt } from '../../core/sound/pcm.js';
import type { Playback } from '../playback.js';
import { LEAD_SECONDS, Run, type Stretch } from './run.js';

const CHECK_MS = 50;
/** Sound that is further from the picture than this starts anew. */
const MOST_DRIFT_MS = 45;
/** A browser that allows sound has started it by then. */
const PATIENCE_MS = 500;
const WARM_UP_MS = 200;

/** Plays a mix along with the playhead. The playhead leads, so the picture never waits for a file. */
export class Loudspeaker {
  /** Whether the browser keeps it silent until the writer clicks. */
  readonly blocked = signal(false);
  private context?: AudioContext;

  /** `mixer` is undefined while there is nothing to hear. */
  constructor(
    private readonly playback: Playback,
    mixer: ReadonlySignal<Mixer | undefined>,
    fail: (error: unknown) => void,
  ) {
    const edgeMs = (edge: 0 | 1): number =>
      timeOfFrame((playback.range.value ?? [0, playback.frames.value])[edge], playback.fps.value);
    // Each is a signal of its own, so that a build that changes none of them does not disturb the sound.
    const [fromMs, endMs] = [computed(() => edgeMs(0)), computed(() => edgeMs(1))];
    const loops = computed(() => playback.range.value !== undefined);
    let wasPlaying = false;
    effect(() => {
      const [current, begins] = [mixer.value, !wasPlaying];
      wasPlaying = playback.playing.value;
      if (!current) return undefined;
      if (wasPlaying) {
        if (playback.waiting.value) return undefined;
        const stretch = { fromMs: fromMs.value, endMs: endMs.value, loops: loops.value };
        return untracked(() => this.follow(current, stretch, begins, fail));
      }
      // What lies at a resting playhead is decoded beforehand, so that playing begins with sound.
      const from = sampleAt(playback.ms.value);
      const timer = setTimeout(() => void current.render(from, SAMPLE_RATE / 2).catch(fail), WARM_UP_MS);
      return (): void => clearTimeout(timer);
    });
    const wake = (): void => {
      if (mixer.peek()) this.awake();
    };
    for (const type of ['pointerdown', 'pointerup', 'keydown']) document.addEventListener(type, wake, true);
  }

  private awake(): AudioContext {
    this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'balanced' });
    // Where the browser refuses, the context stays suspended, and `blocked` says so.
    if (this.context.state !== 'running') this.context.resume().catch(() => undefined);
    return this.context;
  }

  /** Gives the function that stops it. */
  private follow(mixer: Mixer, stretch: Stretch, begins: boolean, fail: (error: unknown) => void): () => void {
    const [context, since] = [this.awake(), performance.now()];
    let run: Run | undefined;
    const check = (holdsPicture: boolean): void => {
      const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
      this.blocked.value = context.state === 'suspended' && performance.now() - since > PATIENCE_MS;
      if (context.state !== 'running' || performanceTime === 0) return;
      const seconds = context.currentTime + LEAD_SECONDS;
      const heardAt = performanceTime + (seconds - contextTime) * 1000;
      if (holdsPicture) this.playback.holdUntil(heardAt);
      const ms = this.playback.msAt(heardAt);
      if (!run || run.driftMs(ms, seconds) > MOST_DRIFT_MS) {
        run?.stop();
        run = new Run(context, mixer, stretch, ms, seconds);
      }
      run.fill().catch(fail);
    };
    check(begins);
    const timer = setInterval(() => check(false), CHECK_MS);
    return (): void => {
      clearInterval(timer);
      run?.stop();
      this.blocked.value = false;
    };
  }
}
