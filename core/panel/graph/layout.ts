// Gives the boxes and arrows of a sketch their places, in CSS pixels.
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Arrow, Box, Sketch } from './sketches.js';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** By its top left corner. */
export type Frame = Point & Extent;

export interface Layout extends Extent {
  /** In the sketch's order. */
  readonly boxes: readonly Frame[];
  readonly arrows: readonly { readonly path: string; readonly label?: Frame }[];
}

/** What a box or an arrow says is the panel's business, as it follows the editor's language. */
export interface Sizes {
  box(box: Box): Extent;
  label(arrow: Arrow): Extent | undefined;
}

export type Direction = 'TB' | 'LR';

const MARGIN = 6;
/** Smaller text cannot be read, so a large diagram scrolls instead. */
const LEAST_FITTED_SCALE = 0.85;

const frameOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Frame>): Frame => ({
  x: Math.round(x - width / 2),
  y: Math.round(y - height / 2),
  width,
  height,
});

/** An SVG path that rounds each bend off between the middles of its two legs. */
function pathThrough(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const legs = points.map((point, i) => {
    const next = points[i + 1];
    if (i === 0 || !next) return `${i === 0 ? 'M' : 'L'}${at(point)}`;
    const middle = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
    return `Q${at(point)} ${at(middle)}`;
  });
  return legs.join('');
}

export function layOut({ boxes, arrows, machine }: Sketch, sizes: Sizes, rankdir: Direction): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  const ranksep = machine === undefined ? 22 : 30;
  graph.setGraph({ rankdir, ranksep, nodesep: 12, edgesep: 10, marginx: MARGIN, marginy: MARGIN });
  boxes.forEach((box, i) => graph.setNode(`b${i}`, { ...sizes.box(box) }));
  const edges = arrows.map((arrow, i) => {
    const edge: EdgeLabel = { ...sizes.label(arrow), labelpos: 'c' };
    const isLabelled = edge.width !== undefined;
    graph.setEdge(`b${arrow.from}`, `b${arrow.to}`, edge, `a${i}`);
    return { edge, isLabelled };
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    boxes: boxes.map((_, i) => frameOf(graph.node(`b${i}`))),
    arrows: edges.map(({ edge, isLabelled }) => ({
      path: pathThrough(edge.points ?? []),
      label: isLabelled ? frameOf(edge) : undefined,
    })),
  };
}

/** The layout that shows most of itself in a room, and at what scale. Scrolling down is better than across. */
export function fitted([down, across]: readonly [Layout, Layout], room: Extent): { layout: Layout; scale: number } {
  const scaleOf = ({ width, height }: Layout): number => Math.min(1, room.width / width, room.height / height);
  const fitsAcross = room.width / across.width >= LEAST_FITTED_SCALE;
  const chosen = fitsAcross && scaleOf(across) > scaleOf(down) ? across : down;
  return { layout: chosen, scale: Math.max(LEAST_FITTED_SCALE, scaleOf(chosen)) };
}
