/** How large a script may grow. Past each there is one error that names it. */
export const LIMITS = {
  bytes: 10 * 1024 * 1024,
  /** Blocks inside blocks, and calls inside calls. */
  depth: 100,
  clips: 1_000_000,
  /** Clauses run, and the actors that they go through, which bounds loops of commands that leave no clip. */
  steps: 8_000_000,
  actors: 10_000,
  durationMs: 6 * 60 * 60 * 1000,
  /** Past this many broken lines the file is taken for something that is no script. */
  brokenLines: 5_000,
} as const;
