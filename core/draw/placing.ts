import type { Box, Vector } from '../project/catalogue.js';
import { boxAround, cornersOf } from '../scene/bounds.js';
import { invert, transformPoint, type Matrix } from '../scene/matrix.js';
import type { DrawContext } from './context.js';

/** Paints in other coordinates, and leaves the context as it was. */
export function within(context: DrawContext, matrix: Matrix, paint: () => void): void {
  const [a, b, c, d] = matrix;
  // A canvas ignores a transform that is not finite, and would paint at the wrong place.
  if (!matrix.every(Number.isFinite) || a * d === b * c) return;
  context.save();
  try {
    context.transform(...matrix);
    paint();
  } finally {
    context.restore();
  }
}

export const movedTo = ([x, y]: Vector, scale = 1): Matrix => [scale, 0, 0, scale, x, y];

/** From a frame, whose origin is its centre, to the pixels that it fills. */
export function frameToPixels(frame: Vector, [width, height]: Vector): Matrix {
  return [width / frame[0], 0, 0, height / frame[1], width / 2, height / 2];
}

/** From the coordinates that are being painted in to the canvas's pixels. */
export function matrixOf(context: DrawContext): Matrix {
  const { a, b, c, d, e, f } = context.getTransform();
  return [a, b, c, d, e, f];
}

export const transformBox = (matrix: Matrix, box: Box): Box =>
  boxAround(cornersOf(box).map((corner) => transformPoint(matrix, corner)));

/** A box that covers the whole canvas, in the coordinates that are being painted in. */
export function visibleBox(context: DrawContext): Box {
  const { width, height } = context.canvas;
  return transformBox(invert(matrixOf(context)), { x: 0, y: 0, width, height });
}
