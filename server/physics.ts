import type { Film } from '../core/film/film.js';
import type { PhysicsEngine } from '../core/physics/interfaces.js';

let loading: Promise<PhysicsEngine> | undefined;

/** Most films simulate nothing, so the engine is loaded on first use. In a bundle the import names a file beside it. */
export async function physicsFor(film: Film): Promise<PhysicsEngine | undefined> {
  if (!film.simulates) return undefined;
  try {
    return await (loading ??= import('../core/physics/load.js').then(({ loadPhysics }) => loadPhysics()));
  } catch (error) {
    // The next film tries again.
    loading = undefined;
    throw error;
  }
}
