// What belongs to a whole graph rather than to one node: montages, notifies and root motion.
import type { Pose } from '../rig/rig.js';
import type { Input } from './input.js';
import type { Run } from './run.js';
import type { MontageStatus } from './status.js';

/** What a script asks for, `late` seconds before the start of the step in which it takes effect. */
export type Request = { readonly late: number } & (
  | { readonly is: 'montage'; readonly montage: number }
  | { readonly is: 'clip'; readonly clip: number; readonly holds: boolean }
  | { readonly is: 'jump'; readonly section: string }
  | { readonly is: 'stop' }
);

/** A stretch of a clip that a player has passed in this step. The object is reused for the next. */
export interface Played {
  clip: number;
  /** In seconds of the clip. In a loop they are not wrapped, so `to` may lie many rounds from `from`, either way. */
  from: number;
  to: number;
  loops: boolean;
  /** Its share of the output. */
  weight: number;
  /** Its share of the root's motion, which leaves out layers that do not move the root. */
  motion: number;
  /** Whether it leads in every blend between it and the output. */
  leads: boolean;
}

/** Like a node, a service keeps all that it remembers in the run. */
export interface Service {
  /** Puts something over the graph's output, once all of the graph's own nodes are built. */
  over?(output: Input): Input;
  /** Called once for each request, at the start of a step. `run.seconds` is the whole step's. */
  request?(run: Run, request: Request): void;
  beforeUpdate?(run: Run): void;
  played?(run: Run, played: Readonly<Played>): void;
  afterUpdate?(run: Run): void;
  /** May change what a clip has just given. */
  sampled?(clip: number, seconds: number, pose: Pose): void;
  section?(run: Run): string;
  montages?(run: Run): readonly MontageStatus[];
}
