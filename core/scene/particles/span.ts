// How far in time and space a particle file reaches.
import type { ParticleFile } from '../../particles/data.js';
import { Effect } from '../../particles/effect.js';

const rulers = new WeakMap<ParticleFile, Effect>();

/** When the last particle is gone, if emission stops after `lastsMs`. A loop that is not stopped has no end. */
export function lengthMsOf(file: ParticleFile, lastsMs?: number): number {
  const effect = rulers.get(file) ?? new Effect(file);
  rulers.set(file, effect);
  return 1000 * effect.endOf(lastsMs === undefined ? undefined : lastsMs / 1000);
}

/** Whether any of its particles stay on the stage where they were born. */
export const leavesWake = (file: ParticleFile | undefined): file is ParticleFile =>
  file?.systems.some(({ visible, space }) => visible && space === 'stage') ?? false;
