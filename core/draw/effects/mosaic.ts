import type { Vector } from '../../project/catalogue.js';
import type { Matrix } from '../../scene/matrix.js';
import { cropped } from '../area.js';
import type { Layer } from '../layer.js';
import { transformBox } from '../placing.js';
import { cellsOf, extended, shrunk } from './resampling.js';
import { longestOf, type EffectOf, type Workspace } from './workspace.js';

/** Canvases round differently where a block's edge runs through the middle of a pixel. */
const NUDGE = 0.01;

export function blockOf({ blockSize }: EffectOf<'马赛克'>, space: Workspace): Vector {
  const side = (scale: number): number => Math.max(1, Math.min(blockSize * scale, longestOf(space)));
  return [side(space.scale[0]), side(space.scale[1])];
}

/** The grid starts at the frame's top left corner, so it stands still while actors move through it. */
export function mosaic(layer: Layer, effect: EffectOf<'马赛克'>, space: Workspace): Layer {
  const { layers, bounds } = space;
  const block = blockOf(effect, space);
  if (!(Math.max(...block) > 1)) return layer;
  const small = shrunk(layers, layer, block, bounds);
  const matrix: Matrix = [block[0], 0, 0, block[1], NUDGE, NUDGE];
  const area = cropped(transformBox(matrix, small.area), bounds);
  // The margin keeps the image's own edge, which a canvas would soften, away from the outer blocks.
  const wide = layers.replace(small, extended(layers, small, 1, cellsOf(bounds, block)));
  return layers.replace(wide, layers.copy(wide, area, { matrix, smooth: false }));
}
