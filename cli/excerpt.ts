// A line of source with a marker under part of it, lined up in a terminal's columns.
import widthOf from 'string-width';

/** In UTF-16 units, on each side of the marker. No terminal is wide enough to show more. */
const REACH = 400;
const MIN_COLUMNS = 20;
const CUT = '...';

const graphemes = new Intl.Segmenter();

interface Cell {
  readonly text: string;
  readonly width: number;
  readonly marked: boolean;
}

/** Characters that would steer the terminal, or turn the line round, are shown and not obeyed. */
function shown(grapheme: string): string {
  if (grapheme === '\t') return '    ';
  return grapheme.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\uFFFD');
}

function cellsOf(line: string, start: number, end: number): Cell[] {
  const from = Math.max(0, start - REACH);
  const cells = [...graphemes.segment(line.slice(from, start + REACH))].map(({ segment, index }): Cell => {
    const text = shown(segment);
    const marked = from + index + segment.length > start && from + index < Math.max(end, start + 1);
    return { text, width: widthOf(text), marked };
  });
  // What is missing at the end of a line is marked just past it.
  return start >= line.length ? [...cells, { text: '', width: 1, marked: true }] : cells;
}

const widthOfAll = (cells: readonly Cell[]): number => cells.reduce((sum, { width }) => sum + width, 0);

/** How many cells fit, from the first on. */
function fitting(cells: readonly Cell[], columns: number): number {
  let used = 0;
  const over = cells.findIndex(({ width }) => (used += width) > columns);
  return over < 0 ? cells.length : over;
}

/** The line and its marker, each at most `columns` wide. A longer line is cut round the marker's start. */
export function excerpt(line: string, start: number, end: number, columns: number): [text: string, marker: string] {
  const cells = cellsOf(line, start, end);
  const first = cells.findIndex(({ marked }) => marked);
  const width = Math.max(columns, MIN_COLUMNS);
  const room = widthOfAll(cells) <= width && line.length <= REACH ? width : width - 2 * CUT.length;
  const lead = Math.max(room / 3, room - widthOfAll(cells.slice(first)));
  const from = first - fitting(cells.slice(0, first).reverse(), lead);
  const to = from + fitting(cells.slice(from), room);
  const head = from > 0 || start > REACH ? CUT : '';
  const tail = to < cells.length || line.length > start + REACH ? CUT : '';
  const visible = cells.slice(from, to);
  const indent = head.length + widthOfAll(cells.slice(from, first));
  const length = Math.max(1, widthOfAll(visible.filter(({ marked }) => marked)));
  return [head + visible.map(({ text }) => text).join('') + tail, ' '.repeat(indent) + '^'.repeat(length)];
}
