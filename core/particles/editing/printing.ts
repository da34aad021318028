// New values, laid out as a person would write them, in the document's own indentation and line ends.

export interface Layout {
  readonly lineEnd: string;
  readonly unit: string;
}

const WIDTH = 100;

export const layoutOf = (text: string): Layout => ({
  lineEnd: text.includes('\r\n') ? '\r\n' : '\n',
  unit: /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? '  ',
});

export const lineStartAt = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;

export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStartAt(text, offset), offset))?.[0] ?? '';

/** Text whose later lines are measured from its first, as it stands on a line with that indentation. */
export const indented = (text: string, indent: string, { lineEnd }: Layout): string =>
  text.replace(
    /\n(?=(.?))/g,
    (_, next: string, at: number) => lineEnd + (next || at === text.length - 1 ? indent : ''),
  );

/** Drops the noise of arithmetic, as in 0.30000000000000004. */
export const tidy = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(12)));

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function printed(value: unknown, unit: string): string {
  if (typeof value === 'number') return JSON.stringify(tidy(value));
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((item) => printed(item, unit))
    : Object.entries(value).flatMap(([key, item]) =>
        item === undefined ? [] : [`${JSON.stringify(key)}: ${printed(item, unit)}`],
      );
  const [open, close] = isList ? ['[', ']'] : ['{', '}'];
  const line = parts.join(', ');
  if (line.length <= WIDTH && !line.includes('\n'))
    return isList || line === '' ? `${open}${line}${close}` : `${open} ${line} ${close}`;
  return `${open}${`\n${parts.join(',\n')}`.replaceAll('\n', `\n${unit}`)}\n${close}`;
}
