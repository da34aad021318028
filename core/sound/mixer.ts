// Turns a film's clips into samples. A sample depends only on its position, so parts join exactly.
import { limit, limiterReach } from './limiter.js';
import { gainAt, type MixClip } from './mix.js';
import { msOfSample, sampleAt, silence, type PcmSource, type Stereo } from './pcm.js';

export { SAMPLE_RATE, type PcmSource, type Stereo } from './pcm.js';

/** A cut takes 3 ms, which is too short to be heard as a fade and long enough not to click. */
export const FADE = 144;
/** Envelopes are read once a millisecond. */
const GAIN_STEP = 48;

/** A clip, in samples. */
interface Placed {
  readonly clip: MixClip;
  readonly start: number;
  readonly end: number;
  /** The file's position at the film's sample 0, had the clip begun that early. */
  readonly origin: number;
  readonly fadesIn: boolean;
}

/** Where a clip takes over from another in the same file, the two cross-fade, and their sum has no dip. */
function place(clips: readonly MixClip[]): Placed[] {
  const originOf = ({ fromMs, direction, startMs }: MixClip): number => sampleAt(fromMs - direction * startMs);
  const jointOf = (clip: MixClip, ms: number): string =>
    [clip.file.path, clip.actor, clip.direction, originOf(clip), sampleAt(ms)].join();
  const starts = new Set(clips.map((clip) => jointOf(clip, clip.startMs)));
  return clips.map((clip) => ({
    clip,
    start: sampleAt(clip.startMs),
    end: sampleAt(clip.endMs) + (starts.has(jointOf(clip, clip.endMs)) ? FADE : 0),
    origin: originOf(clip),
    // A file's own beginning keeps its attack.
    fadesIn: clip.direction < 0 || clip.fromMs > 0,
  }));
}

const gainOf = ({ gains }: MixClip, sample: number): number =>
  gains.reduce((product, envelope) => product * gainAt(envelope, msOfSample(sample)), 1);

/** `samples` holds what the clip sounds from the film's sample `from` on, and the sum begins at `first`. */
function add({ clip, start, end, fadesIn }: Placed, samples: Stereo, from: number, sum: Stereo, first: number): void {
  const [[left, right], [sumLeft, sumRight]] = [samples, sum];
  let [stepStart, before, after] = [-Infinity, 1, 1];
  for (let i = 0, at = from; i < left.length; i++, at++) {
    if (at >= stepStart + GAIN_STEP) {
      stepStart = Math.floor(at / GAIN_STEP) * GAIN_STEP;
      before = gainOf(clip, stepStart);
      after = gainOf(clip, stepStart + GAIN_STEP);
    }
    const fade = Math.min(1, fadesIn ? (at - start) / FADE : 1, (end - at) / FADE);
    const gain = fade * (before + ((after - before) * (at - stepStart)) / GAIN_STEP);
    sumLeft[at - first] = (sumLeft[at - first] ?? 0) + gain * (left[i] ?? 0);
    sumRight[at - first] = (sumRight[at - first] ?? 0) + gain * (right[i] ?? 0);
  }
}

export class Mixer {
  private readonly placed: readonly Placed[];

  constructor(
    clips: readonly MixClip[],
    private readonly source: PcmSource,
  ) {
    this.placed = place(clips);
  }

  async render(fromSample: number, count: number): Promise<Stereo> {
    const [first, last] = limiterReach(fromSample, fromSample + count);
    const sum = silence(last - first);
    for (const placed of this.placed) {
      const [from, to] = [Math.max(first, placed.start), Math.min(last, placed.end)];
      if (to > from) add(placed, await this.samplesOf(placed, from, to), from, sum, first);
    }
    limit(sum);
    const offset = fromSample - first;
    return [sum[0].slice(offset, offset + count), sum[1].slice(offset, offset + count)];
  }

  /** Closes the source too. */
  close(): Promise<void> {
    return this.source.close();
  }

  private async samplesOf({ clip, origin }: Placed, from: number, to: number): Promise<Stereo> {
    if (clip.direction > 0) return this.source.read(clip.file, origin + from, to - from);
    const [left, right] = await this.source.read(clip.file, origin - to, to - from);
    return [left.toReversed(), right.toReversed()];
  }
}
