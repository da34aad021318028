import type { Line, Script } from '../../../../core/syntax/script.js';

/** How many items at the start of a sorted list pass the test. */
function countLeading<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The place in `Script.lines` of the line that holds an offset. */
export const lineIndexAt = ({ lines }: Script, offset: number): number =>
  countLeading(lines, (line) => line.offset <= offset) - 1;

export const lineAtRow = ({ lines }: Script, row: number): Line | undefined =>
  lines[countLeading(lines, (line) => line.row <= row) - 1];

/** How many clauses start before an offset, which is also the index of the first that does not. */
export const clausesBefore = ({ clauses }: Script, offset: number): number =>
  countLeading(clauses, ({ line, read }) => line.offset + read.start < offset);
