import { flood, lay, type Layer } from '../layer.js';
import type { EffectOf, Workspace } from './workspace.js';

/** This takes the faintest colour to its full strength. */
const BRIGHTEST = 255;

/** Multiplies the colours by 亮度, as far as the shape is opaque, or with 反转 as far as it is not. */
export function mask(layer: Layer, { shape, reversed, brightness }: EffectOf<'遮罩'>, space: Workspace): Layer {
  if (brightness === 1) return layer;
  const { layers } = space;
  const matte = layers.take(layer.area);
  space.paintShape(matte.context, shape);
  flood(matte, '#000000', reversed ? 'source-out' : 'source-in');
  const result = layers.copy(layer);
  if (brightness < 1) lay(result.context, matte, { blend: 'source-atop', opacity: 1 - brightness });
  else {
    const filter = `brightness(${Math.min(brightness, BRIGHTEST).toFixed(4)})`;
    const bright = layers.copy(layer, layer.area, { filter });
    lay(bright.context, matte, { blend: 'destination-in' });
    lay(result.context, matte, { blend: 'destination-out' });
    lay(result.context, bright, { blend: 'lighter' });
    layers.release(bright);
  }
  layers.release(matte);
  return result;
}
