import type { ImageRef } from '../scene/scene.js';
import type { Layer, Layers } from './layer.js';

/** What a host lends for drawing. */
export interface Means {
  readonly layers: Layers;
  readonly image?: (ref: ImageRef) => unknown;
  /** The pixels of a canvas outside which its clip lets nothing through. A canvas does not tell. */
  readonly clipped?: Layer;
}
