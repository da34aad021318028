// What the build and the Player ask of whatever runs 动画代码.

/** An actor as code sees it: x, y, the two scales, rotation, skew and opacity, all relative to its parent. */
export type Pose = readonly number[];

export const REST_POSE: Pose = [0, 0, 1, 1, 0, 0, 1];

export interface CodeFailure {
  readonly failure: 'thrown' | 'syntax' | 'slow' | 'memory' | 'top-level' | 'not-a-number' | 'no-update' | 'stop-time';
  /** The engine's own words, for `thrown` and `syntax`. */
  readonly detail?: string;
  /** The line of the code, from 0, where it is known. */
  readonly line?: number;
}

export interface CodeTiming {
  /** Left out when the code does not set `stopTime`. */
  readonly durationMs?: number;
  /** How much work it took, in the units of the sandbox's budget for one call. */
  readonly effort: number;
}

export interface CodeCall {
  readonly startMs: number;
  readonly atMs: number;
  readonly weight: number;
  readonly poses: readonly Pose[];
}

export interface Sandbox {
  /** Runs the top-level code alone. */
  time(source: string, startMs: number, actorCount: number): CodeTiming | CodeFailure;
  /** Runs the top-level code and then `update()`. */
  update(source: string, call: CodeCall): readonly Pose[] | CodeFailure;
}

export const hasFailed = (result: object): result is CodeFailure => 'failure' in result;
