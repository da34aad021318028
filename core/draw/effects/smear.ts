// The streak of one picture that moves as one.
import type { Box, Vector } from '../../project/catalogue.js';
import { IDENTITY, invert, multiply, transformPoint, type Matrix } from '../../scene/matrix.js';
import { between, bottomOf, covers, cropped, grown, joined, rightOf } from '../area.js';
import { lay, mixed, type Layer, type Layers } from '../layer.js';
import { transformBox, within } from '../placing.js';
import { blur } from './blur.js';
import { carried, mapped, topSpeedOf, type Flow } from './flow.js';
import { cellsOf, extended, scaled, shrunk } from './resampling.js';
import { longestOf, type EffectOf, type Workspace } from './workspace.js';

type MotionBlur = EffectOf<'运动模糊'>;

/** Up to this Tile大小 a streak keeps every pixel. Larger tiles make it coarser in proportion. */
const FINEST_TILE = 16;
/** A streak that is shorter than this many pixels cannot be seen. */
const SHORTEST = 0.1;

export const longestStreak = ({ maxRadius }: MotionBlur, space: Workspace): number =>
  Math.min(maxRadius * space.scale[0], longestOf(space) / 2);

/** How many frames of a flow are smeared, and how many pixels that reaches each way. Undefined for what stays sharp. */
export function exposureOf(
  flow: Flow,
  area: Box,
  effect: MotionBlur,
  space: Workspace,
): { frames: number; radius: number } | undefined {
  const speed = topSpeedOf(flow, area);
  if (speed < effect.minSpeed * space.scale[0]) return undefined;
  const fullTurn = (2 * Math.PI) / Math.max(...flow.slice(0, 4).map(Math.abs));
  const frames = Math.min(effect.frames, (2 * longestStreak(effect, space)) / speed, fullTurn);
  const radius = (frames * speed) / 2;
  return radius > SHORTEST ? { frames, radius } : undefined;
}

/**
 * The average of `count` copies, each a step further on. Doubling what there is so far takes a few passes instead of
 * one for each copy, and adds no share so small that a byte would lose it.
 */
function averaged(layers: Layers, layer: Layer, count: number, after: (steps: number) => Matrix, limit: Box): Layer {
  if (count <= 1) return layer;
  const even = count % 2 === 0;
  const done = even ? count / 2 : count - 1;
  const sum = averaged(layers, layer, done, after, limit);
  const [more, matrix] = [even ? sum : layer, after(done)];
  const area = cropped(joined(sum.area, grown(transformBox(matrix, more.area), 1)), limit);
  const next = mixed(layers, area, sum, more, 1 - done / count, matrix);
  return sum === layer ? next : layers.replace(sum, next);
}

/** Where along a row of pixels the flow is slower than a speed. */
function slowStretchOf(flow: Flow, y: number, speed: number): Vector {
  const [x0, y0] = transformPoint(flow, [0, y]);
  const [a, b, c] = [flow[0] ** 2 + flow[1] ** 2, flow[0] * x0 + flow[1] * y0, x0 ** 2 + y0 ** 2 - speed ** 2];
  if (a < 1e-18) return c < 0 ? [-Infinity, Infinity] : [0, 0];
  const root = Math.sqrt(Math.max(0, b * b - a * c));
  return [(-b - root) / a, (-b + root) / a];
}

/** Puts back the tiles in which nothing is fast enough, such as a wheel's hub or the middle of a zoom. */
function keepSlowTiles(streak: Layer, sharp: Layer, flow: Flow, effect: MotionBlur, { scale }: Workspace): void {
  const { context, area } = streak;
  const [tile, speed] = [Math.max(1, effect.tileSize * scale[0]), effect.minSpeed * scale[0]];
  const rows: Box[] = [];
  for (let row = Math.floor(area.y / tile); row * tile < bottomOf(area); row++) {
    const [upper, lower] = [slowStretchOf(flow, row * tile, speed), slowStretchOf(flow, (row + 1) * tile, speed)];
    const left = Math.max(area.x, Math.ceil(Math.max(upper[0], lower[0]) / tile) * tile);
    const right = Math.min(rightOf(area), Math.floor(Math.min(upper[1], lower[1]) / tile) * tile);
    if (left < right)
      rows.push(between(Math.round(left), Math.round(row * tile), Math.round(right), Math.round((row + 1) * tile)));
  }
  if (rows.length === 0) return;
  within(context, IDENTITY, () => {
    context.beginPath();
    for (const { x, y, width, height } of rows) context.rect(x, y, width, height);
    context.clip();
    context.clearRect(area.x, area.y, area.width, area.height);
    lay(context, sharp);
  });
}

export function smear(layer: Layer, flow: Flow, effect: MotionBlur, space: Workspace, shown: Box): Layer {
  const { layers, bounds } = space;
  const exposure = exposureOf(flow, layer.area, effect, space);
  if (!exposure) return layer;
  const count = Math.max(1, Math.round(effect.samples));
  const factor = Math.max(1, (effect.tileSize * Math.min(1, space.scale[0])) / FINEST_TILE);
  const cell: Vector = [factor, factor];
  const margin = Math.ceil(exposure.radius / factor) + 2;
  const small = factor > 1 ? shrunk(layers, layer, cell, bounds) : layer;
  const touchesEdge = !covers(grown(bounds, -1), layer.area);
  const wide = extended(layers, small, touchesEdge ? margin : 1, cellsOf(bounds, cell));
  if (small !== layer) layers.release(small);

  const smallFlow = mapped(flow, invert(scaled(cell)));
  const after = (steps: number): Matrix => carried(smallFlow, (steps * exposure.frames) / count);
  const sum = layers.replace(wide, averaged(layers, wide, count, after, grown(cellsOf(shown, cell), margin)));
  const matrix = multiply(scaled(cell), after((1 - count) / 2));
  const area = cropped(joined(layer.area, transformBox(matrix, sum.area)), shown);
  let streak = layers.replace(sum, layers.copy(sum, area, { matrix }));
  streak = layers.replace(streak, blur(streak, effect.softness, { ...space, bounds: shown }));
  keepSlowTiles(streak, layer, flow, effect, space);
  return streak;
}
