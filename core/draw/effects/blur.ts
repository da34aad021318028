import type { Vector } from '../../project/catalogue.js';
import { cropped } from '../area.js';
import type { Layer } from '../layer.js';
import { transformBox } from '../placing.js';
import { cellsOf, extended, scaled, shrunk } from './resampling.js';
import { longestOf, type Workspace } from './workspace.js';

/** A wide blur is done on a smaller picture, as long as its deviation there is at least this many pixels. */
const LEAST_DEVIATION = 2;

const deviationOf = (radius: number, space: Workspace): number =>
  Math.min((radius * space.scale[0]) / 2, longestOf(space));

/** How many pixels a blur can carry a colour, with room for its resampling. */
export const spreadOfBlur = (radius: number, space: Workspace): number => 4 * deviationOf(radius, space) + 2;

/** A Gaussian blur, whose radius is two standard deviations. */
export function blur(layer: Layer, radius: number, space: Workspace): Layer {
  const { layers, bounds } = space;
  const deviation = deviationOf(radius, space);
  if (!(deviation > 0.1)) return layer;
  const factor = 2 ** Math.max(0, Math.floor(Math.log2(deviation / LEAST_DEVIATION)));
  const cell: Vector = [factor, factor];
  const small = factor > 1 ? shrunk(layers, layer, cell, bounds) : layer;
  const wide = extended(layers, small, Math.ceil((3 * deviation) / factor) + 1, cellsOf(bounds, cell));
  if (small !== layer) layers.release(small);
  const area = cropped(transformBox(scaled(cell), wide.area), bounds);
  const filter = `blur(${(deviation / factor).toFixed(3)}px)`;
  const soft = layers.replace(wide, layers.copy(wide, factor > 1 ? wide.area : area, { filter }));
  return factor > 1 ? layers.replace(soft, layers.copy(soft, area, { matrix: scaled(cell) })) : soft;
}
