// A file has no line to mark, so its faults are told where a script first names its actor.
import type { Analysis } from '../build/analysis.js';
import type { Problem } from '../diagnostics/problem.js';
import { inFile } from '../syntax/script.js';
import type { Fault } from './artwork.js';

/** The rest are in the list of assets and in `juben check`. */
const MOST_PER_ACTOR = 5;

export function withFaults(analysis: Analysis, faults: readonly Fault[]): Analysis {
  if (faults.length === 0) return analysis;
  const told = new Set<string>();
  const added = analysis.symbols.flatMap(({ type, name, asset, kind, clause, entity }): Problem[] => {
    if (type !== 'actor') return [];
    // A fault of a whole folder has no name, and may be why any stand-in is one.
    const names = asset === undefined ? (kind === '替身' ? [name, ''] : []) : [asset];
    const untold = names.filter((one) => !told.has(one));
    for (const one of untold) told.add(one);
    const { start, end } = inFile(clause, entity);
    return faults
      .filter((fault) => untold.includes(fault.name))
      .slice(0, MOST_PER_ACTOR)
      .map(({ problem }) => ({ ...problem, start, end }));
  });
  return { ...analysis, problems: [...analysis.problems, ...added].sort((a, b) => a.start - b.start) };
}
