// What the keys of actor.json are built from.
import * as z from 'zod/mini';
import { worded } from '../../json/format.js';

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

/** The keys that say where a part is. */
export const PLACING = {
  position: key(
    pair(),
    ['位置', '从上级的轴心量起，向右、向下为正，单位是像素。不写就是 [0, 0]。', '两个数，如 [120, -40]'],
    [0, 0],
  ),
  rotation: key(number(), ['旋转角度', '单位是度，顺时针为正。', '一个数'], 0),
  scale: key(
    z.union([number(), pair()]),
    ['缩放比例', '一个数，或者横竖两个数。[-1, 1] 是左右翻转。', '一个数或两个数'],
    1,
    [-1, 1],
  ),
};

const LONGEST_MS = 3_600_000;

export const time = (): z.ZodMiniUnion<readonly [z.ZodMiniNumber, z.ZodMiniString]> =>
  z.union([number(0, LONGEST_MS), z.string().check(z.regex(/^\d{1,5}f$/))]);
export const TIME_WANTED = '不小于 0 的毫秒数，或者 "10f" 这样的帧数';

export const secondsOf = (written: number | string, fps: number): number =>
  typeof written === 'number' ? written / 1000 : parseInt(written, 10) / fps;
