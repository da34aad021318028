// The switches of the debug view.

export const LAYERS = ['colliders', 'boxes', 'contacts', 'joints', 'rays', 'bones'] as const;

export type Layer = (typeof LAYERS)[number];

/** Boxes lie on top of the colliders that they bound, so they start off. */
export const FIRST_LAYERS: readonly Layer[] = LAYERS.filter((layer) => layer !== 'boxes');

export interface PhysicsMemory {
  readonly open: boolean;
  readonly layers: readonly Layer[];
}
