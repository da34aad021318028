// What the keys of the JSON formats are built from.
import * as z from 'zod/mini';
import { worded } from './format.js';

export const [BRACES, QUOTED, YES_OR_NO] = ['一对花括号', '放在引号里的文字', '不带引号的 true 或 false'];

export const number = (least = -1e6, most = 1e6): z.ZodMiniNumber => z.number().check(z.gte(least), z.lte(most));
export const pair = (): z.ZodMiniArray<z.ZodMiniNumber> => z.array(number()).check(z.length(2));

/** An optional key, with what is told about it. */
export function key<Schema extends z.ZodMiniType>(
  schema: Schema,
  [title, description, wanted]: readonly [title: string, description: string, wanted: string],
  ...examples: unknown[]
): z.ZodMiniOptional<Schema> {
  return z.optional(worded(schema, { title, description, wanted, ...(examples.length > 0 && { examples }) }));
}

/** An object whose keys are the writer's own names. */
export function named(item: z.ZodMiniType, title: string, wanted = BRACES, start: unknown = {}): z.ZodMiniRecord {
  return z.record(z.string(), worded(item, { title, wanted, examples: [start] }));
}

const LONGEST_MS = 3_600_000;

export const time = (): z.ZodMiniUnion<readonly [z.ZodMiniNumber, z.ZodMiniString]> =>
  z.union([number(0, LONGEST_MS), z.string().check(z.regex(/^\d{1,5}f$/))]);
export const TIME_WANTED = '不小于 0 的毫秒数，或者 "10f" 这样的帧数';

export const secondsOf = (written: number | string, fps: number): number =>
  typeof written === 'number' ? written / 1000 : parseInt(written, 10) / fps;
