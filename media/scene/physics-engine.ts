import { signal } from '@preact/signals';
import type { PhysicsEngine } from '../../core/physics/interfaces.js';

/** The physics engine, once a film has needed it. */
export const physics = signal<PhysicsEngine | undefined>(undefined);

let loading: Promise<void> | undefined;
let failures = 0;

async function load(): Promise<void> {
  // A browser remembers a module that failed under its address.
  const address = `${document.body.dataset.base ?? ''}/physics.mjs${failures > 0 ? `?attempt=${failures}` : ''}`;
  try {
    const module = (await import(
      new URL(address, document.baseURI).href
    )) as typeof import('../../core/physics/load.js');
    physics.value = await module.loadPhysics();
  } catch (error) {
    // The next film tries again.
    loading = undefined;
    failures++;
    throw error;
  }
}

export const requestPhysics = (): Promise<void> => (loading ??= load());
