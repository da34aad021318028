import type { Box, Vector } from '../../project/catalogue.js';
import { IDENTITY, invert, multiply, type Matrix } from '../../scene/matrix.js';
import type { Effect } from '../../scene/scene.js';
import { cropped, grown, joined, NOWHERE } from '../area.js';
import { flood, lay, type Layer } from '../layer.js';
import { Pen } from '../pen.js';
import { transformBox, within } from '../placing.js';
import { cellsOf, extended, scaled, shrunk } from './resampling.js';
import { longestOf, type EffectOf, type Workspace } from './workspace.js';

/** Stretched further than this, one pixel fills any frame. */
const MOST = 1e4;

export function stretchOf({ scale, centre }: EffectOf<'变形'>, { frame }: Workspace): Matrix {
  const limited = (value: number): number => Math.max(-MOST, Math.min(value, MOST));
  const [x, y] = [limited(scale[0]), limited(scale[1])];
  return [x, 0, 0, y, centre[0] * frame.width * (1 - x), centre[1] * frame.height * (1 - y)];
}

/** Where a list of effects moves the picture to. A faint 变形 leaves most of the picture where it was. */
export const displacementOf = (effects: readonly Effect[], space: Workspace): Matrix =>
  effects.reduce(
    (sum, effect) => (effect.form === '变形' && effect.opacity >= 0.5 ? multiply(stretchOf(effect, space), sum) : sum),
    IDENTITY,
  );

/** A group that is squeezed brings into the frame what lay outside it, so that has to be drawn too. */
export function boundsBefore(effects: readonly Effect[], space: Workspace): Box {
  const limit = grown(space.frame, longestOf(space) / 2);
  return effects.reduceRight(
    (box, effect) =>
      effect.form === '变形' ? joined(box, cropped(transformBox(invert(stretchOf(effect, space)), box), limit)) : box,
    space.bounds,
  );
}

export function stretch(layer: Layer, effect: EffectOf<'变形'>, space: Workspace): Layer {
  const { layers, bounds, grounded } = space;
  const matrix = stretchOf(effect, space);
  if (matrix[0] === 1 && matrix[3] === 1) return layer;
  const target = transformBox(matrix, layer.area);
  const flat = !(Math.min(target.width, target.height) > 0.01);
  const result = layers.take(grounded ? bounds : flat ? NOWHERE : cropped(target, bounds));
  if (grounded) flood(result, '#000000');
  if (flat) return result;

  // Interpolation skips pixels below half the size, so the picture is averaged down first.
  const factorOf = (scale: number): number => 2 ** Math.max(0, Math.floor(-Math.log2(Math.abs(scale))));
  const cell: Vector = [factorOf(matrix[0]), factorOf(matrix[3])];
  const small = Math.max(...cell) > 1 ? shrunk(layers, layer, cell, bounds) : layer;
  const wide = extended(layers, small, 1, cellsOf(bounds, cell));
  within(result.context, IDENTITY, () => {
    new Pen(result.context).box(target).clip();
    lay(result.context, wide, { matrix: multiply(matrix, scaled(cell)) });
  });
  layers.release(wide, ...(small === layer ? [] : [small]));
  return result;
}
