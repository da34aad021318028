import type { Mixer } from '../../core/sound/mixer.js';
import { SAMPLE_RATE, sampleAt, type Stereo } from '../../core/sound/pcm.js';

const BLOCK_MS = 250;
/** Enough to play on while the page is busy with a heavy frame or a new build. */
const AHEAD_SECONDS = 1.5;
/** How far ahead of the audio clock a block can still be started on time. */
export const LEAD_SECONDS = 0.03;
const FADE_SECONDS = 0.008;

/** What plays, in the film's time. */
export interface Stretch {
  readonly fromMs: number;
  readonly endMs: number;
  readonly loops: boolean;
}

/** Sound that goes on from one point of the film, in blocks laid end to end on the audio clock. */
export class Run {
  private readonly output: GainNode;
  private readonly nodes = new Set<AudioBufferSourceNode>();
  /** The next block's place in the film and on the audio clock, in samples. */
  private position: number;
  private clock: number;
  private filling = false;
  private stopped = false;

  /** The film is at `startMs` when the audio clock is at `startSeconds`. */
  constructor(
    private readonly context: AudioContext,
    private readonly mixer: Mixer,
    private readonly stretch: Stretch,
    private readonly startMs: number,
    private readonly startSeconds: number,
  ) {
    this.output = new GainNode(context);
    this.output.connect(context.destination);
    this.position = sampleAt(startMs);
    this.clock = Math.round(startSeconds * SAMPLE_RATE);
  }

  /** How far it is from the playhead, which is at `ms` when the audio clock is at `seconds`. */
  driftMs(ms: number, seconds: number): number {
    const { fromMs, endMs, loops } = this.stretch;
    const ownMs = this.startMs + (seconds - this.startSeconds) * 1000;
    const drift = Math.abs(ownMs - ms);
    const period = endMs - fromMs;
    // Only within a loop's range is a whole round away the same place.
    if (!loops || Math.min(ms, ownMs) < fromMs - BLOCK_MS) return drift;
    return Math.min(drift % period, period - (drift % period));
  }

  async fill(): Promise<void> {
    if (this.filling) return;
    this.filling = true;
    try {
      const [from, end] = [sampleAt(this.stretch.fromMs), sampleAt(this.stretch.endMs)];
      while (!this.stopped && this.clock / SAMPLE_RATE < this.context.currentTime + AHEAD_SECONDS) {
        if (this.position >= end && !this.stretch.loops) return;
        if (this.position >= end) this.position = from + ((this.position - end) % (end - from));
        const count = Math.min(sampleAt(BLOCK_MS), end - this.position);
        const isPast = (this.clock + count) / SAMPLE_RATE < this.context.currentTime;
        if (!isPast) this.schedule(await this.mixer.render(this.position, count), this.position + count === end);
        this.position += count;
        this.clock += count;
      }
    } finally {
      this.filling = false;
    }
  }

  stop(): void {
    const { currentTime } = this.context;
    this.stopped = true;
    this.output.gain.cancelScheduledValues(currentTime).setTargetAtTime(0, currentTime, FADE_SECONDS / 2);
    for (const node of this.nodes) node.stop(currentTime + 5 * FADE_SECONDS);
    if (this.nodes.size === 0) this.output.disconnect();
  }

  /** A block that comes late loses its beginning, so that the rest is still in step. */
  private schedule(samples: Stereo, isLast: boolean): void {
    const { context, output } = this;
    const { length } = samples[0];
    const follows = this.nodes.size > 0 && this.clock / SAMPLE_RATE > context.currentTime;
    const late = follows ? 0 : Math.max(0, Math.ceil((context.currentTime + FADE_SECONDS) * SAMPLE_RATE) - this.clock);
    if (this.stopped || late >= length) return;
    const [start, end] = [(this.clock + late) / SAMPLE_RATE, (this.clock + length) / SAMPLE_RATE];
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: length - late, sampleRate: SAMPLE_RATE });
    for (const [channel, side] of samples.entries()) buffer.copyToChannel(side.subarray(late), channel);
    if (!follows || this.position === sampleAt(this.stretch.fromMs))
      output.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + FADE_SECONDS);
    if (isLast) output.gain.setValueAtTime(1, end - FADE_SECONDS).linearRampToValueAtTime(0, end);
    const node = new AudioBufferSourceNode(context, { buffer });
    node.connect(output);
    node.onended = (): void => {
      node.disconnect();
      this.nodes.delete(node);
      if (this.stopped && this.nodes.size === 0) output.disconnect();
    };
    node.start(start);
    this.nodes.add(node);
  }
}
