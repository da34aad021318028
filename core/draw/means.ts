import type { ImageRef } from '../scene/scene.js';
import type { Layers } from './layer.js';

/** What a host lends for drawing. */
export interface Means {
  readonly layers: Layers;
  readonly image?: (ref: ImageRef) => unknown;
}
