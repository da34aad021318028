// Layers at a lower resolution, and beyond their edges.
import type { Box, Vector } from '../../project/catalogue.js';
import { IDENTITY, type Matrix } from '../../scene/matrix.js';
import { between, bottomOf, isEmpty, NOWHERE, rightOf } from '../area.js';
import { lay, type Layer, type Layers } from '../layer.js';
import { within } from '../placing.js';

export const scaled = ([x, y]: Vector): Matrix => [x, 0, 0, y, 0, 0];

/** Along one axis, `count` equal cells from number `first` on, and the pixels that they take. */
interface Span {
  readonly first: number;
  readonly count: number;
  readonly from: number;
  readonly length: number;
}

/** A cell that the bounds cut short is a span of its own, so that it averages only what there is. */
function spansOf(from: number, to: number, least: number, most: number, cell: number): Span[] {
  const [first, end] = [Math.floor(from / cell), Math.ceil(to / cell - 1e-9)];
  const cuts = new Set([first]);
  if (first * cell < least) cuts.add(first + 1);
  if (end * cell > most + 1e-6) cuts.add(end - 1);
  const edges = [...cuts.add(end)].sort((a, b) => a - b);
  return edges.slice(1).map((next, index) => {
    const start = edges[index] ?? first;
    const length = Math.max(1, Math.min(most, next * cell) - Math.max(least, start * cell));
    return { first: start, count: next - start, from: Math.min(Math.max(least, start * cell), most - length), length };
  });
}

/** Interpolation averages faithfully only down to half the size, so this goes down by halves. */
function average(layers: Layers, layer: Layer, target: Layer, across: Span, down: Span): void {
  const samplesOf = ({ count, length }: Span): number =>
    count * 2 ** Math.max(0, Math.ceil(Math.log2(length / count) - 1e-9) - 1);
  let [width, height] = [samplesOf(across), samplesOf(down)];
  const [x, y] = [width / across.length, height / down.length];
  const matrix: Matrix = [x, 0, 0, y, -across.from * x, -down.from * y];
  let step = layers.copy(layer, { x: 0, y: 0, width, height }, { matrix });
  while (width > across.count || height > down.count) {
    const halving: Vector = [width > across.count ? 0.5 : 1, height > down.count ? 0.5 : 1];
    [width, height] = [width * halving[0], height * halving[1]];
    step = layers.replace(step, layers.copy(step, { x: 0, y: 0, width, height }, { matrix: scaled(halving) }));
  }
  lay(target.context, step, { matrix: [1, 0, 0, 1, across.first, down.first] });
  layers.release(step);
}

/** The cells that a box touches, on the grid that starts at the origin. */
export const cellsOf = (box: Box, [width, height]: Vector): Box =>
  between(
    Math.floor(box.x / width),
    Math.floor(box.y / height),
    Math.ceil(rightOf(box) / width - 1e-9),
    Math.ceil(bottomOf(box) / height - 1e-9),
  );

/** A new layer with one pixel for each cell: the average of the cell's pixels. A cell is at least one pixel. */
export function shrunk(layers: Layers, layer: Layer, cell: Vector, bounds: Box): Layer {
  const { area } = layer;
  if (isEmpty(area)) return layers.take(NOWHERE);
  const small = layers.take(cellsOf(area, cell));
  for (const across of spansOf(area.x, rightOf(area), bounds.x, rightOf(bounds), cell[0]))
    for (const down of spansOf(area.y, bottomOf(area), bounds.y, bottomOf(bounds), cell[1]))
      average(layers, layer, small, across, down);
  return small;
}

type Strip = readonly [source: number, thickness: number, target: number, length: number];

function stripsOf(from: number, length: number, least: number, most: number, margin: number): Strip[] {
  const strips: Strip[] = [[0, length, from, length]];
  if (from <= least) strips.push([0, 1, from - margin, margin]);
  if (from + length >= most) strips.push([length - 1, 1, from + length, margin]);
  return strips;
}

/** A new, larger layer. Where the picture touches the bounds its last pixels are repeated, so that no dark creeps in. */
export function extended(layers: Layers, layer: Layer, margin: number, bounds: Box): Layer {
  const { x, y, width, height } = layer.area;
  const larger = layers.take(between(x - margin, y - margin, x + width + margin, y + height + margin));
  const { context } = larger;
  within(context, IDENTITY, () => {
    context.imageSmoothingEnabled = false;
    for (const [left, across, toX, toWidth] of stripsOf(x, width, bounds.x, rightOf(bounds), margin))
      for (const [top, down, toY, toHeight] of stripsOf(y, height, bounds.y, bottomOf(bounds), margin))
        context.drawImage(layer.context.canvas, left, top, across, down, toX, toY, toWidth, toHeight);
  });
  return larger;
}
