// Names stand in a column on each side of the character, as in an anatomical chart, so that none covers another.
import type { Box, Vector } from '../../project/catalogue.js';
import { textBox } from '../../scene/bounds.js';

export interface Named {
  readonly name: string;
  readonly at: Vector;
  /** How wide its label is. */
  readonly width: number;
  /** The lightest are left out when the columns are full. */
  readonly weight: number;
}

export interface Callout {
  readonly name: string;
  readonly box: Box;
  /** Where its line leaves the label. */
  readonly from: Vector;
}

/** In pixels. A longer name is cut short. */
export const LABEL = { fontSize: 11, padding: 6, widest: 130 } as const;

const CALLOUT_HEIGHT = 18;
const ROW = CALLOUT_HEIGHT + 3;
const MARGIN = 6;
const GAP = 22;
/** More lines than this hide the character. */
const MOST_ROWS = 16;

/** About how much room a column of these names needs beside the character. */
export function marginFor(names: readonly string[]): number {
  const widths = names.map((name) => textBox(name, LABEL.fontSize, LABEL.padding).width);
  return MARGIN + Math.min(LABEL.widest, Math.max(0, ...widths));
}

/** Each row as near to its wish as the others allow: rows that would overlap are centred together. */
function spread(wishes: readonly number[], least: number, most: number): number[] {
  const runs: { sum: number; count: number; top: number }[] = [];
  for (const wish of wishes) {
    const run = { sum: wish, count: 1, top: 0 };
    for (;;) {
      const span = (run.count - 1) * ROW;
      run.top = Math.max(least, Math.min(most - span, run.sum / run.count - span / 2));
      const above = runs.at(-1);
      if (!above || above.top + above.count * ROW <= run.top) break;
      run.sum += above.sum;
      run.count += above.count;
      runs.pop();
    }
    runs.push(run);
  }
  return runs.flatMap(({ top, count }) => Array.from({ length: count }, (_, i) => top + i * ROW));
}

/** Two lines that cross are shorter swapped, so swapping while that helps leaves none crossed. */
function untangle(column: Named[], x: number, rows: readonly number[]): void {
  const length = ({ at }: Named, row: number): number => Math.hypot(at[0] - x, at[1] - (rows[row] ?? 0));
  for (let swapped = true; swapped;) {
    swapped = false;
    for (let i = 0; i < column.length; i++) {
      for (let j = 0; j < i; j++) {
        const [one, other] = [column[i] as Named, column[j] as Named];
        if (length(one, j) + length(other, i) > length(one, i) + length(other, j) - 1e-6) continue;
        [column[i], column[j]] = [other, one];
        swapped = true;
      }
    }
  }
}

/** `figure` is what the character covers on a screen of that size. Points that are off the screen get no label. */
export function calloutsOf(named: readonly Named[], figure: Box, [width, height]: Vector): Callout[] {
  const fitting = Math.max(0, Math.min(MOST_ROWS, Math.floor((height - 2 * MARGIN) / ROW)));
  const kept = named
    .filter(({ at: [x, y] }) => x >= 0 && x <= width && y >= 0 && y <= height)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 2 * fitting)
    .sort((a, b) => a.at[0] - b.at[0]);
  const half = Math.ceil(kept.length / 2);
  const columns = [kept.slice(0, half), kept.slice(half)];
  const widestOf = (column: readonly Named[]): number => Math.max(0, ...column.map((each) => each.width));
  return columns.flatMap((column, side) => {
    const [own, other] = [widestOf(column), widestOf(columns[1 - side] ?? [])];
    // Where the character is panned to one side, its column there stops short of the other.
    const x =
      side === 0
        ? Math.min(Math.max(figure.x - GAP, MARGIN + own), width - 3 * MARGIN - other)
        : Math.max(Math.min(figure.x + figure.width + GAP, width - MARGIN - own), 3 * MARGIN + other);
    column.sort((a, b) => a.at[1] - b.at[1]);
    const wishes = column.map(({ at }) => at[1]);
    const rows = spread(wishes, MARGIN + ROW / 2, height - MARGIN - ROW / 2);
    untangle(column, x, rows);
    return column.map(({ name, width }, i): Callout => {
      const y = Math.round(rows[i] ?? 0);
      const box = { x: side === 0 ? x - width : x, y: y - CALLOUT_HEIGHT / 2, width, height: CALLOUT_HEIGHT };
      return { name, box, from: [x, y] };
    });
  });
}
