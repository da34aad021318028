// The lines that are playing at one time.
import { occurrencesIn } from './lanes.js';
import type { ScriptPreview } from './preview.js';
import { toneOf, type Row } from './rows.js';

const MOST_LINES = 40;

/** The clips under way, and what has happened at once since the frame before. A block is stood for by what runs in it. */
export function linesAt({ film, sources }: ScriptPreview, rows: readonly Row[], atMs: number): number[] {
  const stretch = { fromMs: atMs - 1000 / film.fps + 1e-6, toMs: atMs + 1e-6, grainMs: 0 };
  const lines = new Set<number>();
  for (const lane of rows.flatMap(({ lanes, marks }) => [...lanes, ...marks])) {
    for (const { clip, startMs, endMs } of occurrencesIn(lane, stretch)) {
      const isBand = endMs > startMs && (toneOf(clip) === 'shot' || toneOf(clip) === 'flow');
      if (!isBand && (endMs > stretch.toMs || endMs === startMs)) lines.add(sources[clip.source]?.[0] ?? 0);
    }
    if (lines.size >= MOST_LINES) break;
  }
  return [...lines].sort((a, b) => a - b);
}
