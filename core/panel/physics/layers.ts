// The switches of the debug view.

export const LAYERS = ['colliders', 'boxes', 'contacts', 'joints', 'rays', 'bones'] as const;

export type Layer = (typeof LAYERS)[number];

/** With every layer on, a ragdoll disappears under its marks. */
export const FIRST_LAYERS: readonly Layer[] = ['colliders', 'contacts', 'rays', 'bones'];

export interface PhysicsMemory {
  readonly open: boolean;
  readonly layers: readonly Layer[];
}

/** What each layer tells apart by colour. */
export const LEGEND = {
  colliders: ['dynamic', 'asleep', 'kinematic', 'static'],
  boxes: ['box'],
  contacts: ['contact'],
  joints: ['joint'],
  rays: ['hit', 'miss'],
  bones: ['animation', 'both', 'physics'],
} as const satisfies Record<Layer, readonly string[]>;

export type Ink = (typeof LEGEND)[Layer][number];
