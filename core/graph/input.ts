// The link from a node to one below it. It is what makes a branch without weight cost nothing.
import type { Pose } from '../rig/rig.js';
import type { Skeleton } from '../rig/skeleton.js';
import type { Run } from './run.js';
import type { NodeDetail } from './status.js';

export interface Input {
  /** The places in `run.keepsakes` that evaluating it may read. */
  readonly keepsakes: ReadonlySet<number>;
  /**
   * Gives it a share of the caller's weight, and does nothing if that is 0. It is initialised first if it had no
   * weight in the step before. Only a branch that `leads` fires notifies, and `motion` is its share of root motion.
   */
  update(run: Run, share?: number, leads?: boolean, motion?: number): void;
  /** Only for an input that was given weight in the last update. */
  evaluate(run: Run, into: Pose): void;
  /** Has its next update initialise it, even though it has weight. */
  restart(run: Run): void;
  /** The share that it was given in the last update. */
  share(run: Run): number;
  remaining(run: Run): number;
  afterSolve(run: Run, skeleton: Skeleton, pose: Pose, weight: number): void;
  detail(run: Run): NodeDetail;
}
