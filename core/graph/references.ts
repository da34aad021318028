// Pieces of schemas that say what a value refers to, so that lint, completion and the diagram need not know the nodes.
import type { JSONPath } from 'jsonc-parser';
import * as z from 'zod/mini';
import { worded, type Field } from '../json/format.js';
import { number, time, TIME_WANTED } from '../json/keys.js';

/** An input is a node or a clip. A state is one of the same node's `states`. */
export type Kind =
  'input' | 'clip' | 'bone' | 'parameter' | 'slot' | 'state' | 'graph' | 'curve' | 'condition' | 'duration';

export interface Reference {
  readonly kind: Kind;
  readonly path: JSONPath;
  /** Only a duration can be a number. */
  readonly value: string | number;
  /** Whether it is the last key of the path, rather than the value there. */
  readonly isKey?: boolean;
}

/** The tags as they come out in a JSON Schema. */
export interface TaggedField extends Field {
  readonly type?: string;
  readonly refers?: Kind;
  readonly keysRefer?: Kind;
}

const WANTED: Readonly<Record<Exclude<Kind, 'duration'>, string>> = {
  input: '节点名或动画名',
  clip: '动画名',
  bone: '骨骼名',
  parameter: '参数名',
  slot: '插槽名',
  state: '状态名',
  graph: '动画图的文件名',
  curve: '曲线名',
  condition: '条件，如 "移动速度 > 10"',
};

export const tagged = <Schema extends z.ZodMiniType>(schema: Schema, refers: Kind): Schema =>
  schema.check(z.meta({ refers }));

/** For an object whose keys are names of one kind. */
export const keyedBy = <Schema extends z.ZodMiniType>(schema: Schema, keysRefer: Kind): Schema =>
  schema.check(z.meta({ keysRefer }));

export const reference = (kind: keyof typeof WANTED, title: string, description?: string): z.ZodMiniString =>
  worded(tagged(z.string(), kind), { title, description, wanted: `放在引号里的${WANTED[kind]}`, examples: [''] });

export const duration = (title: string, description: string): ReturnType<typeof time> =>
  worded(tagged(time(), 'duration'), { title, description, wanted: TIME_WANTED, examples: ['6f', 200] });

/** A number, or the name of a parameter that gives it. */
export const amount = (title: string, description: string): z.ZodMiniType<number | string> =>
  worded(tagged(z.union([number(), z.string()]), 'parameter'), {
    title,
    description,
    wanted: '一个数，或者放在引号里的参数名',
    examples: [1],
  });

/** A link's file as `GraphData.name` has it. */
export const graphNameOf = (written: string): string => written.replaceAll('\\', '/').replace(/^(\.\/)+/, '');

const typeOf = (json: unknown): string => (Array.isArray(json) ? 'array' : json === null ? 'null' : typeof json);

/** It takes any JSON, however wrong, and leaves out what has the wrong shape. */
export function referencesIn(field: TaggedField | false | undefined, json: unknown, path: JSONPath = []): Reference[] {
  if (!field) return [];
  const type = typeOf(json);
  const { refers: kind, keysRefer, properties = {} } = field;
  if (kind && (type === 'string' || (type === 'number' && kind === 'duration')))
    return [{ kind, path, value: json as string | number }];
  if (field.anyOf) {
    const fitting = field.anyOf.filter((each: TaggedField) => (each.type ?? type) === type);
    return fitting.map((each) => referencesIn(each, json, path)).find((found) => found.length > 0) ?? [];
  }
  if (Array.isArray(json)) return json.flatMap((item, i) => referencesIn(field.items, item, [...path, i]));
  if (type !== 'object') return [];
  return Object.entries(json as object).flatMap(([key, value]) => [
    ...(keysRefer ? [{ kind: keysRefer, path: [...path, key], value: key, isKey: true }] : []),
    ...referencesIn(Object.hasOwn(properties, key) ? properties[key] : field.additionalProperties, value, [
      ...path,
      key,
    ]),
  ]);
}
