// The ticks of the timeline's ruler. Every tick stands on a frame.

export interface Tick {
  readonly frame: number;
  readonly labelled: boolean;
}

const SECONDS = [2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600];
const LABEL_GAP = 56;
const TICK_GAP = 6;

/** Steps below a second divide it, so that whole seconds are always among the labels. */
function stepsAt(fps: number): number[] {
  const parts = Array.from({ length: fps }, (_, index) => index + 1).filter((step) => fps % step === 0);
  return [...parts, ...SECONDS.map((seconds) => seconds * fps)];
}

export function ticksBetween(fromFrame: number, toFrame: number, fps: number, pxPerFrame: number): Tick[] {
  const steps = stepsAt(fps);
  const major = steps.find((step) => step * pxPerFrame >= LABEL_GAP) ?? Math.max(...steps);
  const minor = steps.find((step) => major % step === 0 && step * pxPerFrame >= TICK_GAP) ?? major;
  const ticks: Tick[] = [];
  // The label of a tick just out of view still reaches into it.
  for (let frame = Math.max(0, Math.floor(fromFrame / major) * major); frame <= toFrame; frame += minor) {
    ticks.push({ frame, labelled: frame % major === 0 });
  }
  return ticks;
}
