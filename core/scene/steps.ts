// Whatever has a memory moves on in fixed steps, whatever the film's frame rate.

export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

export const timeOfStep = (step: number): number => (step * 1000) / STEPS_PER_SECOND;

export const firstStepFrom = (atMs: number): number => Math.ceil((atMs * STEPS_PER_SECOND) / 1000);

/**
 * A step is taken at its start, after that time's operations, and works out the state at its end from what is under
 * way. So both sides of any time are known, and a value between them has no lag.
 */
export interface Stride {
  readonly fromMs: number;
  readonly toMs: number;
}

export const shareOf = ({ fromMs, toMs }: Stride, atMs: number): number =>
  Math.min(1, Math.max(0, (atMs - fromMs) / (toMs - fromMs)));

/** One system that moves on in steps. */
export interface Stepper {
  /** Whether a step would change anything. While none would, no steps are taken. */
  isBusy(): boolean;
  step(stride: Stride): void;
  /** For checkpoints: whatever state it keeps outside the world. */
  save?(): unknown;
  restore?(saved: unknown): void;
}
