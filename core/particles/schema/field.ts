// One declaration of a value gives its schema, its default, its reading and its control in the editor.
import * as z from 'zod/mini';
import type { Wording } from '../../json/format.js';

export type Unit = 'points' | 'seconds' | 'degrees' | 'percent' | 'points/s' | 'points/s²' | 'degrees/s' | '/s' | '×';
export type Title = readonly [chinese: string, english: string];

export type Control =
  | 'number'
  | 'range'
  | 'point'
  | 'toggle'
  | 'choice'
  | 'text'
  | 'image'
  | 'path'
  | 'character'
  | 'animation'
  | 'colour'
  | 'gradient'
  | 'curve'
  | 'object'
  | 'list';

export interface Extras {
  readonly unit?: Unit;
  /** The stretch that a slider covers. What can be typed goes from `least` to `most`. */
  readonly slider?: readonly [from: number, to: number, step: number];
  /** The heading that it stands under among its siblings. */
  readonly group?: Title;
  /** It matters only while the sibling of that key has one of the values. */
  readonly when?: readonly [key: string, ...values: unknown[]];
  /** Kept in the file, but nothing to set by hand. */
  readonly hidden?: boolean;
}

/** What a form is made from. */
export interface ParticleField extends Extras {
  readonly control: Control;
  readonly title: string;
  readonly english: string;
  readonly description?: string;
  readonly englishDescription?: string;
  /** As it would be written. For an item of a list, what a new one starts as. */
  readonly default: unknown;
  /** The bounds of a number, a range or a curve's values, or of a list's length. */
  readonly least?: number;
  readonly most?: number;
  readonly whole?: boolean;
  readonly choices?: readonly { readonly value: string; readonly title: string; readonly english: string }[];
  readonly properties?: Readonly<Record<string, ParticleField>>;
  readonly item?: ParticleField;
}

export interface Field<Value> {
  readonly form: ParticleField;
  /** Built on demand, as most projects have no particles. */
  schema(): z.ZodMiniType;
  /** Takes anything. A number out of bounds counts as the nearest bound, and any other wrong value as the default. */
  read(json: unknown): Value;
}

export type Told = readonly [title: string, english: string, description?: string, englishDescription?: string];

interface Making<Value> extends Omit<ParticleField, 'title' | 'english' | 'description' | 'englishDescription'> {
  /** Completes "应该是…". */
  readonly wanted: string;
  /** Offered after the default. */
  readonly examples?: readonly unknown[];
  readonly schema: () => z.ZodMiniType;
  readonly read: (json: unknown) => Value;
}

export function field<Value>(
  [title, english, description, englishDescription]: Told,
  making: Making<Value>,
): Field<Value> {
  const { wanted, examples = [], schema, read, ...form } = making;
  const told = (): Wording => {
    const shown = JSON.stringify(form.default);
    const isPlain = !['object', 'list'].includes(form.control) && form.default !== '' && !form.hidden;
    const isTold = description?.includes('不写就');
    const sentences = [description, isPlain && !isTold && `不写就是 ${shown.replaceAll(',', ', ')}。`]
      .filter(Boolean)
      .join('');
    const offered = [form.default, ...examples.filter((example) => JSON.stringify(example) !== shown)];
    return { title, ...(sentences && { description: sentences }), wanted, examples: offered };
  };
  return {
    form: { ...form, title, english, description, englishDescription },
    schema: () => schema().check(z.meta({ ...told() })),
    read,
  };
}

export const membersIn = (json: unknown): Readonly<Record<string, unknown>> =>
  typeof json === 'object' && json !== null && !Array.isArray(json) ? (json as Record<string, unknown>) : {};

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type ValuesOf<Keys extends Fields> = { [Key in keyof Keys]: ReturnType<Keys[Key]['read']> };

function mapped<To>(keys: Fields, to: (field: Field<unknown>, key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(keys).map(([key, each]) => [key, to(each, key)]));
}

/** Every key of it is optional. */
export function object<Keys extends Fields>(
  told: Told,
  keys: Keys,
  { start = {}, ...extras }: Extras & { readonly start?: object } = {},
): Field<ValuesOf<Keys>> {
  return field(told, {
    ...extras,
    control: 'object',
    default: start,
    wanted: '一对花括号',
    properties: mapped(keys, ({ form }) => form),
    schema: () => z.strictObject(mapped(keys, (each) => z.optional(each.schema()))),
    read: (json) => mapped(keys, (each, key) => each.read(membersIn(json)[key])) as ValuesOf<Keys>,
  });
}

/** `start` is what it is when it has fewer than `least` items. */
export function list<Item>(
  told: Told,
  item: Field<Item>,
  { least = 0, most, start = [], ...extras }: Extras & { least?: number; most: number; start?: readonly unknown[] },
): Field<Item[]> {
  return field(told, {
    ...extras,
    control: 'list',
    default: start,
    least,
    most,
    item: item.form,
    wanted: `放在方括号里的一列${item.form.title}，${least > 0 ? `${least} 到` : '最多'} ${most} 个`,
    schema: () => z.array(item.schema()).check(z.minLength(least), z.maxLength(most)),
    read: (json) =>
      (Array.isArray(json) && json.length >= least ? json : start).slice(0, most).map((each) => item.read(each)),
  });
}

export function grouped<Keys extends Fields>(group: Title, keys: Keys): Keys {
  return mapped(keys, (each) => ({ ...each, form: { ...each.form, group } })) as Keys;
}
