// What completion can write in a JSON file, and how it is written.
import type { Field } from '../../core/json/format.js';

/** A key or a value that fits the place. */
export interface Offer {
  readonly value: unknown;
  /** What the list shows, where that is not the value. */
  readonly label?: string;
  /** Another word that it is found by. */
  readonly alias?: string;
  readonly detail?: string;
  readonly field?: Field;
  readonly about?: () => string;
  /** For a key: the value that it starts with. */
  readonly start?: unknown;
  /** Set on a whole node, which is laid out in lines and has a tab stop at each name and number. */
  readonly isTemplate?: boolean;
  /** Set where it should stay in the list whatever is typed. */
  readonly unfiltered?: boolean;
}

type Leaf = (value: unknown, key?: string) => string;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** With an `indent`, what holds objects has a line for each part, as has the outermost. */
export function layOut(value: unknown, indent?: string, leaf: Leaf = (each) => JSON.stringify(each)): string {
  const write = (part: unknown, depth: number, key?: string): string => {
    if (!isObject(part)) return leaf(part, key);
    const isList = Array.isArray(part);
    const parts = Object.entries(part).map(([name, each]) =>
      isList ? write(each, depth + 1) : `${JSON.stringify(name)}: ${write(each, depth + 1, name)}`,
    );
    const [open, close] = isList ? '[]' : '{}';
    const isTall =
      depth === 0 ||
      Object.values(part).some((each) => isObject(each) && !Array.isArray(each)) ||
      parts.some((each) => each.includes('\n'));
    if (parts.length === 0) return `${open}${close}`;
    if (indent === undefined || !isTall) return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
    const line = (level: number): string => `\n${indent.repeat(level)}`;
    return `${open}${parts.map((each) => line(depth + 1) + each).join(',')}${line(depth)}${close}`;
  };
  return write(value, 0);
}

export const asJson = (value: unknown): string => layOut(value);

export const escapeSnippet = (text: string): string => text.replace(/[$}\\]/g, '\\$&');

export function valueSnippet(value: unknown): string {
  const json = asJson(value);
  return /^(""|\[\]|\{\})$/.test(json) ? `${json.charAt(0)}$1${json.charAt(1)}` : `\${1:${escapeSnippet(json)}}`;
}

const stopAt = (value: unknown, stop: number): string =>
  typeof value === 'string'
    ? `"\${${stop}:${escapeSnippet(JSON.stringify(value).slice(1, -1))}}"`
    : `\${${stop}:${JSON.stringify(value)}}`;

/** A whole node, after its name if it is given one. An editor turns the tabs into the file's own indentation. */
export function templateSnippet(node: unknown, name?: unknown): string {
  let stops = 0;
  const head = name === undefined ? '' : `${stopAt(name, ++stops)}: `;
  return (
    head +
    layOut(node, '\t', (value, key) =>
      key === 'type' || key === 'schemaVersion' ? JSON.stringify(value) : stopAt(value, ++stops),
    )
  );
}
