import type { Fix, Problem } from '../../core/diagnostics/problem.js';
import type { Edit } from '../../core/text/span.js';

/** Counts in half characters, so that two insertions at one place clash, and edits that only touch do not. */
const placesOf = ({ start, end }: Edit): [number, number] =>
  start === end ? [2 * start, 2 * start + 1] : [2 * start + 1, 2 * end];

/** The clear fixes that can be made together. Of two that overlap, the first is taken. */
export function compatibleFixes(problems: readonly Problem[], textLength: number): Fix[] {
  const taken = new Uint8Array(2 * textLength + 1);
  return problems.flatMap(({ fixes }) => {
    const fix = fixes.find(({ preferred }) => preferred);
    if (!fix || fix.edits.some((edit) => taken.subarray(...placesOf(edit)).includes(1))) return [];
    for (const edit of fix.edits) taken.fill(1, ...placesOf(edit));
    return [fix];
  });
}
