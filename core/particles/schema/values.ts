// The plain kinds of value in a particle file.
import * as z from 'zod/mini';
import { BLEND_MODES, type BlendMode } from '../../rig/data.js';
import type { Point, Range } from '../data.js';
import { type Control, type Extras, type Field, field, type Title, type Told } from './field.js';

export type Bounds = readonly [least: number, most: number];

export const FARTHEST = 100_000;
const LONGEST_TEXT = 500;

export const isNumber = (json: unknown): json is number => typeof json === 'number' && !Number.isNaN(json);
export const clamped = (value: number, [least, most]: Bounds): number => Math.min(most, Math.max(least, value));
export const bounded = ([least, most]: Bounds): z.ZodMiniNumber => z.number().check(z.gte(least), z.lte(most));
const isPair = (json: unknown): json is Point => Array.isArray(json) && json.length === 2 && json.every(isNumber);

export function amount(
  told: Told,
  start: number,
  bounds: Bounds,
  extras: Extras & { readonly whole?: boolean } = {},
): Field<number> {
  const [[least, most], { whole }] = [bounds, extras];
  return field(told, {
    ...extras,
    control: 'number',
    default: start,
    least,
    most,
    wanted: `${least} 到 ${most} 的${whole ? '整数' : '数'}`,
    schema: () => (whole ? z.int().check(z.gte(least), z.lte(most)) : bounded(bounds)),
    read: (json) => (isNumber(json) ? clamped(whole ? Math.round(json) : json, bounds) : start),
  });
}

export function range(told: Told, start: number | Range, bounds: Bounds, extras: Extras = {}): Field<Range> {
  const [least, most] = bounds;
  const read = (json: unknown): Range => {
    const ends = isNumber(json) ? [json] : isPair(json) ? json : undefined;
    return ends ? [clamped(Math.min(...ends), bounds), clamped(Math.max(...ends), bounds)] : read(start);
  };
  return field(told, {
    ...extras,
    control: 'range',
    default: start,
    least,
    most,
    wanted: `${least} 到 ${most} 的一个数，或者 [最小, 最大] 这样的随机范围`,
    examples: [read(start)],
    schema: () => z.union([bounded(bounds), z.array(bounded(bounds)).check(z.length(2))]),
    read,
  });
}

export function point(told: Told, extras: Extras = {}): Field<Point> {
  const bounds: Bounds = [-FARTHEST, FARTHEST];
  return field<Point>(told, {
    unit: 'points',
    ...extras,
    control: 'point',
    default: [0, 0],
    least: -FARTHEST,
    most: FARTHEST,
    wanted: `两个不超过 ${FARTHEST} 的数，如 [120, -40]`,
    schema: () => z.array(bounded(bounds)).check(z.length(2)),
    read: (json) => (isPair(json) ? [clamped(json[0], bounds), clamped(json[1], bounds)] : [0, 0]),
  });
}

export const toggle = (told: Told, start: boolean, extras: Extras = {}): Field<boolean> =>
  field(told, {
    ...extras,
    control: 'toggle',
    default: start,
    wanted: '不带引号的 true 或 false',
    examples: [!start],
    schema: () => z.boolean(),
    read: (json) => (typeof json === 'boolean' ? json : start),
  });

/** A choice typed by its title, in capitals or in full width is an error with a clear fix, and plays as if that were made. */
export function meantAmong<Value extends string>(
  choices: readonly { readonly value: Value; readonly title: string }[],
  json: unknown,
): Value | undefined {
  if (typeof json !== 'string' && typeof json !== 'number') return undefined;
  const typed = `${json}`.normalize('NFKC').trim().toLowerCase();
  return choices.find(({ value, title }) => typed === value.toLowerCase() || typed === title)?.value;
}

/** The first is the default. */
export function choice<Value extends string>(
  told: Told,
  titles: Readonly<Record<Value, Title>>,
  extras: Extras = {},
): Field<Value> {
  const values = Object.keys(titles) as [Value, ...Value[]];
  const choices = values.map((value) => ({ value, title: titles[value][0], english: titles[value][1] }));
  return field(told, {
    ...extras,
    control: 'choice',
    default: values[0],
    choices,
    wanted: choices.map(({ value, title }) => `"${value}"（${title}）`).join('、'),
    examples: values,
    schema: () => z.enum(values),
    read: (json) => meantAmong(choices, json) ?? values[0],
  });
}

export const text = (told: Told, control: Control = 'text', start = '', extras: Extras = {}): Field<string> =>
  field(told, {
    ...extras,
    control,
    default: start,
    wanted: `放在引号里的文字，最多 ${LONGEST_TEXT} 个字`,
    schema: () => z.string().check(z.maxLength(LONGEST_TEXT)),
    read: (json) => (typeof json === 'string' && json.length <= LONGEST_TEXT ? json : start),
  });

const [NORMAL, ADDITIVE, MULTIPLY, SCREEN] = BLEND_MODES;

export const BLEND: Field<BlendMode> = choice(
  [
    '混合模式',
    'Blend mode',
    '火和光用 additive，越叠越亮。',
    'Use Additive for fire and light, which brighten where they overlap.',
  ],
  {
    [NORMAL]: ['正常', 'Normal'],
    [ADDITIVE]: ['相加', 'Additive'],
    [MULTIPLY]: ['正片叠底', 'Multiply'],
    [SCREEN]: ['滤色', 'Screen'],
  },
);

export const angle = (told: Told, start = 0, extras: Extras = {}): Field<number> =>
  amount(told, start, [-3600, 3600], { unit: 'degrees', slider: [-180, 180, 1], ...extras });

export const length = (told: Told, start: number, extras: Extras = {}): Field<number> =>
  amount(told, start, [0, FARTHEST], { unit: 'points', slider: [0, 800, 1], ...extras });

export const share = (told: Told, start: number, extras: Extras = {}): Field<number> =>
  amount(told, start, [0, 1], { slider: [0, 1, 0.01], ...extras });

export const seconds = (told: Told, start: number, least: number, extras: Extras = {}): Field<number> =>
  amount(told, start, [least, 60], { unit: 'seconds', slider: [least, 10, 0.05], ...extras });
