// The integer arithmetic of a frame ledger.

export interface Measure {
  readonly durationMs: number;
  /** The whole frames that fit in the duration. */
  readonly frames: number;
  /** Those frames in whole milliseconds. */
  readonly alignedMs: number;
  /** What the duration has beyond them. */
  readonly residualMs: number;
}

export function measure(durationMs: number, fps: number): Measure {
  const frames = Math.floor((durationMs * fps) / 1000);
  const alignedMs = Math.floor((frames * 1000) / fps);
  return { durationMs, frames, alignedMs, residualMs: durationMs - alignedMs };
}

/** The shortest duration that holds so many frames. It rounds up, because 333 ms at 30 fps floors to 9 frames. */
export const durationOfFrames = (frames: number, fps: number): number => Math.ceil((frames * 1000) / fps);

/** The greatest residual that is still on the grid: half a frame, rounded up. */
export const residualLimit = (fps: number): number => Math.ceil(500 / fps);
