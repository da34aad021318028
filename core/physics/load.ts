import type { PhysicsEngine } from './interfaces.js';

let loading: Promise<PhysicsEngine> | undefined;

/** The engine is large, so it is fetched and compiled only when a film first needs it. A failed load is tried again. */
export function loadPhysics(): Promise<PhysicsEngine> {
  return (loading ??= import('./rapier/engine.js')
    .then(({ startEngine }) => startEngine())
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
