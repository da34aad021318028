import { signal } from '@preact/signals';
import { gutterOf, timeOfX, xOfTime, type Viewport } from '../../core/panel/timeline-layout.js';
import { gainAt, type MixClip } from '../../core/sound/mix.js';
import type { PcmSource } from '../../core/sound/pcm.js';
import { Peaks } from '../../core/sound/peaks.js';

/** While peaks come in, the timeline is drawn again this often. */
const REDRAW_MS = 150;

/** Draws what is known of each sound, and measures the rest of what is in view. */
export class Waveforms {
  private readonly peaks: Peaks;
  private readonly arrivals = signal(0);
  private loading = false;

  constructor(source: PcmSource) {
    this.peaks = new Peaks(source);
  }

  /** Called in an effect, around all of a picture's `trace`s. The effect runs again when more is known. */
  during(paint: () => void): number {
    this.peaks.forgetWanted();
    paint();
    if (!this.loading) void this.load();
    return this.arrivals.value;
  }

  /** Adds a bar to the pen's path for each column of pixels, reaching at most `reach` above and below `y`. */
  trace(pen: CanvasPath, clips: readonly MixClip[], view: Viewport, y: number, reach: number): void {
    for (const { file, startMs, endMs, fromMs, direction, gains } of clips) {
      const left = Math.max(gutterOf(view.width), Math.floor(xOfTime(view, startMs)));
      const right = Math.min(view.width, xOfTime(view, endMs));
      if (left >= right) continue;
      const peakBetween = this.peaks.readerOf(file);
      for (let x = left; x < right; x++) {
        const [from, to] = [Math.max(startMs, timeOfX(view, x)), Math.min(endMs, timeOfX(view, x + 1))];
        const first = fromMs + direction * ((direction > 0 ? from : to) - startMs);
        const level = gains.reduce((sum, gain) => sum * gainAt(gain, from), peakBetween(first, first + to - from));
        // The root lets quiet music show beside loud speech.
        const half = Math.max(0.5, reach * Math.sqrt(Math.min(1, level)));
        pen.rect(x, y - half, 1, 2 * half);
      }
    }
  }

  private async load(): Promise<void> {
    this.loading = true;
    let [drawnAt, isNew] = [performance.now(), false];
    while (await this.peaks.loadNext()) {
      isNew = performance.now() - drawnAt < REDRAW_MS;
      if (!isNew) {
        this.arrivals.value++;
        drawnAt = performance.now();
      }
      // An uncompressed file never waits for a decoder, and would keep the page from drawing.
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.loading = false;
    if (isNew) this.arrivals.value++;
  }
}
