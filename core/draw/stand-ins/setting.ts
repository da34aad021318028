/** What a stand-in needs to know of the scene around it. */
export interface Setting {
  readonly atMs: number;
  /** Stand-ins are painted as if the frame's shorter side were 1080, and then scaled by this. */
  readonly unit: number;
}
