import type { CreateLayer, DrawContext, Drawing } from './context.js';
import { matrixOf, transformBox } from './placing.js';

/**
 * Paints a drawing as one translucent picture. Painted stroke by stroke, its hidden parts would show through.
 * Only the pixels that it can reach are worked on, so that a crowd which is fading or out of view stays cheap.
 */
export function paintFaded(context: DrawContext, drawing: Drawing, opacity: number, createLayer?: CreateLayer): void {
  const [a, b, c, d, e, f] = matrixOf(context);
  const reach = transformBox([a, b, c, d, e, f], drawing.reach);
  const [left, top] = [Math.max(0, Math.floor(reach.x)), Math.max(0, Math.floor(reach.y))];
  const width = Math.min(context.canvas.width, Math.ceil(reach.x + reach.width)) - left;
  const height = Math.min(context.canvas.height, Math.ceil(reach.y + reach.height)) - top;
  if (!(width > 0 && height > 0)) return;

  context.globalAlpha *= opacity;
  if (opacity >= 1 || !createLayer) {
    drawing.paint(context);
    return;
  }

  const layer = createLayer(width, height);
  layer.setTransform(a, b, c, d, e - left, f - top);
  drawing.paint(layer);
  context.setTransform(1, 0, 0, 1, 0, 0);
  context.drawImage(layer.canvas, left, top, width, height);
}
