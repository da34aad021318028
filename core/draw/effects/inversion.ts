import type { Layer } from '../layer.js';
import type { EffectOf, Workspace } from './workspace.js';

export function invertColours(layer: Layer, { reversed }: EffectOf<'颜色反转'>, { layers }: Workspace): Layer {
  return reversed ? layer : layers.copy(layer, layer.area, { filter: 'invert(1)' });
}
