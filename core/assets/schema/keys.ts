// What the keys of actor.json are built from.
import * as z from 'zod/mini';
import { key, number, pair } from '../../json/keys.js';

export * from '../../json/keys.js';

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

/** Scripts count in seconds, and the habit carries over: a time below this was surely not meant as milliseconds. */
export const SHORTEST_MS = 10;
