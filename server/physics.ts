import type { Film } from '../core/film/film.js';
import type { PhysicsEngine } from '../core/physics/interfaces.js';

/** Most films simulate nothing, so the engine is loaded on first use. In a bundle the import names a file beside it. */
export async function physicsFor(film: Film): Promise<PhysicsEngine | undefined> {
  return film.simulates ? (await import('../core/physics/load.js')).loadPhysics() : undefined;
}
