// Which column each line belongs in. Columns mean something only beside each other, so lines move in whole sections.
import type { Block, Line, Script } from '../syntax/script.js';

const LEVEL = 4;

/** A sentence at the left margin, with all that is indented under it. Lines that must not move are left out. */
export type Section = ReadonlyMap<Line, number>;

interface Layout {
  readonly columns: Map<Line, number>;
  /** The lines that open a section. */
  readonly openers: Set<Line>;
  /** Each code block that has a line to itself is found by the line of its 动画代码. */
  readonly codeHeads: Set<Line>;
}

function lay({ sentences }: Block, column: number, layout: Layout): void {
  for (const sentence of sentences) {
    const clauses = sentence.flat();
    const first = clauses[0]?.line;
    if (!first) continue;
    if (column === 0 && first.reading.indent === 0 && !layout.columns.has(first)) layout.openers.add(first);
    for (const { line, block, code } of clauses) {
      // A writer who hangs a sentence's later lines under its first keeps that, one level deep.
      const own = layout.columns.get(line) ?? column + (line.reading.indent > first.reading.indent ? LEVEL : 0);
      layout.columns.set(line, own);
      if (code) layout.codeHeads.add(line);
      if (block) lay(block, own + LEVEL, layout);
    }
  }
}

function sectionOf(lines: readonly Line[], { columns, codeHeads }: Layout): Section {
  const section = new Map<Line, number>();
  let above: Line | undefined;
  let waiting: Line[] = [];
  const columnOf = (line: Line | undefined): number => (line && columns.get(line)) ?? 0;

  /** A comment goes with the line below it, unless it was written as the end of the block above. */
  function placeWaiting(below?: Line): void {
    for (const line of waiting) {
      const { indent } = line.reading;
      const trails = above && indent >= above.reading.indent && indent > (below?.reading.indent ?? 0);
      section.set(line, Math.max(columnOf(below), trails ? columnOf(above) : 0));
    }
    waiting = [];
  }

  for (const line of lines) {
    const { code, indent, shape } = line.reading;
    if (columns.has(line)) {
      placeWaiting(line);
      section.set(line, columnOf(line));
      above = line;
    } else if (code) {
      // The code's own lines never move, so its fence stays with them for as long as it lies under its head.
      if (above && codeHeads.has(above) && indent <= columnOf(above)) section.set(line, columnOf(above) + LEVEL);
    } else if (shape.clauses.length + shape.comments.length === 0) section.set(line, 0);
    else if (!/[\r\n]/.test(shape.text)) waiting.push(line);
  }
  placeWaiting();
  return section;
}

/** The sections that have no problem of syntax. In the others, what belongs to which block is a guess. */
export function soundSections({ lines, body, problems }: Script): Section[] {
  const layout: Layout = { columns: new Map(), openers: new Set(), codeHeads: new Set() };
  lay(body, 0, layout);
  const runs: Line[][] = [];
  for (const line of lines) {
    if (runs.length === 0 || layout.openers.has(line)) runs.push([]);
    runs.at(-1)?.push(line);
  }
  const faults = problems.map(({ start }) => start).sort((a, b) => b - a);
  return runs.flatMap((run, i) => {
    const end = runs[i + 1]?.[0]?.offset ?? Infinity;
    const count = faults.length;
    while ((faults.at(-1) ?? Infinity) < end) faults.pop();
    return faults.length === count ? [sectionOf(run, layout)] : [];
  });
}
