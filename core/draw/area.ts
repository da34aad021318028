// Boxes of pixels.
import type { Box } from '../project/catalogue.js';

export const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };

export const isEmpty = ({ width, height }: Box): boolean => !(width > 0 && height > 0);

export function between(left: number, top: number, right: number, bottom: number): Box {
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return isEmpty(box) ? NOWHERE : box;
}

export const rightOf = ({ x, width }: Box): number => x + width;
export const bottomOf = ({ y, height }: Box): number => y + height;

export const grown = (box: Box, margin: number): Box =>
  between(box.x - margin, box.y - margin, rightOf(box) + margin, bottomOf(box) + margin);

/** The whole pixels of `bounds` that a box touches. */
export const cropped = (box: Box, bounds: Box): Box =>
  between(
    Math.floor(Math.max(box.x, bounds.x)),
    Math.floor(Math.max(box.y, bounds.y)),
    Math.ceil(Math.min(rightOf(box), rightOf(bounds))),
    Math.ceil(Math.min(bottomOf(box), bottomOf(bounds))),
  );

export const shared = (one: Box, other: Box): Box =>
  between(
    Math.max(one.x, other.x),
    Math.max(one.y, other.y),
    Math.min(rightOf(one), rightOf(other)),
    Math.min(bottomOf(one), bottomOf(other)),
  );

export function joined(one: Box, other: Box): Box {
  if (isEmpty(one) || isEmpty(other)) return isEmpty(one) ? other : one;
  return between(
    Math.min(one.x, other.x),
    Math.min(one.y, other.y),
    Math.max(rightOf(one), rightOf(other)),
    Math.max(bottomOf(one), bottomOf(other)),
  );
}

export const covers = (outer: Box, inner: Box): boolean =>
  outer.x <= inner.x && outer.y <= inner.y && rightOf(outer) >= rightOf(inner) && bottomOf(outer) >= bottomOf(inner);
