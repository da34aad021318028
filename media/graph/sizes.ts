// How much room the words on a diagram need. The heights are those of graph.css.
import type { Sizes } from '../../core/panel/graph/layout.js';
import type { Arrow, Box } from '../../core/panel/graph/sketches.js';
import { words } from '../words.js';

const WIDEST = 210;
/** What a node says while it plays can be longer than what it says at rest. */
const NARROWEST_NODE = 150;
const [HEAD, LINE] = [24, 15];
/** A box's padding, its weight, and the button that opens it. */
const [PADDING, WEIGHT, OPENER] = [16, 36, 18];

/** A guess, so that a layout does not wait for fonts. What it gets wrong ends in an ellipsis. */
const widthOf = (text: string, size: number): number =>
  Math.ceil([...text].reduce((sum, sign) => sum + (sign > '\u2000' ? 1 : 0.62), 0) * size);

export const nameOf = ({ is, name }: Box): string =>
  is === 'output' ? words.graph.output : is === 'any' ? words.graph.anyState : name;

/** What a box says under its name while it is at rest. */
export function lineOf({ is, kind, line }: Box): string | undefined {
  if (is === 'missing') return words.graph.missing;
  return kind === undefined ? line : [kind, line].filter(Boolean).join(' · ');
}

export function linesOf({ when, frames, inertial }: NonNullable<Arrow['transition']>): [when: string, how: string] {
  const how = [frames !== undefined && words.frames(frames), inertial && words.graph.inertial];
  return [when ?? words.graph.whenEnded, how.filter(Boolean).join(' · ')];
}

export const SIZES: Sizes = {
  box(box) {
    const [line, samples = []] = [lineOf(box), box.samples];
    const isPlain = box.is === 'output' || box.is === 'any';
    const head =
      widthOf(nameOf(box), 12) + (isPlain ? 8 : WEIGHT) + (box.opens ? OPENER : 0) + (box.isInitial ? 12 : 0);
    const widths = [head, widthOf(line ?? '', 10), ...samples.map((name) => widthOf(name, 10) + 2 * WEIGHT)];
    const lines = samples.length + (line === undefined ? 0 : 1);
    return {
      width: Math.min(WIDEST, Math.max(Math.max(...widths) + PADDING, box.is === 'node' ? NARROWEST_NODE : 0)),
      height: HEAD + lines * LINE + (lines ? 3 : 0),
    };
  },
  label({ transition }) {
    if (!transition) return undefined;
    const lines = linesOf(transition).filter(Boolean);
    const width = Math.min(WIDEST, Math.max(...lines.map((line) => widthOf(line, 10))) + 12);
    return { width, height: lines.length * 13 + 4 };
  },
};
