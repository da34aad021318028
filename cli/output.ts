import widthOf from 'string-width';

export type Cell = string | number;

/** A writer's text must not be able to steer the terminal. */
export const plain = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export function printLines(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  if (lines.length > 0) stream.write(`${lines.map(plain).join('\n')}\n`);
}

export function printError(message: string): void {
  printLines(`juben：${message}`.split('\n'), process.stderr);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value, undefined, process.stdout.isTTY ? 2 : 0)}\n`);
}

export const seconds = (ms: number): string => (ms / 1000).toFixed(3);

/** Lines whose columns line up under Chinese too. A column of numbers is set to the right. */
export function table(head: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  // Measuring is slow, and a long table repeats its cells.
  const measured = new Map<string, number>();
  const width = (cell: string): number => {
    if (/^[ -~]*$/.test(cell)) return cell.length;
    if (!measured.has(cell)) measured.set(cell, widthOf(cell));
    return measured.get(cell) ?? 0;
  };
  const texts = [head, ...rows].map((row) => row.map((cell) => plain(`${cell}`)));
  const columns = head.map((_, i) => ({
    width: texts.reduce((most, row) => Math.max(most, width(row[i] ?? '')), 0),
    isNumeric: rows.length > 0 && rows.every((row) => /^[\d.]*$/.test(`${row[i] ?? ''}`)),
  }));
  return texts.map((row) =>
    columns
      .map((column, i) => {
        const cell = row[i] ?? '';
        const padding = ' '.repeat(column.width - width(cell));
        return column.isNumeric ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}
